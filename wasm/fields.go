//go:build js && wasm

package main

import (
	"strconv"
	"strings"
	"time"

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

// duration reads milliseconds.
func (f *fields) duration() time.Duration {
	n, _ := strconv.ParseFloat(f.next(), 64)
	return time.Duration(whole(n * 1e6))
}

// exercise reads a name, which JavaScript has checked.
func (f *fields) exercise() *judge.Exercise { return judge.Lookup(f.next()) }

func (f *fields) outcome() (o judge.Outcome) {
	o.ID = f.number()
	o.Language = judge.Language(f.next())
	o.Took, o.TimeLimit, o.Exhausted = f.duration(), f.duration(), judge.Resource(f.next())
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
