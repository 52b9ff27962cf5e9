package core

import (
	"slices"
	"strconv"

	"topple/core/internal/reason"
	"topple/core/internal/words"
)

// A Status is the state of a game.
type Status string

// The states of a game.
const (
	Ongoing Status = "ongoing"
	XWon    Status = "x_won"
	OWon    Status = "o_won"
	Draw    Status = "draw"
	Invalid Status = "invalid"
)

// A Reason is the rule that an invalid board breaks.
type Reason string

// The reasons, in the order in which they are tried.
const (
	TooManyX       Reason = "too_many_x"
	TooManyO       Reason = "too_many_o"
	TwoWinners     Reason = "two_winners"
	PlayedAfterWin Reason = "played_after_win"
)

// A TicTacToeExplanation proves that a board is valid, or says why it is not.
type TicTacToeExplanation struct {
	Board   Board
	Valid   bool
	Status  Status
	Reason  Reason   // empty when valid
	Lines   [][3]int // every complete line
	Moves   []int    // cells in an order that legally reaches the board; nil when invalid
	Nearest *Board   // a valid board with the fewest cells changed; nil when valid
	Message string
}

var lines = [...][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}

// ExplainTicTacToe explains [Board.Valid]. It refuses a Board with two marks in
// one cell, or a mark outside the nine.
func ExplainTicTacToe(b Board) (TicTacToeExplanation, error) {
	if !b.wellFormed() {
		return TicTacToeExplanation{}, refuse(reason.WrongShape, "board",
			"The board has two marks in one cell or a mark outside it; each of its 9 cells holds X, O or nothing.")
	}
	e := TicTacToeExplanation{Board: b, Valid: b.Valid()}
	for _, line := range lines {
		if cells := Cells(1<<line[0] | 1<<line[1] | 1<<line[2]); b.X&cells == cells || b.O&cells == cells {
			e.Lines = append(e.Lines, line)
		}
	}
	if e.Valid {
		e.Moves = b.moves()
		e.Status, e.Message = b.outcome(len(e.Lines))
	} else {
		e.Status, e.Nearest = Invalid, b.nearest()
		e.Reason, e.Message = b.brokenRule()
	}
	return e, nil
}

func (b Board) outcome(lines int) (Status, string) {
	moves := (b.X | b.O).Count()
	won := " won on move " + strconv.Itoa(moves)
	if lines > 1 {
		won += ", which completed two lines at once"
	}
	switch {
	case b.X.hasLine():
		return XWon, "A real game reaches this board: X" + won + "."
	case b.O.hasLine():
		return OWon, "A real game reaches this board: O" + won + "."
	case moves == 9:
		return Draw, "A real game reaches this board: all 9 cells are full with no line, so it is a draw."
	case moves == 0:
		return Ongoing, "Every game starts with this empty board, and X moves first."
	default:
		return Ongoing, "A real game reaches this board after " + words.Counted(moves, "move") +
			", and it is " + string("XO"[moves%2]) + "'s turn."
	}
}

func (b Board) brokenRule() (Reason, string) {
	x, o := b.X.Count(), b.O.Count()
	counts := "X has " + words.Counted(x, "mark") + " and O has " + strconv.Itoa(o)
	switch {
	case x > o+1:
		return TooManyX, counts + ", but turns alternate, so X can be at most one ahead."
	case o > x:
		return TooManyO, counts + ", but X moves first, so O can never be ahead."
	case b.X.hasLine() && b.O.hasLine():
		return TwoWinners, "Both X and O have three in a line, but play stops at the first line."
	case b.X.hasLine():
		return PlayedAfterWin, counts + ", so O moved last, but X had already won."
	default:
		return PlayedAfterWin, counts + ", so X moved last, but O had already won."
	}
}

// moves plays a valid board backwards, each time taking back a mark of the last
// mover that leaves no line.
func (b Board) moves() []int {
	moves := make([]int, 0, 9)
	last, other := b.X, b.O
	if last.Count() == other.Count() {
		last, other = other, last
	}
	for last != 0 {
		cell := 8
		for !last.Has(cell) || (last &^ (1 << cell)).hasLine() {
			cell--
		}
		moves = append(moves, cell)
		last, other = other, last&^(1<<cell)
	}
	slices.Reverse(moves)
	return moves
}

// nearest tries every change of one cell, then of two, and so on. It ends,
// because the empty board is valid.
func (b Board) nearest() *Board {
	for changes := 1; ; changes++ {
		if fixed, ok := b.repair(0, changes); ok {
			return &fixed
		}
	}
}

// repair looks for a valid board that differs in that many cells, from a cell on.
func (b Board) repair(from, changes int) (Board, bool) {
	if changes == 0 {
		return b, b.Valid()
	}
	for cell := from; cell < 9; cell++ {
		bit := Cells(1) << cell
		x, o := b.X&^bit, b.O&^bit
		for _, changed := range [...]Board{{x, o}, {x | bit, o}, {x, o | bit}} {
			if changed == b {
				continue
			}
			if fixed, ok := changed.repair(cell+1, changes-1); ok {
				return fixed, true
			}
		}
	}
	return b, false
}
