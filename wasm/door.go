//go:build js && wasm

package main

import (
	"unsafe"

	"github.com/hack-pad/safejs"
)

// The second door. A JavaScript value that Go has touched stays alive until Go
// next collects, so only numbers come in and only small values go out.

// A record becomes a JavaScript object.
type record = map[string]any

// lent keeps what JavaScript is about to copy out of Go's memory from being collected.
var lent []any

// lend describes a large array, for JavaScript to copy before its next call.
func lend[T byte | int32](values []T) record {
	lent = append(lent, values)
	return record{"address": addressOf(values), "length": len(values)}
}

func lendString(s string) record { return lend(unsafe.Slice(unsafe.StringData(s), len(s))) }

// function wraps f for JavaScript. Like an export, it returns failed for a refusal.
func function(f func(args []float64) (record, error)) safejs.Func {
	return must(safejs.FuncOf(func(_ safejs.Value, args []safejs.Value) any {
		lent = nil
		numbers := make([]float64, len(args))
		for i, arg := range args {
			numbers[i] = must(arg.Float())
		}
		fields, err := f(numbers)
		if err != nil {
			return fail(err)
		}
		return must(safejs.ValueOf(fields))
	}))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// array converts each item for JavaScript. A nil slice becomes null.
func array[T any](items []T, convert func(T) any) any {
	if items == nil {
		return nil
	}
	converted := make([]any, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func numbers[N int | int64](items []N) any { return array(items, func(n N) any { return n }) }
