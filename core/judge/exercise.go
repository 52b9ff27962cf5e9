package judge

var exercises = []*Exercise{dominoes, ticTacToe, change, coins, cycle, entry}

// Exercises returns every exercise. They are shared, so do not change them.
func Exercises() []*Exercise { return exercises }

// Lookup returns the exercise with that name, or nil if there is none.
func Lookup(name string) *Exercise {
	for _, e := range exercises {
		if e.Name == name {
			return e
		}
	}
	return nil
}

// An Exercise is a function to be written, with the inputs that test it.
type Exercise struct {
	Name       string
	Parameters []Form
	Returns    Form
	Samples    []string // a few inputs to show and to try first, as text
	Unit       string   // what an input's size counts
	Order      int      // the time of a good solution grows as this power of the size

	// Read reads an input as people type it. A refusal is a [*core.Error].
	Read func(text string) (Input, error)

	cases  func(add func(Input)) // smallest first
	growth func(add func(Input))
	// The small cases are those before the first that is larger than this.
	smallSize int64
	// space is set if a good solution holds no more on a large input than on a small one.
	// It makes the inputs of a size, one of each shape.
	space func(size int) []Input
}

// Timed returns inputs of growing size, on which a right solution is timed.
func (e *Exercise) Timed() []Input { return collect(e.growth) }

// Weighed returns the inputs of a size on which a right solution's space is measured, one of each shape.
// It returns none if the exercise is not about space.
func (e *Exercise) Weighed(size int) []Input {
	if e.space == nil {
		return []Input{}
	}
	return e.space(size)
}

// collect returns the inputs that a function adds.
func collect(each func(add func(Input))) (inputs []Input) {
	each(func(in Input) { inputs = append(inputs, in) })
	return inputs
}

// A Form is the kind of an argument or of a returned value. The comments give
// its type in [Input.Arguments] or [Outcome.Value].
type Form string

// The forms.
const (
	FormText         Form = "text"           // string
	FormNumber       Form = "number"         // int64
	FormNumbers      Form = "numbers"        // []int64
	FormBoard        Form = "board"          // a string such as "XO./.../..."
	FormList         Form = "list"           // List
	FormBoolean      Form = "boolean"        // bool
	FormCounts       Form = "counts"         // []Count
	FormCountsOrNone Form = "counts_or_none" // []Count, or None
	FormNode         Form = "node"           // an int: the node's index in the list, or -1 for none
)

// An Input is what one call of a solution is given.
type Input interface {
	// String returns the input as text that [Exercise.Read] accepts.
	String() string
	Size() int64
	// Arguments returns a value for each of the exercise's parameters.
	Arguments() []any
	// Expected returns a right answer: a string, a bool, a node's index, or a
	// [core.Change], which is nil if there is no way.
	Expected() any

	// fault returns what is wrong with a returned value, or nil if it is right.
	fault(Outcome) *Failure
	// smaller adds inputs that are about that much smaller, or as large but simpler.
	smaller(by int64, add func(Input))
}

// growthSizes are the sizes at which a solution is timed.
var growthSizes = []int{100, 1000, 10_000, 100_000}

// A random gives the same numbers on every run and machine, from its first value.
type random int64

// below returns a number from 0 up to, but not including, bound.
func (r *random) below(bound int64) int64 {
	const modulus = 1<<31 - 1
	*r = *r * 48271 % modulus
	return int64(float64(*r) / modulus * float64(bound))
}
