// Package core solves four classic puzzles, explains the answers, and reads
// their inputs as people type them. It is pure Go and safe for concurrent use.
//
//	Puzzle       Answer          Explanation       Text reader
//	dominoes     PushDominoes    ExplainDominoes   ReadRow
//	tic-tac-toe  Board.Valid     ExplainTicTacToe  ReadBoard
//	change       Coins.Change    ExplainChange     ReadChange, ReadCoins
//	cycle        HasCycle        ExplainList       ReadList
//
// The readers accept what surrounds a value that was copied from code or from an
// exercise: quotes, labels, comments and calls. They drop such text only when it
// cannot change the reading, and else follow it or refuse it.
//
// Every refusal is an [*Error] whose message is written for a learner. Dominoes and
// nodes count from 0; characters, and a board's rows and columns, from 1.
package core
