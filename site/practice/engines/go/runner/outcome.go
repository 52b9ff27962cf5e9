package main

import (
	"encoding/json"
	"fmt"
	"reflect"
)

type outcome struct {
	Value       any    `json:"value,omitempty"`
	Description string `json:"description,omitempty"`
	Thrown      string `json:"thrown,omitempty"`
	Line        int    `json:"line,omitempty"`
	Damage      string `json:"damage,omitempty"`
	Refusal     string `json:"refusal,omitempty"`
}

// returned makes a result into data for the judge, which wants it in that form.
func returned(v reflect.Value, form string, list givenList) outcome {
	if !v.IsValid() {
		return outcome{Description: "nothing"}
	}
	o := outcome{Description: "a value of type " + typeName(v.Type())}
	switch {
	case form == "counts_or_none" && v.Kind() == reflect.Map && v.IsNil():
		o.Value = json.RawMessage("null")
	case form != "node":
		o.Value = plain(v)
	case v.Type() != list.pointer:
	case v.IsNil() || list.indexOf(v.Pointer()) >= 0:
		o.Value = list.indexOf(v.Pointer())
	default:
		o.Description = "a node that is not in the list"
	}
	return o
}

// plain returns a value as JSON can hold it. A map or a struct of counts becomes an object.
func plain(v reflect.Value) any {
	counts, items := object{}, []any{}
	switch v.Kind() {
	case reflect.Map:
		for key, count := range v.Seq2() {
			counts[fmt.Sprint(key)] = scalar(count)
		}
		return counts
	case reflect.Struct:
		for i := range v.NumField() {
			counts[v.Type().Field(i).Name] = scalar(v.Field(i))
		}
		return counts
	case reflect.Slice, reflect.Array:
		for i := range min(v.Len(), mostItems) {
			items = append(items, scalar(v.Index(i)))
		}
		return items
	default:
		return scalar(v)
	}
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
