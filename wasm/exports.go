//go:build js && wasm

package main

import "topple/core"

// The first door. Nothing here may use syscall/js, whose finalizers do not run
// inside an export. Each n is a count of what JavaScript put in the buffer.

// pushDominoes leaves its answer after the row, and returns its length.
//
//go:wasmexport pushDominoes
func pushDominoes(n int32) float64 {
	room := bytes(2 * n)
	rest, err := core.AppendPushed(room[n:n], room[:n])
	return result(len(rest), err)
}

// dominoesAt leaves its answer where pushDominoes does.
//
//go:wasmexport dominoesAt
func dominoesAt(n, second int32) float64 {
	row, err := core.DominoesAt(text(n), int(second))
	return result(copy(bytes(2 * n)[n:], row), err)
}

// A board crosses as one number: X's cells in the low nine bits, then O's.
func unpackBoard(cells int32) core.Board {
	return core.Board{X: core.Cells(cells & 0o777), O: core.Cells(cells >> 9)}
}

func packBoard(b core.Board) int { return int(b.X) | int(b.O)<<9 }

//go:wasmexport readBoard
func readBoard(n int32) float64 {
	board, err := core.ReadBoard(text(n))
	return result(packBoard(board), err)
}

//go:wasmexport isValidBoard
func isValidBoard(cells int32) bool { return unpackBoard(cells).Valid() }

//go:wasmexport readAmount
func readAmount(n int32) float64 {
	return result(core.ReadAmount(text(n)))
}

// readCoins replaces the text with the coins, as numbers, and returns their count.
//
//go:wasmexport readCoins
func readCoins(n int32) float64 {
	coins, err := core.ReadCoins(text(n))
	return result(copy(buffer, coins.Values()), err)
}

// coinsIn returns the n coins in the buffer, or the US coins if n is negative.
func coinsIn(n int32) (core.Coins, error) {
	if n < 0 {
		return core.USCoins(), nil
	}
	return core.NewCoins(buffer[:n]...)
}

// whole converts a JavaScript integer, keeping one that is too large too large.
func whole(number float64) int64 {
	const far = 1 << 62
	if number > far {
		return far
	}
	return int64(number)
}

// calculateChange leaves the counts in the buffer, largest coin first, then the
// coins' values, and returns how many there are of each.
//
//go:wasmexport calculateChange
func calculateChange(amount float64, n int32) float64 {
	coins, err := coinsIn(n)
	if err != nil {
		return fail(err)
	}
	counts, err := coins.AppendCounts(buffer[:0], whole(amount))
	copy(buffer[len(counts):], coins.Values())
	return result(len(counts), err)
}

// usChange is the usual call of calculateChange, for amounts below 1<<28. It
// returns the four counts in one number, which is far cheaper than the buffer.
//
//go:wasmexport usChange
func usChange(amount uint32) uint32 {
	quarters, dimes, nickels, pennies := core.USCounts(amount)
	return quarters<<6 | dimes<<4 | nickels<<3 | pennies
}

//go:wasmexport hasCycle
func hasCycle() float64 {
	found, err := core.DetectCycle(hostList{})
	if found {
		return 1
	}
	return result(0, err)
}

// measureNodes returns the length of the list, and leaves its entry in the buffer.
//
//go:wasmexport measureNodes
func measureNodes() float64 {
	return putShape(core.Measure(hostList{}))
}

// measureText is measureNodes for a written list.
//
//go:wasmexport measureText
func measureText(n int32) float64 {
	list, err := core.ReadList(text(n))
	return putShape(list.Shape, err)
}

func putShape(shape core.Shape, err error) float64 {
	if err == nil { // else the error still points into the buffer
		buffer[0] = int64(shape.Entry)
	}
	return result(shape.Len, err)
}
