//go:build js && wasm

package main

import "topple/core"

// hostList is the list that JavaScript is holding. Its nodes never enter Go.
type hostList struct{}

// Both imports return hops<<2 | stop.

//go:wasmimport topple advance
func advance(limit int32) int32

//go:wasmimport topple chase
func chase(lead, limit int32) int32

func (hostList) Advance(limit int) (int, core.Stop) { return unpackStop(advance(int32(limit))) }

func (hostList) Chase(lead, limit int) (int, core.Stop) {
	return unpackStop(chase(int32(lead), int32(limit)))
}

func unpackStop(packed int32) (int, core.Stop) { return int(packed >> 2), core.Stop(packed & 3) }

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

// appendMarked appends what a node's value stands for, after a "#" for a number or a "'" for text.
func appendMarked(b []byte, written string) []byte {
	value, isNumber := core.ReadValue(written)
	if isNumber {
		return append(append(b, '#'), value...)
	}
	return append(append(b, '\''), value...)
}

// readList gives each value a line: as it was written, or with plain, marked.
func readList(n int32, plain bool) (any, error) {
	list, err := core.ReadList(text(n))
	lines := make([]byte, 0, n+1)
	for value := range list.All() {
		if plain {
			lines = appendMarked(lines, value)
		} else {
			lines = append(lines, value...)
		}
		lines = append(lines, '\n')
	}
	return object{"values", attach("lines", lines[:max(0, len(lines)-1)]), "pos", list.Entry}, err
}

func init() {
	handlers["explainCycle"] = func(length, entry, _, _ float64) (any, error) {
		e, err := core.ExplainCycle(core.Shape{Len: int(length), Entry: int(entry)})
		return object{
			"hasCycle", e.HasCycle,
			"length", e.Len,
			"entry", e.Entry,
			"cycleLength", e.CycleLength,
			"steps", array(e.Steps, func(s core.Step) any {
				return object{"phase", string(s.Phase), "slow", s.Slow, "fast", s.Fast}
			}),
			"message", e.Message,
		}, err
	}
	handlers["readList"] = func(n, _, _, _ float64) (any, error) { return readList(int32(n), false) }
	handlers["readListValues"] = func(n, _, _, _ float64) (any, error) { return readList(int32(n), true) }
	handlers["readValue"] = func(n, _, _, _ float64) (any, error) {
		value, isNumber := core.ReadValue(text(int32(n)))
		return object{"text", value, "isNumber", isNumber}, nil
	}
}
