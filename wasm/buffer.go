//go:build js && wasm

package main

import (
	"unsafe"

	"topple/core"
)

// buffer carries all text and arrays, in both directions. It is made of words
// so that JavaScript can lay any typed array over it.
var buffer []uint64

// reserve makes room for size bytes, without keeping the contents, and returns their address.
//
//go:wasmexport reserve
func reserve(size int32) (address float64) {
	defer rescue(&address)
	if words := int(size)/8 + 1; words > len(buffer) {
		buffer = nil // so that a collection during make may reuse the old space
		buffer = make([]uint64, words)
	}
	return addressOf(buffer)
}

// maxText tells JavaScript how much of an oversized string is worth copying.
//
//go:wasmexport maxText
func maxText() int32 { return core.MaxText }

// bufferOf returns the start of the buffer as n values of type T.
func bufferOf[T byte | float64](n int32) []T {
	var zero T
	all := unsafe.Slice((*T)(unsafe.Pointer(&buffer[0])), len(buffer)*8/int(unsafe.Sizeof(zero)))
	return all[:n:n]
}

// text returns the first n bytes of the buffer without copying them. The string
// must not outlive the call.
func text(n int32) string { return unsafe.String(unsafe.SliceData(bufferOf[byte](n)), n) }

// addressOf returns where JavaScript can read values. Go's heap never moves.
func addressOf[T any](values []T) float64 {
	return float64(uintptr(unsafe.Pointer(unsafe.SliceData(values))))
}
