//go:build js && wasm

package main

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// An input has the field that its form needs.
type input struct {
	Text   string
	Number int64
	Values []int64
	Pos    int
}

var usualTypes = map[string]string{"text": "a string", "number": "an int", "board": "a [3][3]string or a []string", "list": "a *ListNode"}

func typeName(t reflect.Type) string { return strings.ReplaceAll(t.String(), "main.", "") }

func isSeries(t reflect.Type, length int) bool {
	return t.Kind() == reflect.Slice || t.Kind() == reflect.Array && t.Len() == length
}

func isCharacter(t reflect.Type) bool { return t.Kind() == reflect.Uint8 || t.Kind() == reflect.Int32 }

// linkOf returns the index of a node's link, or -1 if t is no pointer to a node.
func linkOf(t reflect.Type) int {
	for i := 0; t.Kind() == reflect.Pointer && t.Elem().Kind() == reflect.Struct && i < t.Elem().NumField(); i++ {
		if t.Elem().Field(i).Type == t {
			return i
		}
	}
	return -1
}

func accepts(form string, t reflect.Type) bool {
	isText := func(t reflect.Type) bool { return t.Kind() == reflect.String }
	switch form {
	case "text":
		return isText(t) || t.Kind() == reflect.Slice && isCharacter(t.Elem())
	case "number":
		return reflect.Zero(t).CanInt() || reflect.Zero(t).CanUint()
	case "board":
		return isSeries(t, 3) && (isText(t.Elem()) || isSeries(t.Elem(), 3) && (isText(t.Elem().Elem()) || isCharacter(t.Elem().Elem())))
	default:
		return linkOf(t) >= 0
	}
}

type argument struct {
	value  reflect.Value
	text   func() string
	damage func() string
}

// argumentFor makes an input into a value of the type that the function takes.
func argumentFor(form string, t reflect.Type, in input) argument {
	var value reflect.Value
	format := "%#v"
	switch form {
	case "text":
		value = reflect.ValueOf(in.Text).Convert(t)
	case "number":
		value, format = reflect.ValueOf(in.Number).Convert(t), "%d"
	case "board":
		value = boardOf(t, strings.Split(strings.ReplaceAll(in.Text, ".", " "), "/"))
		if !strings.Contains(t.String(), "string") {
			format = "%q" // a literal would give bytes and runes as numbers
		}
	default:
		return listOf(t, in)
	}
	return argument{value, func() string { return fmt.Sprintf(format, value.Interface()) }, func() string { return "" }}
}

// boardOf makes rows, or the cells of one row, from their texts. An empty cell is a space, or as a string of its own, "".
func boardOf(t reflect.Type, parts []string) reflect.Value {
	series := reflect.New(t).Elem()
	if t.Kind() == reflect.Slice {
		series = reflect.MakeSlice(t, len(parts), len(parts))
	}
	for i, part := range parts {
		switch item := series.Index(i); {
		case item.Kind() == reflect.String && part == " ":
		case item.Kind() == reflect.String:
			item.SetString(part)
		case isCharacter(item.Type()):
			item.Set(reflect.ValueOf(part[0]).Convert(item.Type()))
		default:
			item.Set(boardOf(item.Type(), strings.Split(part, "")))
		}
	}
	return series
}

// field returns a field of a node that can be set, whether it is exported or not.
func field(node reflect.Value, i int) reflect.Value {
	return reflect.NewAt(node.Field(i).Type(), node.Field(i).Addr().UnsafePointer()).Elem()
}

// heldBy returns the field of a node that holds its value, if it has one.
func heldBy(node reflect.Value) reflect.Value {
	if i := 1 - min(linkOf(node.Addr().Type()), 1); i < node.NumField() {
		return field(node, i)
	}
	return reflect.Value{}
}

// difference returns the part in which a node differs from what it was, or "".
func difference(now, was reflect.Value, link int) string {
	switch {
	case now.Field(link).Pointer() != was.Field(link).Pointer():
		return "link"
	case now.Type().Comparable() && !now.Equal(was):
		return "value"
	}
	return ""
}

func listOf(t reflect.Type, in input) argument {
	link, n := linkOf(t), len(in.Values)
	nodes := reflect.MakeSlice(reflect.SliceOf(t.Elem()), n, n)
	for i, value := range in.Values {
		node, next := nodes.Index(i), i+1
		if next == n {
			next = in.Pos
		}
		if next >= 0 {
			field(node, link).Set(nodes.Index(next).Addr())
		}
		if held := heldBy(node); held.IsValid() && reflect.TypeOf(value).ConvertibleTo(held.Type()) {
			held.Set(reflect.ValueOf(value).Convert(held.Type()))
		}
	}
	before := reflect.AppendSlice(reflect.MakeSlice(nodes.Type(), 0, n), nodes)
	a := argument{value: reflect.Zero(t), text: func() string { return "" }}
	if n > 0 {
		a.value = nodes.Index(0).Addr()
	}
	a.damage = func() string {
		for i := range n {
			if part := difference(nodes.Index(i), before.Index(i), link); part != "" {
				return "changed the " + part + " of node " + strconv.Itoa(i)
			}
		}
		return ""
	}
	return a
}

// returned makes a result into data for the judge. A map or a struct of counts becomes an object.
func returned(v reflect.Value) outcome {
	if !v.IsValid() {
		return outcome{Description: "nothing"}
	}
	o := outcome{Description: "a value of type " + typeName(v.Type())}
	counts := map[string]any{}
	switch v.Kind() {
	case reflect.Map:
		for key, count := range v.Seq2() {
			counts[fmt.Sprint(key)] = scalar(count)
		}
		o.Value = counts
	case reflect.Struct:
		for i := range v.NumField() {
			counts[v.Type().Field(i).Name] = scalar(v.Field(i))
		}
		o.Value = counts
	case reflect.Slice, reflect.Array:
		var items []any
		for i := range min(v.Len(), 200) {
			items = append(items, scalar(v.Index(i)))
		}
		o.Value = slices.Concat([]any{}, items)
	default:
		o.Value = scalar(v)
	}
	return o
}

func scalar(v reflect.Value) any {
	switch {
	case v.Kind() == reflect.Bool:
		return v.Bool()
	case v.CanInt():
		return v.Int()
	case v.CanUint():
		return v.Uint()
	case v.Kind() == reflect.String:
		return v.String()
	default:
		return fmt.Sprint(v)
	}
}
