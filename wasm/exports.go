//go:build js && wasm

package main

import "topple/core"

// The first door. Nothing here may use syscall/js, whose finalizers do not run
// inside an export. Each n is a count of what JavaScript put in the buffer.

// pushDominoes leaves its answer after the row, and returns its length.
//
//go:wasmexport pushDominoes
func pushDominoes(n int32) (length float64) {
	defer rescue(&length)
	room := bufferOf[byte](2 * n)
	rest, err := core.AppendPushed(room[n:n], room[:n])
	return result(len(rest), err)
}

// dominoesAt leaves its answer where pushDominoes does.
//
//go:wasmexport dominoesAt
func dominoesAt(n, second int32) (length float64) {
	defer rescue(&length)
	row, err := core.DominoesAt(text(n), int(second))
	return result(copy(bufferOf[byte](2 * n)[n:], row), err)
}

// A board crosses as one number: X's cells in the low nine bits, then O's.
func unpackBoard(cells int32) core.Board {
	return core.Board{X: core.Cells(cells & 0o777), O: core.Cells(cells >> 9)}
}

func packBoard(b core.Board) int { return int(b.X) | int(b.O)<<9 }

//go:wasmexport readBoard
func readBoard(n int32) (cells float64) {
	defer rescue(&cells)
	board, err := core.ReadBoard(text(n))
	return result(packBoard(board), err)
}

//go:wasmexport isValidBoard
func isValidBoard(cells int32) (valid float64) {
	defer rescue(&valid)
	return verdict(unpackBoard(cells).Valid(), nil)
}

//go:wasmexport readAmount
func readAmount(n int32) (cents float64) {
	defer rescue(&cents)
	return result(core.ReadAmount(text(n)))
}

// readCoins replaces the text with the coins, as numbers, and returns their count.
//
//go:wasmexport readCoins
func readCoins(n int32) (count float64) {
	defer rescue(&count)
	coins, err := core.ReadCoins(text(n))
	values := coins.Values()
	putNumbers(0, values)
	return result(len(values), err)
}

// coinsIn returns the n coins in the buffer, or the US coins if n is negative.
func coinsIn(n int32) (core.Coins, error) {
	if n < 0 {
		return core.USCoins(), nil
	}
	values := make([]int64, n)
	for i, value := range bufferOf[float64](n) {
		values[i] = whole(value)
	}
	return core.NewCoins(values...)
}

// whole converts a JavaScript integer, keeping one that is too large too large.
func whole(number float64) int64 {
	const far = 1 << 62
	if number > far {
		return far
	}
	return int64(number)
}

func putNumbers(at int, values []int64) {
	room := bufferOf[float64](int32(at + len(values)))[at:]
	for i, value := range values {
		room[i] = float64(value)
	}
}

var counts [core.MaxCoins]int64

// calculateChange leaves the counts in the buffer, largest coin first, and
// returns how many there are. The values of a caller's own coins follow them.
//
//go:wasmexport calculateChange
func calculateChange(amount float64, n int32) (kinds float64) {
	defer rescue(&kinds)
	coins, err := coinsIn(n)
	if err != nil {
		return result(0, err)
	}
	change, err := coins.AppendCounts(counts[:0], whole(amount))
	putNumbers(0, change)
	if n >= 0 {
		putNumbers(len(change), coins.Values())
	}
	return result(len(change), err)
}

//go:wasmexport hasCycle
func hasCycle() (found float64) {
	defer rescue(&found)
	return verdict(core.DetectCycle(hostList{}))
}

// measureNodes returns the length of the list, and leaves its entry in the buffer.
//
//go:wasmexport measureNodes
func measureNodes() (length float64) {
	defer rescue(&length)
	return putShape(core.Measure(hostList{}))
}

// measureText is measureNodes for a written list.
//
//go:wasmexport measureText
func measureText(n int32) (length float64) {
	defer rescue(&length)
	list, err := core.ReadList(text(n))
	return putShape(list.Shape, err)
}

func putShape(shape core.Shape, err error) float64 {
	if err == nil { // else the error still points into the buffer
		putNumbers(0, []int64{int64(shape.Entry)})
	}
	return result(shape.Len, err)
}
