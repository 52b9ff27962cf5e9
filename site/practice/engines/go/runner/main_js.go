package main

import "syscall/js"

func main() {
	p := newProgram(func(snapshot string) bool { return js.Global().Call("record", snapshot).Bool() })
	js.Global().Set("respond", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return p.respond(args[0].String(), args[1].String())
	}))
	select {}
}
