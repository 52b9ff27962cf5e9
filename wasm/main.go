//go:build js && wasm

// Command wasm is package core as a WebAssembly module, for wasm/js to load.
//
// It is called in two ways. An export takes and returns numbers, with text in
// one shared buffer, and costs tens of nanoseconds; nothing that it runs may use
// syscall/js, whose finalizers do not run there. A request is made by name
// through safejs, costs microseconds, and is answered with a value of any shape.
//
// Each puzzle has one file, with its exports and its requests. A parameter
// called n is a count of what JavaScript put in the buffer.
package main

import "github.com/hack-pad/safejs"

func main() {
	// The global object here is the loader's private scope, not the page's.
	if err := safejs.Global().Set("request", must(safejs.FuncOf(respond))); err != nil {
		panic(err)
	}
	select {}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
