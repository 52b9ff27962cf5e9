package core

import "strings"

// unwrap removes what surrounds a value that was copied from code or from an
// exercise: a code fence, labels such as `Input: row =`, the braces of a JSON
// object, and a trailing `Output: …`. It also returns the last label.
//
// isValue reports whether a would-be label may be part of the value instead.
func (s span) unwrap(isValue func(label, rest span) bool) (value, label span) {
	s = s.withoutFence().withoutOutput()
	const mostLabels = 4 // as in `Example 1: Input: const row: string = …`
	for range mostLabels {
		candidate := s
		if inner, ok := s.tidy().inside("{", "}"); ok {
			candidate = inner
		}
		name, rest, ok := candidate.cutLabel()
		if !ok || isValue(name, rest) {
			break
		}
		s, label = rest.withoutFence(), name
	}
	return s, label
}

// madeOf returns an isValue for unwrap. A label spelled with nothing but a
// puzzle's marks is a mistyped value, unless a literal follows: `x = [...]`.
func madeOf(marks string) func(label, rest span) bool {
	return func(label, rest span) bool { return only(label.text, marks) && !rest.trim().startsLiteral() }
}

func (s span) withoutFence() span {
	const fence = "```"
	inner, ok := s.trim().inside(fence, fence)
	if !ok {
		return s
	}
	return inner.from(strings.IndexByte(inner.text, '\n') + 1) // the first line names a language
}

func (s span) withoutOutput() span {
	const longestOutput = 2000
	tail := max(0, len(s.text)-longestOutput)
	i := tail + strings.Index(lower(s.text[tail:]), "output:")
	if i > tail && only(s.text[i-1:i], blanks) && !s.upTo(i).blank() {
		return s.upTo(i - 1)
	}
	return s
}

// cutLabel splits `name = rest`, `name := rest`, `name: rest` or `"name": rest`.
func (s span) cutLabel() (label, rest span, ok bool) {
	const longestLabel = 60
	s = s.trimLeft(blanks)
	end := strings.IndexAny(s.text[:min(len(s.text), longestLabel)], "=:")
	if end < 0 {
		return label, s, false
	}
	label, rest = s.upTo(end).trimRight(" \t").unquote(), s.from(end+1)
	if s.text[end] == ':' && strings.HasPrefix(rest.text, "=") {
		rest = rest.from(1)
	}
	if !isLabel(label) || strings.HasPrefix(rest.text, ">") || strings.HasPrefix(rest.text, "=") {
		return label, s, false
	}
	return label, rest.trimLeft(" \t"), true
}

// isLabel accepts names and declarations, such as `char[][] board`. A number in
// one would be lost, so it may only count examples.
func isLabel(s span) bool {
	if s.text == "" || !isLetter(s.text[0]) {
		return false
	}
	for i := range len(s.text) {
		switch c := s.text[i]; {
		case isDigit(c) && s.text[i-1] == ' ':
			if !s.upTo(i-1).is("example", "case", "test", "test case") {
				return false
			}
		case !isLetter(c) && !isDigit(c) && !only(s.text[i:i+1], "_ []<>*"):
			return false
		}
	}
	return true
}
