//go:build js && wasm

package main

import (
	"unsafe"

	"topple/core"
)

// buffer carries text and whole numbers, in both directions.
//
// It starts as a static array, which costs nothing until it is written to. The
// heap grows in steps of 512 KB, too coarse for rows of usual lengths.
var (
	buffer      = firstBuffer[:]
	firstBuffer [32 << 10]int64
)

// reserve makes room for size bytes, without keeping the contents, and returns their address.
//
//go:wasmexport reserve
func reserve(size int32) float64 {
	if words := int(size)/8 + 1; words > len(buffer) {
		buffer = nil // so that a collection during make may reuse the old space
		buffer = make([]int64, words)
	}
	return addressOf(buffer)
}

// maxText tells JavaScript how much of an oversized string is worth copying.
//
//go:wasmexport maxText
func maxText() int32 { return core.MaxText }

// bytes returns the first n bytes of the buffer.
func bytes(n int32) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&buffer[0])), len(buffer)*8)[:n:n]
}

// text returns the first n bytes of the buffer without copying them. The string
// must not outlive the call.
func text(n int32) string { return unsafe.String(unsafe.SliceData(bytes(n)), n) }

// addressOf returns where JavaScript can read values. Go's heap never moves.
func addressOf[T any](values []T) float64 {
	return float64(uintptr(unsafe.Pointer(unsafe.SliceData(values))))
}
