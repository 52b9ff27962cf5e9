package core

import "strings"

const longestLabel = 60

// unwrap removes what surrounds a value that was copied from code or from an
// exercise: a code fence, comments, labels such as `Input: row =`, the braces of
// a JSON object, a call or a literal's type, and a trailing `Output: …`. It also
// returns the last label.
//
// isValue reports whether a would-be label may be part of the value instead.
func (s span) unwrap(isValue func(label, rest span) bool) (value, label span) {
	s = s.withoutFence().withoutOutput().withoutComments()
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
	if name, argument, ok := s.tidy().cutCall(); ok && !isValue(name, s) {
		return argument, name
	}
	return s, label
}

// cutCall splits `f(value)`, `vec![value]`, `[]int{value}` or `new int[]{value}`.
func (s span) cutCall() (name, value span, ok bool) {
	end := 0
	for end < min(len(s.text), longestLabel) {
		if strings.HasPrefix(s.text[end:], "[]") {
			end++
		} else if !isLetter(s.text[end]) && !only(s.text[end:end+1], ".! ") {
			break
		}
		end++
	}
	if end < 4 || s.text[end-1] == ' ' {
		return name, s, false
	}
	name, value = s.upTo(end), s.from(end)
	inner, ok := value.unbracket()
	if ok && value.text[0] == '(' {
		value = inner
	}
	return name, value, ok
}

// withoutComments drops a first line that is a comment or a spreadsheet's
// `sep=;`, and a comment that follows a literal or a statement.
func (s span) withoutComments() span {
	first, rest, _ := strings.Cut(s.text, "\n")
	if rest != "" && (strings.HasPrefix(first, "// ") || strings.HasPrefix(first, "# ") || len(first) == 5 && first[:4] == "sep=") {
		s = s.from(len(first) + 1)
	}
	tail := s.trimRight(blanks)
	tail = tail.from(max(0, len(tail.text)-200))
	at := max(strings.LastIndex(tail.text, " // "), strings.LastIndex(tail.text, " # "))
	if at > 0 && !strings.ContainsAny(tail.text[at:], "\n>") {
		if code := s.upTo(tail.at - s.at + at).trimRight(" "); code.text != "" && only(code.text[len(code.text)-1:], closers+quotes+";") {
			return code
		}
	}
	return s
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
	if end := strings.IndexByte(inner.text, '\n'); end >= 0 && inner.upTo(end).trim().is("", "text", "txt", "plaintext", "csv", "md",
		"markdown", "json", "js", "javascript", "ts", "typescript", "py", "python", "go", "java", "cpp", "rust") {
		return inner.from(end + 1)
	}
	return inner
}

func (s span) withoutOutput() span {
	const longestOutput = 2000
	tail := max(0, len(s.text)-longestOutput)
	i := tail + strings.Index(lower(s.text[tail:]), "output:")
	if i > tail && only(s.text[i-1:i], blanks+"*") && !s.upTo(i).blank() {
		return s.upTo(i - 1).trimRight("*")
	}
	return s
}

// cutLabel splits `name = rest`, `name := rest`, `name: rest` or `"name": rest`.
func (s span) cutLabel() (label, rest span, ok bool) {
	s = s.trimLeft(blanks + "*&")
	end := strings.IndexAny(s.text[:min(len(s.text), longestLabel)], "=:")
	if end < 0 {
		return label, s, false
	}
	label, rest = s.upTo(end).trimRight(" \t").unquote(), s.from(end+1)
	if s.text[end] == ':' && (strings.HasPrefix(rest.text, "=") || strings.HasPrefix(rest.text, ":")) {
		rest = rest.from(1)
	}
	if strings.HasPrefix(rest.text, "** ") { // the end of a bold label
		rest = rest.from(2)
	}
	if !isLabel(label) || strings.HasPrefix(rest.text, ">") || strings.HasPrefix(rest.text, "=") {
		return label, s, false
	}
	return label, rest.trimLeft(" \t"), true
}

// isLabel accepts names and declarations, such as `char[][] board`. A number in
// one would be lost, so it may only count examples.
func isLabel(s span) bool {
	if s = s.trimLeft("$_"); s.text == "" || !isLetter(s.text[0]) {
		return false
	}
	for i := range len(s.text) {
		switch c := s.text[i]; {
		case isDigit(c) && only(s.text[i-1:i], " $.("):
			if !s.upTo(i-1).is("example", "case", "test", "test case") {
				return false
			}
		case !isLetter(c) && !isDigit(c) && !only(s.text[i:i+1], "_ []<>*.()$"):
			return false
		}
	}
	return true
}
