package judge

import (
	"fmt"
	"slices"
	"strings"

	"topple/core/internal/words"
)

// An Outcome is what one call of a solution did.
type Outcome struct {
	// Value is what it returned, in the type of a [Form]. It is nil for a value that has no such type.
	Value any
	// Description names that value in the solution's own language, as in "an array".
	Description string
	// Damage says how it changed a list that it was given, as in "changed the link of node 0".
	Damage string
	// Thrown is the text of its exception or panic, and Line the line of that, if known.
	Thrown string
	Line   int
	// StoppedAfter is the time limit in seconds, if the call did not return within it.
	StoppedAfter float64
	// ID is for the caller's own use.
	ID int
}

// None is the [Outcome.Value] for null, None or nil in place of counts.
type None struct{}

// The kinds of [Failure].
const (
	WrongAnswer  = "wrong_answer"
	Threw        = "threw"
	TooSlow      = "too_slow"
	ChangedInput = "changed_input"
)

// A Failure is an input that breaks a solution.
type Failure struct {
	Kind    string // WrongAnswer, Threw, TooSlow or ChangedInput
	Input   string // as text, in full
	Message string // what went wrong, in whole sentences
}

// Error returns the input, shortened if it is long, and the message.
func (f *Failure) Error() string {
	const longest = 200
	input := f.Input
	if len(input) > longest {
		input = input[:longest/2] + "…" + input[len(input)-longest/2:] + " (" + words.Grouped(len(input)) + " characters)"
	}
	return "input " + input + ": " + f.Message
}

// Check returns what is wrong with the outcome of a call on an input, or nil if nothing is.
func Check(in Input, o Outcome) *Failure {
	kind, message := WrongAnswer, ""
	switch {
	case o.StoppedAfter > 0:
		kind, message = TooSlow, fmt.Sprintf(
			"The solution was stopped after %g s on this input; it loops forever, or is too slow for the size.",
			o.StoppedAfter)
	case o.ranOutOfStack():
		kind, message = Threw, "The solution ran out of stack ("+o.Thrown+
			"); it recurses forever, or too deeply for the size."
	case o.Thrown != "":
		kind, message = Threw, "The solution threw "+strings.TrimSuffix(o.Thrown, ".")+onLine(o.Line)+"."
	case o.Damage != "":
		kind, message = ChangedInput, "The solution "+o.Damage+", but it must leave the list as it found it."
	default:
		message = in.fault(o)
	}
	if message == "" {
		return nil
	}
	return &Failure{Kind: kind, Input: in.String(), Message: message}
}

// stackErrors are what JavaScript's engines, Python and Go say when the stack runs out.
var stackErrors = []string{"call stack", "too much recursion", "recursion depth", "stack overflow", "Stack overflow"}

func (o Outcome) ranOutOfStack() bool {
	return slices.ContainsFunc(stackErrors, func(phrase string) bool { return strings.Contains(o.Thrown, phrase) })
}

// isRepeatable reports whether the call is sure to end the same way again.
// Where time or stack runs out differs from run to run.
func (o Outcome) isRepeatable() bool { return o.StoppedAfter == 0 && !o.ranOutOfStack() }

func onLine(line int) string {
	if line == 0 {
		return ""
	}
	return fmt.Sprintf(" (line %d)", line)
}

func wrongType(o Outcome, wanted string) string {
	return "The solution returned " + o.Description + ", but it must return " + wanted + "."
}

// booleanFault is [Input.fault] for a yes or no. The function why explains the right answer.
func booleanFault(o Outcome, expected bool, why func() string) string {
	actual, isBoolean := o.Value.(bool)
	switch {
	case !isBoolean:
		return wrongType(o, "true or false")
	case actual == expected:
		return ""
	}
	return fmt.Sprintf("The solution returned %t, but the answer is %t. %s", actual, expected, why())
}
