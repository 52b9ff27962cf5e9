// Package core solves four classic puzzles, explains the answers, and reads
// their inputs as people type them. It is pure Go and safe for concurrent use.
//
//	Puzzle       Answer          Explanation       Text reader
//	dominoes     PushDominoes    ExplainDominoes   ReadRow
//	tic-tac-toe  Board.Valid     ExplainTicTacToe  ReadBoard
//	change       Coins.Change    ExplainChange     ReadAmount, ReadCoins
//	cycle        HasCycle        ExplainCycle      ReadList
//
// Every refusal is an [*Error] whose message is written for a learner. Indexes
// start at 0 in values and at 1 in messages.
package core
