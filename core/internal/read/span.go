// Package read reads the inputs of the puzzles as people type and paste them.
//
// One rule governs every reader: text is dropped only when it cannot change the
// reading. The scanner (span.go, scan.go) knows characters, quotes and brackets.
// The unwrapper (unwrap.go) sets labels, comments and calls apart from values,
// and keeps them, so that each reader can look through them (notes.go) for what
// would matter to it. Tables are read in table.go.
//
// Every reader takes time linear in the length of its text.
package read

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"topple/core/internal/reason"
)

// An Error says why text was refused.
type Error struct {
	Reason     string // from package reason
	Message    string
	Start, End int // the bytes at fault, or -1
}

func (e *Error) Error() string { return e.Message }

func tooLarge(message string) error { return &Error{reason.TooLarge, message, -1, -1} }

// A source is one argument as it was typed.
type source struct {
	subject string // how a message starts: "The row has"
	input   string
	limit   int64 // the most dominoes, nodes or cents
}

// A span is a part of a source after folding. It remembers where it lies, so
// that an error can point at what the person typed. The zero span is absent.
type span struct {
	text string
	at   int // offset into the folded source
	src  *source
}

func open(subject, input string, limit int64) span {
	return span{text: foldAll(input), src: &source{subject, input, limit}}
}

func (s span) present() bool           { return s.src != nil }
func (s span) slice(from, to int) span { return span{s.text[from:to], s.at + from, s.src} }

func (s span) from(i int) span { return s.slice(i, len(s.text)) }

func (s span) upTo(i int) span { return s.slice(0, i) }

// before and after return what s holds on either side of one of its parts.
func (s span) before(part span) span { return s.upTo(part.at - s.at) }

func (s span) after(part span) span { return s.from(part.at - s.at + len(part.text)) }

const (
	blanks = " \t\n"
	digits = "0123456789"
)

func isBlank(c byte) bool  { return c == ' ' || c == '\t' || c == '\n' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isAlnum(c byte) bool  { return isLetter(c) || isDigit(c) }

// only reports whether text has no character outside set.
func only(text, set string) bool { return strings.TrimLeft(text, set) == "" }

// has reports whether s has a byte at i, and it is one of set.
func (s span) has(i int, set string) bool {
	return 0 <= i && i < len(s.text) && strings.IndexByte(set, s.text[i]) >= 0
}

func (s span) endsIn(set string) bool { return s.has(len(s.text)-1, set) }

func (s span) holds(set string) bool { return strings.ContainsAny(s.text, set) }

func (s span) trimLeft(set string) span {
	return s.from(len(s.text) - len(strings.TrimLeft(s.text, set)))
}

func (s span) trimRight(set string) span { return s.upTo(len(strings.TrimRight(s.text, set))) }

func (s span) trim() span {
	from, to := 0, len(s.text)
	for from < to && isBlank(s.text[from]) {
		from++
	}
	for from < to && isBlank(s.text[to-1]) {
		to--
	}
	return s.slice(from, to)
}

func (s span) blank() bool { return s.trim().text == "" }

// tidy trims blanks, and the commas and semicolons that trail a pasted value.
func (s span) tidy() span { return s.trim().trimRight(blanks + ",;") }

// withoutFullStop trims the full stop of a sentence, but not an ellipsis.
func (s span) withoutFullStop() span {
	if trimmed := s.trimRight("."); len(trimmed.text) == len(s.text)-1 && trimmed.text != "" {
		return trimmed
	}
	return s
}

// char returns the character at byte i, or nothing at the end.
func (s span) char(i int) span {
	_, size := utf8.DecodeRuneInString(s.text[i:])
	return s.slice(i, i+size)
}

// cut splits s around the first separator. Without one, the second part is empty.
func (s span) cut(separator string) (first, rest span) {
	if i := strings.Index(s.text, separator); i >= 0 {
		return s.upTo(i), s.from(i + len(separator))
	}
	return s, s.from(len(s.text))
}

// split cuts a short text at every separator.
func (s span) split(separator string) (parts []span) {
	for part := range strings.SplitSeq(s.text, separator) {
		parts = append(parts, s.upTo(len(part)))
		s = s.from(min(len(part)+len(separator), len(s.text)))
	}
	return parts
}

// cutWord returns the first run of s that has no blank, and what follows it.
func (s span) cutWord() (word, rest span) {
	s = s.trim()
	end := 0
	for end < len(s.text) && !isBlank(s.text[end]) {
		end++
	}
	return s.upTo(end), s.from(end)
}

// is reports whether s is one of the lower-case words of a list, in any letter case.
func (s span) is(list string) bool {
	for start, end := 0, 0; start < len(list); start = end + 1 {
		for end = start; end < len(list) && list[end] != ' '; {
			end++
		}
		if end-start == len(s.text) && list[start:end] == lower(s.text) {
			return true
		}
	}
	return false
}

func (s span) isNull() bool { return s.has(0, "nNuU") && s.is("null none nil nullptr undefined") }

// lower changes ASCII letters only, so that offsets stay the same.
func lower(text string) string {
	b := []byte(text)
	for i, c := range b {
		if isLetter(c) {
			b[i] = c | 0x20
		}
	}
	return string(b)
}

// fail returns an error that points at s.
func (s span) fail(why, message string) *Error {
	start, end := unfold(s.src.input, s.at, s.at+len(s.text))
	return &Error{Reason: why, Message: message, Start: start, End: end}
}

// unexpected returns the error "The row has "X" at character 4" with the given ending.
func (s span) unexpected(why, ending string) error { return s.found(why, "", ending) }

// found is unexpected with a description in place of the quotation.
func (s span) found(why, what, ending string) error {
	e := s.fail(why, "")
	if what == "" {
		what = quoted(s.src.input[e.Start:e.End])
	}
	before := s.src.input[:e.Start]
	lineStart := strings.LastIndexByte(before, '\n') + 1
	place := "character " + strconv.Itoa(utf8.RuneCountInString(before[lineStart:])+1)
	if lineStart > 0 {
		place = "line " + strconv.Itoa(strings.Count(before, "\n")+1) + ", " + place
	}
	e.Message = s.src.subject + " " + what + " at " + place + ending
	return e
}

// quote returns what was typed for s, in quotes. It folds the source again, so it is for errors only.
func (s span) quote() string {
	e := s.fail("", "")
	return quoted(s.src.input[e.Start:e.End])
}

func quoted(typed string) string {
	const longest = 30
	count := 0
	for i := range typed {
		if count++; count > longest {
			typed = typed[:i] + "…"
			break
		}
	}
	if strconv.CanBackquote(typed) && strings.Contains(typed, `"`) {
		return "'" + typed + "'"
	}
	return strconv.Quote(typed)
}
