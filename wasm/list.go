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
