// Package reason names the causes of a refusal. Programs depend on these names, which docs/api.md lists.
package reason

// The reasons that core gives.
const (
	Ambiguous        = "ambiguous"
	Changed          = "changed"
	Empty            = "empty"
	ExtraText        = "extra_text"
	Fraction         = "fraction"
	Malformed        = "malformed"
	Negative         = "negative"
	NoSolution       = "no_solution"
	NotANumber       = "not_a_number"
	OutOfRange       = "out_of_range"
	TooLarge         = "too_large"
	UnknownCharacter = "unknown_character"
	WrongShape       = "wrong_shape"
	Zero             = "zero"
)
