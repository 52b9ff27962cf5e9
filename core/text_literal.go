package core

import "strings"

// This file reads the brackets, quotes and separators that the literals of
// JSON, JavaScript, Python and their kin have in common. Nothing here recurses.

const (
	quotes   = "\"'`"
	openers  = "[{("
	closers  = "]})"
	maxDepth = 4
)

func (s span) startsLiteral() bool { return s.text != "" && only(s.text[:1], openers+quotes) }

// inside returns what lies between a prefix and a suffix, if s has both.
func (s span) inside(prefix, suffix string) (span, bool) {
	if len(s.text) < len(prefix)+len(suffix) || !strings.HasPrefix(s.text, prefix) || !strings.HasSuffix(s.text, suffix) {
		return s, false
	}
	return s.slice(len(prefix), len(s.text)-len(suffix)), true
}

// unquote returns the contents of s if it is one quoted string, and else s.
func (s span) unquote() span {
	if s.text != "" && isQuote(s.text[0]) && s.closingQuote(0) == len(s.text)-1 {
		return s.slice(1, len(s.text)-1)
	}
	return s
}

// unbracket returns the contents of s if it is one pair of brackets.
func (s span) unbracket() (span, bool) {
	if s.text != "" && isOpener(s.text[0]) {
		if end, err := s.closingBracket(0); err == nil && end == len(s.text)-1 {
			return s.slice(1, end), true
		}
	}
	return s, false
}

func isQuote(c byte) bool  { return c == '"' || c == '\'' || c == '`' }
func isOpener(c byte) bool { return c == '[' || c == '{' || c == '(' }
func isCloser(c byte) bool { return c == ']' || c == '}' || c == ')' }

// opensQuote tells a quotation mark from the apostrophe in O'Brien or 1'000.
func (s span) opensQuote(i int) bool {
	return isQuote(s.text[i]) && (i == 0 || !isLetter(s.text[i-1]) && !isDigit(s.text[i-1]))
}

// closingQuote returns the index of the quote that matches the one at i, or -1.
func (s span) closingQuote(i int) int {
	for j := i + 1; j < len(s.text); j++ {
		switch s.text[j] {
		case s.text[i]:
			return j
		case '\\':
			j++
		}
	}
	return -1
}

// closingBracket returns the index that closes the bracket or quote at start.
func (s span) closingBracket(start int) (int, error) {
	var opened [maxDepth]int
	depth := 0
	for i := start; i < len(s.text); i++ {
		switch c := s.text[i]; {
		case s.opensQuote(i):
			end := s.closingQuote(i)
			if end < 0 {
				return 0, s.char(i).found("a quote", " that is never closed.")
			}
			i = end
		case isOpener(c) && depth == maxDepth:
			return 0, s.char(i).unexpected(", which is nested too deeply; the limit is " + counted(maxDepth, "bracket") + ".")
		case isOpener(c):
			opened[depth], depth = i, depth+1
		case isCloser(c):
			if depth--; depth < 0 || strings.IndexByte(closers, c) != strings.IndexByte(openers, s.text[opened[depth]]) {
				return 0, s.char(i).unexpected(", which matches no opening bracket.")
			}
		}
		if depth == 0 {
			return i, nil
		}
	}
	return 0, s.char(opened[depth-1]).unexpected(" that is never closed.")
}

// index returns the first i outside brackets and quotes where match is true, or len(s.text).
func (s span) index(match func(i int) bool) (int, error) {
	for i := 0; i < len(s.text); i++ {
		if match(i) {
			return i, nil
		}
		if c := s.text[i]; isOpener(c) || isCloser(c) || s.opensQuote(i) {
			var err error
			if i, err = s.closingBracket(i); err != nil {
				return 0, err
			}
		}
	}
	return len(s.text), nil
}

// eachItem visits the trimmed items of a list. Two hard separators in a row
// have an empty item between them; soft ones may repeat.
func (s span) eachItem(hard, soft string, visit func(item span) error) error {
	var isSeparator [256]bool
	for _, c := range []byte(hard + soft) {
		isSeparator[c] = true
	}
	for awaited := true; s.text != ""; {
		end, err := s.index(func(i int) bool {
			return isSeparator[s.text[i]] || i > 0 && isOpener(s.text[i]) && isCloser(s.text[i-1])
		})
		if err != nil {
			return err
		}
		item := s.upTo(end).trim()
		isHard := end < len(s.text) && strings.IndexByte(hard, s.text[end]) >= 0
		if item.text != "" || isHard && awaited {
			if err := visit(item); err != nil {
				return err
			}
			awaited = false
		}
		awaited = awaited || isHard
		if end < len(s.text) && isSeparator[s.text[end]] {
			end++
		}
		s = s.from(end)
	}
	return nil
}

// items returns the items of a short literal.
func (s span) items() (items []span, err error) {
	err = s.eachItem(",;", blanks, func(item span) error {
		items = append(items, item)
		return nil
	})
	return items, err
}
