package judge

import (
	"fmt"
	"strconv"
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
	// IsTotal says that this was a limit for all of the calls together.
	IsTotal  bool
	Language Language
	// ID is for the caller's own use.
	ID int

	allocated int64 // the bytes that a Go solution took, if it was given a list
}

// None is the [Outcome.Value] for null, None or nil in place of counts.
type None struct{}

// The kinds of [Failure].
const (
	WrongAnswer  = "wrong_answer"
	Threw        = "threw"
	TooSlow      = "too_slow"
	ChangedInput = "changed_input"
	ExtraSpace   = "extra_space"
)

// A Failure is an input that breaks a solution.
type Failure struct {
	Kind    string // WrongAnswer, Threw, TooSlow, ChangedInput or ExtraSpace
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
	case o.IsTotal:
		kind, message = TooSlow, fmt.Sprintf(
			"The solution was stopped on this input, because all of the cases together may take only %g s.", o.StoppedAfter)
	case o.StoppedAfter > 0:
		kind, message = TooSlow, fmt.Sprintf(
			"The solution was stopped after %g s on this input; it loops forever, or is too slow for the size.",
			o.StoppedAfter)
	case o.Lacked() == "stack":
		kind, message = Threw, fmt.Sprintf(
			"The solution ran out of stack (%s); it recurses forever, or too deeply for the size.", o.Thrown)
	case o.Lacked() == "memory":
		kind, message = Threw, fmt.Sprintf(
			"The solution ran out of memory%s; it asks for too much on an input of this size.", onLine(o.Line))
	case o.Thrown != "":
		kind, message = Threw, fmt.Sprintf("The solution threw %s%s.", strings.TrimSuffix(o.Thrown, "."), onLine(o.Line))
	case o.Damage != "":
		kind, message = ChangedInput, fmt.Sprintf("The solution %s, but it must leave the list as it found it.", o.Damage)
	default:
		message = in.fault(o)
	}
	if message == "" {
		return nil
	}
	return &Failure{Kind: kind, Input: in.String(), Message: message}
}

// lacks has what JavaScript's engines, Python and Go say when something runs out, and what that is.
var lacks = [...][2]string{
	{"call stack", "stack"}, {"too much recursion", "stack"}, {"recursion depth", "stack"}, {"tack overflow", "stack"},
	{"out of memory", "memory"}, {"MemoryError", "memory"}, {"allocation failed", "memory"},
}

// Lacked returns "stack" or "memory" if the call ran out of that, and otherwise "".
func (o Outcome) Lacked() string {
	for i := range lacks {
		if strings.Contains(o.Thrown, lacks[i][0]) {
			return lacks[i][1]
		}
	}
	return ""
}

// isRepeatable reports whether the call is sure to end the same way again.
// Where time, stack or memory runs out differs from run to run.
func (o Outcome) isRepeatable() bool { return o.StoppedAfter == 0 && o.Lacked() == "" }

func onLine(line int) string {
	if line == 0 {
		return ""
	}
	return fmt.Sprintf(" (line %d)", line)
}

// wrongType takes a format for what is wanted, and JavaScript's words to put in it.
func wrongType(o Outcome, wanted string, words ...any) string {
	for i, word := range words {
		words[i] = o.Language.spell(word.(string))
	}
	return fmt.Sprintf("The solution returned %s, but it must return %s.", o.Description, fmt.Sprintf(wanted, words...))
}

// booleanFault is [Input.fault] for a yes or no. The function why explains the right answer.
func booleanFault(o Outcome, expected bool, why func() string) string {
	actual, isBoolean := o.Value.(bool)
	switch {
	case !isBoolean:
		return wrongType(o, "%s or %s", "true", "false")
	case actual == expected:
		return ""
	}
	return fmt.Sprintf("The solution returned %s, but the answer is %s. %s",
		o.Language.spell(strconv.FormatBool(actual)), o.Language.spell(strconv.FormatBool(expected)), why())
}
