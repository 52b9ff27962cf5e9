//go:build js && wasm

package main

import (
	"topple/core"
	"topple/core/judge"
)

// A board comes in as one number: X's cells in the low nine bits, then O's.
func unpackBoard(cells int32) core.Board {
	return core.Board{X: core.Cells(cells & 0o777), O: core.Cells(cells >> 9)}
}

//go:wasmexport packBoard
func packBoard(n int32) float64 {
	board, err := core.ReadBoard(text(n))
	return result(int(board.X)|int(board.O)<<9, err)
}

//go:wasmexport isValidBoard
func isValidBoard(cells int32) bool { return unpackBoard(cells).Valid() }

func rowsOf(b *core.Board) any {
	if b == nil {
		return nil
	}
	return judge.Rows(*b)
}

func init() {
	handlers["readBoard"] = func(a arguments) (any, error) {
		board, err := core.ReadBoard(a.buffered())
		return rowsOf(&board), err
	}
	handlers["explainTicTacToe"] = func(a arguments) (any, error) {
		e, err := core.ExplainTicTacToe(unpackBoard(a.int32(0)))
		return object{
			"valid", e.Valid,
			"board", rowsOf(&e.Board),
			"status", string(e.Status),
			"reason", orNull(string(e.Reason)),
			"lines", array(append([][3]int{}, e.Lines...), func(line [3]int) any { return numbers(line[:]) }),
			"moves", numbers(e.Moves),
			"nearest", rowsOf(e.Nearest),
			"message", e.Message,
		}, err
	}
}
