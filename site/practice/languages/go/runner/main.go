//go:build js && wasm

// Command runner interprets a learner's Go with ixgo, in practice's sandbox.
// It is a module of its own, so that users of core do not inherit ixgo.
//
// It offers the functions of Engine in ../../../sandbox/engine.ts, over JSON.
package main

import (
	"encoding/json"
	"syscall/js"
)

func main() {
	var p program
	p.tracer.register()
	offer("load", p.load)
	offer("choose", p.choose)
	offer("describe", p.describe)
	offer("attempt", p.attempt)
	offer("time", p.time)
	offer("trace", p.trace)
	select {}
}

func offer[Request, Response any](name string, handle func(Request) Response) {
	js.Global().Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		var request Request
		if err := json.Unmarshal([]byte(args[0].String()), &request); err != nil {
			panic(err)
		}
		response, err := json.Marshal(handle(request))
		if err != nil {
			panic(err)
		}
		return string(response)
	}))
}
