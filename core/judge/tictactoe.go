package judge

import "topple/core"

// TicTacToe judges a solution that reports whether a real game reaches a board,
// whose cells are "X", "O" or "". It tries all 19,683 boards.
func TicTacToe(solution func([3][3]string) bool, options ...Option) error {
	return ticTacToe.test(options, func(in Input) Outcome {
		var cells [3][3]string
		for cell := range 9 {
			if in.(board).X.Has(cell) {
				cells[cell/3][cell%3] = "X"
			} else if in.(board).O.Has(cell) {
				cells[cell/3][cell%3] = "O"
			}
		}
		return Outcome{Value: solution(cells)}
	})
}

var ticTacToe = &Exercise{
	Name:       "tictactoe",
	Parameters: []Form{FormBoard},
	Returns:    FormBoolean,
	Samples:    []string{"XOX/OXO/X..", "XOX/XO./O.O", "XXX/OOO/..."},
	Unit:       "marks",
	smallSize:  9,
	Read: func(text string) (Input, error) {
		b, err := core.ReadBoard(text)
		return board(b), err
	},
	growth: func(add func(Input)) {
		for _, cells := range []string{".........", "XO..X....", "XOXOX...O", "XOXXXOOXO"} {
			add(boardOf(cells))
		}
	},
	cases: func(add func(Input)) {
		var byMarks [10][]board
		eachString("", "XO.", 9, func(cells string) {
			b := boardOf(cells)
			byMarks[b.Size()] = append(byMarks[b.Size()], b)
		})
		for _, boards := range &byMarks {
			for _, b := range boards {
				add(b)
			}
		}
	},
}

type board core.Board

// boardOf makes a board from its nine cells, far faster than the text reader can.
func boardOf(cells string) (b board) {
	for cell, mark := range cells {
		switch mark {
		case 'X':
			b.X |= 1 << cell
		case 'O':
			b.O |= 1 << cell
		}
	}
	return b
}

func (b board) String() string   { return core.Board(b).String() }
func (b board) Size() int64      { return int64((b.X | b.O).Count()) }
func (b board) Arguments() []any { return []any{b.String()} }
func (b board) Expected() any    { return core.Board(b).Valid() }

func (b board) fault(o Outcome) *Failure {
	return booleanFault(o, core.Board(b).Valid(), func() string {
		explanation, _ := core.ExplainTicTacToe(core.Board(b)) // no cell has two marks
		return explanation.Message
	})
}

// smaller has nothing to offer, because every smaller board has passed already.
func (board) smaller(int64, func(Input)) {}
