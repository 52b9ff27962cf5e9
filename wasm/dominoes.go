//go:build js && wasm

package main

import "topple/core"

// The exports leave their answer straight after the row, and return its length.

//go:wasmexport pushDominoes
func pushDominoes(n int32) float64 {
	room := bytes(2 * n)
	rest, err := core.AppendPushed(room[n:n], room[:n])
	return result(len(rest), err)
}

//go:wasmexport dominoesAt
func dominoesAt(n, second int32) float64 {
	row, err := core.DominoesAt(text(n), int(second))
	return result(copy(bytes(2 * n)[n:], row), err)
}

//go:wasmexport readRow
func readRow(n int32) float64 {
	row, err := core.ReadRow(text(n))
	return result(copy(bytes(2 * n)[n:], row), err)
}

func init() {
	handlers["explainDominoes"] = func(a arguments) (any, error) {
		e, err := core.ExplainDominoes(a.buffered())
		return object{
			"start", attachText("ascii", e.Start),
			"result", attachText("ascii", e.Result),
			"seconds", e.Seconds,
			"fallsAt", attach("int32", e.FallsAt),
			"balanced", attach("int32", e.Balanced),
			"message", e.Message,
		}, err
	}
}
