package main

import (
	"fmt"
	"reflect"
)

// A listShape is a list as plain data. Without values, each node holds its index.
type listShape struct {
	Length, Pos int
	Values      []int64
}

// linkOf returns the index of a node's link, or -1 if t is no pointer to a node.
func linkOf(t reflect.Type) int {
	for i := 0; t.Kind() == reflect.Pointer && t.Elem().Kind() == reflect.Struct && i < t.Elem().NumField(); i++ {
		if t.Elem().Field(i).Type == t {
			return i
		}
	}
	return -1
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

// A givenList is the nodes of an argument, which are of the solution's own type. The zero value is no list.
type givenList struct {
	pointer reflect.Type
	length  int
	link    int
	// Both are slices of nodes. The originals are copies of them as they were given.
	nodes, originals reflect.Value
}

func listOf(pointer reflect.Type, shape listShape) givenList {
	l := givenList{pointer: pointer, length: shape.Length, link: linkOf(pointer)}
	l.nodes = reflect.MakeSlice(reflect.SliceOf(pointer.Elem()), l.length, l.length)
	for i := range l.length {
		node, next, value := l.nodes.Index(i), i+1, int64(i)
		if next == l.length {
			next = shape.Pos
		}
		if next >= 0 {
			field(node, l.link).Set(l.nodes.Index(next).Addr())
		}
		if shape.Values != nil {
			value = shape.Values[i]
		}
		if held := heldBy(node); held.IsValid() && reflect.TypeOf(value).ConvertibleTo(held.Type()) {
			held.Set(reflect.ValueOf(value).Convert(held.Type()))
		}
	}
	l.originals = reflect.AppendSlice(reflect.MakeSlice(l.nodes.Type(), 0, l.length), l.nodes)
	return l
}

func (l givenList) head() reflect.Value {
	if l.length == 0 {
		return reflect.Zero(l.pointer)
	}
	return l.nodes.Index(0).Addr()
}

// indexOf returns the index of the node at an address, or -1 if that is none of the list's.
func (l givenList) indexOf(address uintptr) int {
	if index := (address - l.nodes.Pointer()) / l.pointer.Elem().Size(); index < uintptr(l.length) {
		return int(index)
	}
	return -1
}

// changeAt returns the part of a node that is not as it was given, or "".
func (l givenList) changeAt(index int) string {
	switch now, was := l.nodes.Index(index), l.originals.Index(index); {
	case now.Field(l.link).Pointer() != was.Field(l.link).Pointer():
		return "link"
	case now.Type().Comparable() && !now.Equal(was):
		return "value"
	}
	return ""
}

// damage says how the list is no longer as it was given, or returns "".
func (l givenList) damage() string {
	for i := range l.length {
		if part := l.changeAt(i); part != "" {
			return fmt.Sprintf("changed the %s of node %d", part, i)
		}
	}
	return ""
}
