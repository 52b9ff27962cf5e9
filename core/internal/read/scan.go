package read

import (
	"strings"

	"topple/core/internal/reason"
	"topple/core/internal/words"
)

// This file reads the brackets, quotes and separators that the literals of
// JSON, JavaScript, Python and their kin have in common. Nothing here recurses.

const (
	quotes   = "\"'`"
	openers  = "[{("
	closers  = "]})"
	maxDepth = 8
)

// A stops table tells the scanner what each byte is to it. It passes over the rest in one tight loop.
type stops [256]byte

const (
	wanted = 1 + iota
	quote
	opener
	closer
)

func stopsAt(set string) (table stops) {
	for kind, members := range [...]string{wanted: set, quote: quotes, opener: openers, closer: closers} {
		for i := range len(members) {
			table[members[i]] = byte(kind)
		}
	}
	return table
}

var structure = stopsAt("")

func (s span) startsLiteral() bool { return s.has(0, openers+quotes) }

// inside returns what lies between a prefix and a suffix, if s has both.
func (s span) inside(prefix, suffix string) (span, bool) {
	if len(s.text) < len(prefix)+len(suffix) || !strings.HasPrefix(s.text, prefix) || !strings.HasSuffix(s.text, suffix) {
		return s, false
	}
	return s.slice(len(prefix), len(s.text)-len(suffix)), true
}

// isQuoted reports whether s is one quoted string.
func (s span) isQuoted() bool {
	return s.text != "" && structure[s.text[0]] == quote && closingQuote(s.text, 0) == len(s.text)-1
}

// unquote returns the contents of s if it is one quoted string, and else s.
func (s span) unquote() span {
	if s.isQuoted() {
		return s.slice(1, len(s.text)-1)
	}
	return s
}

// unbracket returns the contents of s if it is one pair of brackets.
func (s span) unbracket() (span, bool) {
	if s.text != "" && structure[s.text[0]] == opener && s.endsIn(closers) {
		if end, err := s.closing(0); err == nil && end == len(s.text)-1 {
			return s.slice(1, end), true
		}
	}
	return s, false
}

// closingQuote returns the index of the quote that matches the one at i, or -1.
func closingQuote(text string, i int) int {
	for j := i + 1; j < len(text); j++ {
		switch text[j] {
		case text[i]:
			return j
		case '\\':
			j++
		}
	}
	return -1
}

// closing returns the index that closes the bracket or quote at start.
func (s span) closing(start int) (int, error) {
	var opened [maxDepth]int
	for text, depth, i := s.text, 0, start; ; i++ {
		for i < len(text) && structure[text[i]] == 0 {
			i++
		}
		switch {
		case i == len(text):
			return 0, s.char(opened[depth-1]).unexpected(reason.Malformed, " that is never closed.")
		case structure[text[i]] == quote:
			if i > 0 && isAlnum(text[i-1]) { // the apostrophe in O'Brien or 1'000
				break
			}
			end := closingQuote(text, i)
			if end < 0 {
				return 0, s.char(i).found(reason.Malformed, "a quote", " that is never closed.")
			}
			i = end
		case structure[text[i]] == opener:
			if depth == maxDepth {
				return 0, s.char(i).unexpected(reason.Malformed, ", which is nested too deeply; the limit is "+words.Counted(maxDepth, "bracket")+".")
			}
			opened[depth], depth = i, depth+1
		default:
			if depth--; depth < 0 || strings.IndexByte(closers, text[i]) != strings.IndexByte(openers, text[opened[depth]]) {
				return 0, s.char(i).unexpected(reason.Malformed, ", which matches no opening bracket.")
			}
		}
		if depth == 0 {
			return i, nil
		}
	}
}

// find returns the index of the first wanted byte from i on that is outside brackets and quotes, or len(s.text).
func (s span) find(i int, table *stops) (_ int, err error) {
	for text := s.text; ; i++ {
		for i < len(text) && table[text[i]] == 0 {
			i++
		}
		if i == len(text) || table[text[i]] == wanted {
			return i, nil
		}
		if i, err = s.closing(i); err != nil {
			return 0, err
		}
	}
}

// cutLiteral splits s after the bracket or quote that it starts with, less any separator between the two parts.
func (s span) cutLiteral() (literal, rest span, err error) {
	end, err := s.closing(0)
	return s.upTo(end + 1), s.from(end + 1).trimLeft(blanks + ",;"), err
}

// eachItem visits the trimmed items of a list. Two hard separators in a row
// have an empty item between them; soft ones may repeat.
func (s span) eachItem(hard, soft string, visit func(item span) error) error {
	separators := stopsAt(hard + soft)
	for start, awaited := 0, true; start < len(s.text); {
		end, err := s.find(start, &separators)
		if err != nil {
			return err
		}
		item, isHard := s.slice(start, end).trim(), s.has(end, hard)
		if item.text != "" || isHard && awaited {
			if err := visit(item); err != nil {
				return err
			}
			awaited = false
		}
		start, awaited = end+1, awaited || isHard
	}
	return nil
}

// items returns the items of a short literal, which need nothing between them if they are in brackets: [X][O].
func (s span) items() (items []span, err error) {
	err = s.eachItem(",;", blanks, func(item span) error {
		for item.has(0, openers) {
			first, rest, _ := item.cutLiteral() // eachItem has matched its brackets
			if !rest.has(0, openers) {
				break
			}
			items, item = append(items, first), rest
		}
		items = append(items, item)
		return nil
	})
	return items, err
}
