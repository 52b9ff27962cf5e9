//go:build js && wasm

package main

import (
	"unsafe"

	"github.com/hack-pad/safejs"

	"topple/core/judge/value"
)

// A handler answers one kind of request. Its response has the shape that JavaScript's callers see,
// built from nil, bools, finite numbers, strings, objects, arrays and attachments.
type handler func(arguments) (any, error)

// arguments are what follows a request's name.
type arguments []any

// buffered returns the text in the buffer, whose length is the first argument.
func (a arguments) buffered() string { return text(a.int32(0)) }

func (a arguments) int32(i int) int32 { return int32(numberIn(a[i])) }

var handlers = map[string]handler{}

// respond takes a request's name and arguments as a JSON array, and returns its response as JSON, or failed.
// JavaScript values that Go has touched stay alive until Go next collects, so those strings are the only ones.
func respond(_ safejs.Value, args []safejs.Value) any {
	attached = nil
	request := must(value.Type{}.Read(must(args[0].String()))).([]any)
	response, err := handlers[textIn(request[0])](request[1:])
	if err != nil {
		return fail(err)
	}
	return value.Write(response, "")
}

func numbers[N int | int64](items []N) any { return array(items, func(n N) any { return n }) }

// orNull returns null in place of the zero value.
func orNull[T int64 | string](value T) any {
	if value == *new(T) {
		return nil
	}
	return value
}

// attached keeps the attachments of the last response from being collected.
var attached []any

// attach stands for a large array, which JavaScript copies straight from Go's
// memory as the given kind. It may only be a field of the response itself.
func attach[T byte | int32](kind string, values []T) object {
	attached = append(attached, values)
	return object{"attachment", kind, "address", addressOf(values), "length", len(values)}
}

func attachText(kind, s string) object {
	return attach(kind, unsafe.Slice(unsafe.StringData(s), len(s)))
}
