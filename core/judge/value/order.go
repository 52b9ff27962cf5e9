package value

import (
	"cmp"
	"math"
	"slices"
	"unicode/utf8"
)

// Size returns a number's distance from 0, and the length of anything that has one.
func Size(v Value) int64 {
	switch v := v.(type) {
	case string:
		return int64(utf8.RuneCountInString(v))
	case []Value:
		return int64(len(v))
	case Pairs:
		return int64(len(v) / 2)
	case Chain:
		return int64(v.Len)
	}
	if n, isNumber := Float(v); isNumber {
		return int64(min(math.Ceil(math.Abs(n)), MaxWhole))
	}
	return 0
}

// Sorted returns the pairs in the order of their keys, with numbers before texts.
func (p Pairs) Sorted() Pairs {
	pairs := slices.SortedStableFunc(slices.Chunk(p, 2), func(a, b Pairs) int { return compareKeys(a[0], b[0]) })
	return slices.Concat(pairs...)
}

func compareKeys(a, b Value) int {
	textA, _ := a.(string)
	textB, _ := b.(string)
	numberA, _ := Float(a)
	numberB, _ := Float(b)
	return cmp.Or(cmp.Compare(textA, textB), cmp.Compare(numberA, numberB))
}
