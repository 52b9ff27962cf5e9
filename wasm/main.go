//go:build js && wasm

// Command wasm is package core as a WebAssembly module, for wasm/js to load.
//
// It has two doors. The answers are wasm exports over numbers and one shared
// buffer, at tens of nanoseconds a call. The explanations are functions made
// with safejs, at tens of microseconds, which can build objects.
package main

import "github.com/hack-pad/safejs"

func main() {
	// The second door is built on first use, which keeps it out of start-up.
	// The global object here is the loader's private scope, not the page's.
	open := must(safejs.FuncOf(func(safejs.Value, []safejs.Value) any { return explanations() }))
	if err := safejs.Global().Set("openExplanations", open); err != nil {
		panic(err)
	}
	select {}
}
