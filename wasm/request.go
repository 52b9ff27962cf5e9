//go:build js && wasm

package main

import (
	"strconv"
	"unsafe"

	"github.com/hack-pad/safejs"
)

// A handler answers one kind of request, which has up to four numbers. Its
// response has the shape that JavaScript's callers see, built from nil, bools,
// finite numbers, strings, objects, arrays and attachments.
type handler func(a, b, c, d float64) (any, error)

var handlers = map[string]handler{}

// respond returns a response as JSON, or failed. JavaScript values that Go has
// touched stay alive until Go next collects, so that string is the only one made.
func respond(_ safejs.Value, args []safejs.Value) any {
	attached = nil
	number := func(i int) float64 { return must(args[i].Float()) }
	response, err := handlers[must(args[0].String())](number(1), number(2), number(3), number(4))
	if err != nil {
		return fail(err)
	}
	return string(appendJSON(nil, response))
}

// An object is names and values in turn, so that its fields keep their order.
type object []any

// array converts each item. A nil slice becomes null.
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
func attach[T byte | int32](kind string, values []T) attachment {
	attached = append(attached, values)
	return attachment{kind, addressOf(values), len(values)}
}

type attachment struct {
	kind    string
	address float64
	length  int
}

func attachText(kind, s string) attachment {
	return attach(kind, unsafe.Slice(unsafe.StringData(s), len(s)))
}

// appendJSON stands in for encoding/json, which is large.
func appendJSON(b []byte, value any) []byte {
	switch v := value.(type) {
	case nil:
		return append(b, "null"...)
	case bool:
		return strconv.AppendBool(b, v)
	case int:
		return strconv.AppendInt(b, int64(v), 10)
	case int64:
		return strconv.AppendInt(b, v, 10)
	case float64:
		return strconv.AppendFloat(b, v, 'g', -1, 64)
	case string:
		return appendString(b, v)
	case []any:
		return append(appendItems(append(b, '['), v, ",,"), ']')
	case object:
		return append(appendItems(append(b, '{'), v, ",:"), '}')
	case attachment:
		return appendJSON(b, object{"attachment", v.kind, "address", v.address, "length", v.length})
	default:
		panic("a response holds a value of another type")
	}
}

// appendItems puts the two separators before the items in turn.
func appendItems(b []byte, items []any, separators string) []byte {
	for i, item := range items {
		if i > 0 {
			b = append(b, separators[i%2])
		}
		b = appendJSON(b, item)
	}
	return b
}

func appendString(b []byte, s string) []byte {
	const hex = "0123456789abcdef"
	b = append(b, '"')
	for _, c := range []byte(s) {
		if c < ' ' || c == '"' || c == '\\' {
			b = append(b, '\\', 'u', '0', '0', hex[c>>4], hex[c&15])
		} else {
			b = append(b, c)
		}
	}
	return append(b, '"')
}
