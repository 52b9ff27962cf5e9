package main

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	"github.com/goplus/ixgo"
)

// An input is the plain data for one argument. Its form says what that holds.
type input = json.RawMessage

func decoded[T any](in input) (value T) {
	if err := json.Unmarshal(in, &value); err != nil {
		panic(err)
	}
	return value
}

func typeName(t reflect.Type) string { return strings.ReplaceAll(t.String(), "main.", "") }

func parameterTypes(function reflect.Type) string {
	var names []string
	for t := range function.Ins() {
		names = append(names, typeName(t))
	}
	return strings.Join(names, ", ")
}

func isSeries(t reflect.Type, length int) bool {
	return t.Kind() == reflect.Slice || t.Kind() == reflect.Array && t.Len() == length
}

func isCharacter(t reflect.Type) bool { return t.Kind() == reflect.Uint8 || t.Kind() == reflect.Int32 }

func isWhole(t reflect.Type) bool { return reflect.Zero(t).CanInt() || reflect.Zero(t).CanUint() }

// fits reports whether a function can be called with those forms. A last, variadic parameter may be given nothing.
func fits(function reflect.Type, forms []string) bool {
	if n := function.NumIn(); n != len(forms) && (n != len(forms)+1 || !function.IsVariadic()) {
		return false
	}
	for i, form := range forms {
		if !accepts(form, function.In(i)) {
			return false
		}
	}
	return true
}

func accepts(form string, t reflect.Type) bool {
	isText := func(t reflect.Type) bool { return t.Kind() == reflect.String }
	isRow := func(t reflect.Type) bool {
		return isText(t) || isSeries(t, 3) && (isText(t.Elem()) || isCharacter(t.Elem()))
	}
	switch form {
	case "text":
		return isText(t) || t.Kind() == reflect.Slice && isCharacter(t.Elem())
	case "number":
		return isWhole(t)
	case "numbers":
		return t.Kind() == reflect.Slice && isWhole(t.Elem())
	case "list":
		return linkOf(t) >= 0
	default: // the parameter's type says how it takes a board
		return isSeries(t, 3) && isRow(t.Elem())
	}
}

// arguments are fresh values for one call, of the types that the function takes.
type arguments struct {
	values []ixgo.Value
	list   givenList // the zero value if none of them is a list
}

func argumentsFor(function reflect.Type, forms []string, given []input) (a arguments) {
	for i := range function.NumIn() {
		t := function.In(i)
		value := reflect.Zero(t)
		switch {
		case i == len(forms): // a variadic parameter that is given nothing
		case forms[i] == "list":
			a.list = listOf(t, decoded[listShape](given[i]))
			value = a.list.head()
		default:
			value = valueOf(t, forms[i], given[i])
		}
		a.values = append(a.values, value.Interface())
	}
	return a
}

func valueOf(t reflect.Type, form string, in input) reflect.Value {
	switch form {
	case "text":
		return reflect.ValueOf(decoded[string](in)).Convert(t)
	case "number":
		return reflect.ValueOf(decoded[int64](in)).Convert(t)
	case "numbers":
		numbers := reflect.MakeSlice(t, 0, 0)
		for _, each := range decoded[[]input](in) {
			numbers = reflect.Append(numbers, valueOf(t.Elem(), "number", each))
		}
		return numbers
	default:
		return boardOf(t, strings.Split(strings.ReplaceAll(decoded[string](in), ".", " "), "/"))
	}
}

// String writes the values as Go does.
func (a arguments) String() string {
	var texts []string
	for _, value := range a.values {
		switch v := reflect.ValueOf(value); {
		case v.Kind() == reflect.Slice && v.IsNil():
		case isWhole(v.Type()):
			texts = append(texts, fmt.Sprintf("%d", value))
		case holdsCharacters(v.Type()): // a literal would give bytes and runes as numbers
			texts = append(texts, fmt.Sprintf("%q", value))
		default:
			texts = append(texts, fmt.Sprintf("%#v", value))
		}
	}
	return strings.Join(texts, ", ")
}

func holdsCharacters(t reflect.Type) bool {
	return isSeries(t, 3) && (isCharacter(t.Elem()) || holdsCharacters(t.Elem()))
}

// boardOf makes rows, or the cells of one row, from their texts.
// An empty cell is a space, or as a string of its own, "".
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
