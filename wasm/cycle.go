//go:build js && wasm

package main

import (
	"topple/core"
	"topple/core/judge"
	"topple/core/judge/value"
)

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

// readList gives each value a line, as it was written.
func readList(a arguments) (any, error) {
	list, err := core.ReadList(a.buffered())
	lines := make([]byte, 0, a.int32(0)+1)
	for written := range list.All() {
		lines = append(append(lines, written...), '\n')
	}
	return object{"values", attach("lines", lines[:max(0, len(lines)-1)]), "pos", list.Entry}, err
}

// readListValues writes one value at a time, because there may be millions.
func readListValues(a arguments) (any, error) {
	list, err := core.ReadList(a.buffered())
	json := append(make([]byte, 0, a.int32(0)+2), '[')
	for written := range list.All() {
		json = append(value.Language("").Append(json, judge.NodeValue(written)), ',')
	}
	return object{"values", attach("json", append(json[:max(1, len(json)-1)], ']')), "pos", list.Entry}, err
}

func init() {
	handlers["explainCycle"] = func(a arguments) (any, error) {
		e, err := core.ExplainCycle(core.Shape{Len: int(a.int32(0)), Entry: int(a.int32(1))})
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
	handlers["readList"] = readList
	handlers["readListValues"] = readListValues
	handlers["readValue"] = func(a arguments) (any, error) { return object{"value", judge.NodeValue(a.buffered())}, nil }
}
