package core

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	// MaxText is the most bytes that [ReadRow] and [ReadList] read.
	MaxText = 64_000_000
	// MaxShortText is the most bytes that the other readers read.
	MaxShortText = 100_000
)

// A source is one argument as it was typed.
type source struct{ argument, input string }

// A span is a part of a source after folding. It remembers where it lies, so
// that an error can point at what the person typed.
type span struct {
	text string
	at   int // offset into the folded source
	src  *source
}

// open folds input and returns all of it.
func open(argument, input string, limit int) (span, error) {
	if len(input) > limit {
		return span{}, refuse(ErrTooLarge, argument,
			"The text of the "+argument+" is longer than the limit of "+grouped(limit)+" bytes.")
	}
	return span{text: foldAll(input), src: &source{argument, input}}, nil
}

func (s span) slice(from, to int) span { return span{s.text[from:to], s.at + from, s.src} }
func (s span) from(i int) span         { return s.slice(i, len(s.text)) }
func (s span) upTo(i int) span         { return s.slice(0, i) }

const blanks = " \t\n"

func (s span) trimLeft(set string) span {
	return s.from(len(s.text) - len(strings.TrimLeft(s.text, set)))
}
func (s span) trimRight(set string) span { return s.upTo(len(strings.TrimRight(s.text, set))) }
func (s span) trim() span                { return s.trimLeft(blanks).trimRight(blanks) }
func (s span) blank() bool               { return s.trimLeft(blanks).text == "" }

// tidy trims blanks, and the commas and semicolons that trail a pasted value.
func (s span) tidy() span { return s.trimLeft(blanks).trimRight(blanks + ",;") }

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

// split cuts s at every separator.
func (s span) split(separator string) []span {
	var parts []span
	for {
		i := strings.Index(s.text, separator)
		if i < 0 {
			return append(parts, s)
		}
		parts, s = append(parts, s.upTo(i)), s.from(i+len(separator))
	}
}

// words cuts s at blanks.
func (s span) words() (words []span) {
	for s = s.trim(); s.text != ""; s = s.trimLeft(blanks) {
		end := strings.IndexAny(s.text, blanks)
		if end < 0 {
			end = len(s.text)
		}
		words, s = append(words, s.upTo(end)), s.from(end)
	}
	return words
}

// is reports whether s is one of the lower-case words, in any letter case.
func (s span) is(words ...string) bool {
	for _, word := range words {
		if len(word) == len(s.text) && word == lower(s.text) {
			return true
		}
	}
	return false
}

func (s span) isNull() bool { return s.is("null", "none", "nil", "nullptr", "undefined") }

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

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }

const digits = "0123456789"

// only reports whether text has no character outside set.
func only(text, set string) bool { return strings.TrimLeft(text, set) == "" }

// fail returns an invalid-input error that points at s.
func (s span) fail(message string) error { return s.failAs(ErrInvalidInput, message) }

func (s span) failAs(kind error, message string) error {
	start, end := unfold(s.src.input, s.at, s.at+len(s.text))
	return &Error{Err: kind, Argument: s.src.argument, Message: message, Input: s.src.input, Start: start, End: end}
}

// unexpected returns the error "The row has "X" at character 4" with the given ending.
func (s span) unexpected(ending string) error { return s.found(s.quote(), ending) }

// found is unexpected with a description in place of the quotation.
func (s span) found(what, ending string) error {
	verb := " has "
	if s.src.argument == "coins" {
		verb = " have "
	}
	return s.fail("The " + s.src.argument + verb + what + " at " + s.place() + ending)
}

// quote returns what was typed for s in quotes, cut short if it is long.
func (s span) quote() string {
	const longest = 30
	start, end := unfold(s.src.input, s.at, s.at+len(s.text))
	typed, count := s.src.input[start:end], 0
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

// place names where s starts: "character 4", or "line 2, character 1".
func (s span) place() string {
	start, _ := unfold(s.src.input, s.at, s.at)
	before := s.src.input[:start]
	lineStart := strings.LastIndexByte(before, '\n') + 1
	place := "character " + strconv.Itoa(utf8.RuneCountInString(before[lineStart:])+1)
	if lineStart > 0 {
		place = "line " + strconv.Itoa(strings.Count(before, "\n")+1) + ", " + place
	}
	return place
}
