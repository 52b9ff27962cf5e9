package core

import (
	"errors"

	"topple/core/internal/reason"
)

// The kinds of refusal, for use with [errors.Is].
var (
	// ErrInvalidInput marks a wrong shape, mark or number, or text with two readings.
	ErrInvalidInput = errors.New("invalid input")
	// ErrNoSolution marks an amount that the coins cannot make.
	ErrNoSolution = errors.New("no solution")
	// ErrTooLarge marks input past one of the package's limits.
	ErrTooLarge = errors.New("too large")
)

// An Error records what was refused and why.
type Error struct {
	Err      error  // ErrInvalidInput, ErrNoSolution or ErrTooLarge
	Reason   string // a stable name for the cause, such as "negative" or "unknown_character"
	Argument string // "row", "second", "board", "amount", "coins" or "list"
	Message  string // names the place, what was found and what is accepted

	// Input is the text that was being read, and Input[Start:End] the part at
	// fault. Start is -1 when there is no text to point into.
	Input      string
	Start, End int
}

func (e *Error) Error() string { return e.Message }

// Unwrap returns the kind of refusal.
func (e *Error) Unwrap() error { return e.Err }

func refuse(why, argument, message string) *Error {
	e := &Error{Err: ErrInvalidInput, Reason: why, Argument: argument, Message: message, Start: -1, End: -1}
	switch why {
	case reason.TooLarge:
		e.Err = ErrTooLarge
	case reason.NoSolution:
		e.Err = ErrNoSolution
	}
	return e
}
