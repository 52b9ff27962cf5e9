package value

import (
	"math"
	"strconv"
)

// tolerance is the share by which two real numbers may differ. Below 1, it is the amount.
const tolerance = 1e-9

// Difference finds the first place at which two values that fit the type differ.
// The place is its subscripts, as in `[2]["a"]`, or "" for the values as a whole.
func (t Type) Difference(a, b Value) (place string, differs bool) {
	if t.Kind == Optional && a != nil && b != nil {
		return t.Of[0].Difference(a, b)
	}
	switch t.Kind {
	case Real:
		x, _ := Float(a)
		y, _ := Float(b)
		return "", x != y && !(math.Abs(x-y) <= tolerance*max(1, min(math.Abs(x), math.Abs(y))))
	case List, Tuple:
		return t.itemDifference(a.([]Value), b.([]Value), strconv.Itoa)
	case Map:
		pairs := a.(Pairs).Sorted()
		return t.itemDifference(pairs, b.(Pairs).Sorted(), func(i int) string { return Write(pairs[i&^1], "") })
	case Linked:
		if a.(Chain).Entry != b.(Chain).Entry {
			return "", true
		}
		return t.itemDifference(a.(Chain).Items(), b.(Chain).Items(), strconv.Itoa)
	case Optional:
		return "", (a == nil) != (b == nil)
	}
	return "", a != b
}

func (t Type) itemDifference(a, b []Value, subscript func(int) string) (string, bool) {
	for i := range min(len(a), len(b)) {
		if place, differs := t.inside(i).Difference(a[i], b[i]); differs {
			return "[" + subscript(i) + "]" + place, true
		}
	}
	return "", len(a) != len(b)
}
