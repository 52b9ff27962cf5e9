//go:build js && wasm

package main

import (
	"strconv"
	"strings"

	"topple/core/judge"
)

// fields reads the texts that wasm/js/judge/fields.ts has put in the buffer, each followed by a separator.
// Past the last, it gives empty ones.
type fields struct{ rest string }

const separator = "\uffff"

func fieldsIn(n float64) *fields { return &fields{strings.Clone(text(int32(n)))} }

func (f *fields) next() (field string) {
	field, f.rest, _ = strings.Cut(f.rest, separator)
	return field
}

func (f *fields) number() int {
	n, _ := strconv.Atoi(f.next())
	return n
}

// exercise reads a name, which JavaScript has checked.
func (f *fields) exercise() *judge.Exercise { return judge.Lookup(f.next()) }

func (f *fields) outcome() (o judge.Outcome) {
	o.ID = f.number()
	o.Language = judge.Language(f.next())
	o.StoppedAfter, o.IsTotal = float64(f.number())/1000, f.next() == "true"
	o.Thrown, o.Line = f.next(), f.number()
	o.Damage, o.Description = f.next(), f.next()
	switch f.next() {
	case "text":
		o.Value = f.next()
	case "boolean":
		o.Value = f.next() == "true"
	case "node":
		o.Value = f.number()
	case "none":
		o.Value = judge.None{}
	case "counts":
		counts := make([]judge.Count, f.number())
		for i := range counts {
			counts[i] = judge.Count{Key: f.next(), Text: f.next(), IsNumber: f.next() == "true"}
		}
		o.Value = counts
	}
	return o
}
