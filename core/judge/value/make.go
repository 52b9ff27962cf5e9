package value

import (
	"math"
	"slices"
)

// simplest returns the number within the bounds that is nearest to 0.
func (t Type) simplest() int64 { return min(max(0, t.Min), t.Max) }

// All returns every value that is that many steps from the simplest. A step is one more item or character, or a
// number that is further from 0. So the steps from 0 upwards give every value once, and the smallest first.
func (t Type) All(steps int64) (all []Value) {
	switch t.Kind {
	case Whole, Real:
		for _, away := range slices.Compact([]int64{steps, -steps}) {
			if t.Kind == Whole && t.Min <= t.simplest()+away && t.simplest()+away <= t.Max {
				all = append(all, t.simplest()+away)
			} else if n := float64(t.simplest()) + float64(away)/2; t.Kind == Real && float64(t.Min) <= n && n <= float64(t.Max) {
				all = append(all, n)
			}
		}
	case Boolean:
		if steps < 2 {
			all = append(all, steps == 1)
		}
	case Text:
		if t.Min+steps <= t.Max {
			eachText("", t.Alphabet, t.Min+steps, func(text string) { all = append(all, text) })
		}
	case Optional:
		if steps == 0 {
			return []Value{nil}
		}
		return t.Of[0].All(steps - 1)
	case Tuple:
		for _, items := range tuples(t.Of, steps) {
			all = append(all, items)
		}
	default:
		for length := t.Min; length <= min(t.Max, t.Min+steps); length++ {
			for _, items := range tuples(slices.Repeat(t.Of, int(length)), steps-length+t.Min) {
				if t.Kind != Map || hasRisingKeys(items) {
					all = append(all, t.collection(items))
				}
			}
		}
	}
	return all
}

func eachText(start, alphabet string, more int64, visit func(string)) {
	if more == 0 {
		visit(start)
		return
	}
	for _, character := range alphabet {
		eachText(start+string(character), alphabet, more-1, visit)
	}
}

// tuples shares the steps among the types in every way.
func tuples(types []Type, steps int64) (all [][]Value) {
	if len(types) == 0 && steps == 0 {
		return [][]Value{{}}
	}
	for own := steps; own >= 0 && len(types) > 0; own-- {
		if firsts := types[0].All(own); len(firsts) > 0 {
			rests := tuples(types[1:], steps-own)
			for _, first := range firsts {
				for _, rest := range rests {
					all = append(all, append(append(make([]Value, 0, len(types)), first), rest...))
				}
			}
		}
	}
	return all
}

func hasRisingKeys(pairs Pairs) bool {
	for i := 2; i < len(pairs); i += 2 {
		if compareKeys(pairs[i-2], pairs[i]) >= 0 {
			return false
		}
	}
	return true
}

// collection returns the list, the tuple, the map or the linked list that has those items.
func (t Type) collection(items []Value) Value {
	switch t.Kind {
	case Map:
		return Pairs(items)
	case Linked:
		return Chain{len(items), -1, items}
	}
	return items
}

// A Random gives the same numbers on every run and machine, from its first value.
type Random int64

// Below returns a number from 0 up to, but not including, bound.
func (r *Random) Below(bound int64) int64 {
	const modulus = 1<<31 - 1
	*r = *r * 48271 % modulus
	return int64(float64(*r) / modulus * float64(bound))
}

// Any returns a value of up to about that size. One number in eight is at a bound.
func (t Type) Any(r *Random, size int64) Value {
	least, most := max(t.Min, t.simplest()-size), min(t.Max, t.simplest()+size)
	n := least + r.Below(most-least+1)
	switch t.Kind {
	case Whole:
		if r.Below(8) == 0 {
			return []int64{t.Min, t.Max}[r.Below(2)]
		}
		return n
	case Real:
		return min(float64(n)+float64(r.Below(100))/100, float64(t.Max))
	case Boolean:
		return r.Below(2) == 1
	case Text:
		alphabet, text := []rune(t.Alphabet), make([]rune, n)
		for i := range text {
			text[i] = alphabet[r.Below(int64(len(alphabet)))]
		}
		return string(text)
	case Optional:
		if r.Below(4) == 0 {
			return nil
		}
		return t.Of[0].Any(r, size)
	case Tuple:
		n = 1
	default:
		size = 1 + int64(math.Sqrt(float64(size))) // so that items repeat, and nested collections stay small
	}
	items := []Value{}
	for i := range int(n) * len(t.Of) {
		items = append(items, t.inside(i).Any(r, size))
	}
	if t.Kind == Map {
		pairs := slices.Collect(slices.Chunk(Pairs(items).Sorted(), 2))
		items = slices.Concat(slices.CompactFunc(pairs, func(a, b Pairs) bool { return a[0] == b[0] })...)
	}
	return t.collection(items)
}
