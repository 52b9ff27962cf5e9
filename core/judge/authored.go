package judge

import (
	"cmp"
	"math"
	"slices"

	"topple/core/judge/value"
)

// Authored is an exercise whose answers come from its author's own solution, the reference.
type Authored struct {
	Name       string
	Parameters []Parameter
	Returns    value.Type
	Samples    []string
	Rules

	Inputs  []Input
	Answers []value.Value
	// Ask gives the reference's answer to any other input that it allows. Without it, a failure is not shrunk.
	Ask func(Input) (answer value.Value, isAllowed bool)
}

// A Parameter has the bounds that the author has set. A number that is not set is NaN, but MinLength is then 0.
type Parameter struct {
	Name                 string
	Type                 value.Type
	Min, Max             float64 // of the numbers inside it
	Alphabet             string  // of the texts inside it
	MinLength, MaxLength float64
	Sorted, Distinct     bool
}

// usualAlphabet starts with those that the smallest texts are made of.
const usualAlphabet = "ab cdefghijklmnopqrstuvwxyzABCEIOUXYZ0129.,!-"

// span fills in the bounds that are not set. They lie as far from 0, or from one that is set beyond that.
func span(least, most, reach float64) (float64, float64) {
	if math.IsNaN(least) {
		least = -reach
		if most <= -reach {
			least += most
		}
	}
	if math.IsNaN(most) {
		most = reach
		if least >= reach {
			most += least
		}
	}
	return least, most
}

// bounded returns a type inside the parameter with its bounds. Those that are not set are the usual ones, or with isOpen, none.
func (p Parameter) bounded(t value.Type, depth int, isOpen bool) value.Type {
	reach := func(usual float64) float64 {
		if isOpen {
			return math.Inf(1)
		}
		return usual
	}
	inner := depth + 1
	switch t.Kind {
	case value.Whole:
		usual := 1000.0
		if p.Distinct && p.MaxLength > usual/10 { // so that a long list has values enough
			usual = 10 * p.MaxLength
		}
		least, most := span(p.Min, p.Max, reach(usual))
		t.Min, t.Max = int64(math.Ceil(max(least, -value.MaxWhole))), int64(math.Floor(min(most, value.MaxWhole)))
		if isOpen { // a sample may have a number of any size
			t.Kind, t.Low, t.High = value.Real, least, most
		}
	case value.Real:
		t.Low, t.High = span(p.Min, p.Max, reach(100))
	case value.Optional:
		inner = depth
	case value.Text, value.List, value.Map:
		longest := []float64{50, 8, 4}[min(depth, 2)]
		if depth == 0 && slices.ContainsFunc(t.Of, func(inside value.Type) bool { return inside.Of != nil }) {
			longest = 12
		}
		least, most := 0.0, reach(longest)
		if depth == 0 {
			least, most = span(p.MinLength, p.MaxLength, most)
			t.Sorted, t.Distinct = p.Sorted, p.Distinct
		}
		t.Min, t.Max = int64(least), int64(min(most, 1<<62))
	}
	if t.Kind == value.Text {
		if t.Alphabet = p.Alphabet; !isOpen {
			t.Alphabet = cmp.Or(p.Alphabet, usualAlphabet)
		}
	}
	t.Of = slices.Clone(t.Of)
	for i, inside := range t.Of {
		t.Of[i] = p.bounded(inside, inner, isOpen)
	}
	return t
}

// Breaks returns the name of a parameter whose argument is outside the bounds that the author has set, or "".
func (a Authored) Breaks(in Input) string {
	for i, p := range a.Parameters {
		if !p.bounded(p.Type, 0, true).Allows(in[i]) {
			return p.Name
		}
	}
	return ""
}

// Exercise returns the exercise. For an input whose answer it lacks, Answer gives a [value.Other].
func (a Authored) Exercise() *Exercise {
	e := &Exercise{
		Name: a.Name, Returns: a.Returns, Samples: a.Samples, Rules: a.Rules, Complexity: 1, SmallSize: 10, Unit: "items",
	}
	for _, p := range a.Parameters {
		e.ParameterNames, e.Parameters = append(e.ParameterNames, p.Name), append(e.Parameters, p.bounded(p.Type, 0, false))
	}
	if !e.hasLength() {
		e.Complexity, e.SmallSize, e.Unit = 0, 100, "upwards"
	}
	keyOf := func(in Input) string { return value.Write([]value.Value(in), "") }
	answers := map[string]value.Value{}
	for i, in := range a.Inputs {
		answers[keyOf(in)] = a.Answers[i]
	}
	e.Cases = func(add func(Input)) {
		for _, in := range e.smallestFirst(a.Inputs) {
			add(in)
		}
	}
	e.Answer = func(in Input) value.Value {
		if answer, isKnown := answers[keyOf(in)]; isKnown {
			return answer
		}
		return value.Other("unknown")
	}
	e.Allowed = func(in Input) bool {
		if a.Ask == nil || a.Breaks(in) != "" {
			return false
		}
		answer, isAllowed := a.Ask(in)
		if isAllowed = isAllowed && a.Returns.Fits(answer); isAllowed {
			answers[keyOf(in)] = answer
		}
		return isAllowed
	}
	return e
}
