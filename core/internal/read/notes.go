package read

import (
	"slices"
	"strings"
	"unicode"

	"topple/core/internal/reason"
)

// This file looks through notes: the labels, comments and answers around a value.

const (
	inComment  = ", in a comment, which could be part of the input; move it into the value, or leave it out."
	afterValue = ", after the value; give one input, and nothing else."
)

// terms cuts a note into words, numbers and signs: "priceInUSD: 5€" is price, In, USD, 5 and €.
// Digits that end a name, as in list1, belong to no term.
func terms(s span) (found []span) {
	isUpper := func(i int) bool { return i < len(s.text) && isLetter(s.text[i]) && s.text[i] < 'a' }
	isLower := func(i int) bool { return i < len(s.text) && isLetter(s.text[i]) && s.text[i] >= 'a' }
	for start, end := 0, 0; start < len(s.text); start = end {
		end = start + len(s.char(start).text)
		switch c := s.text[start]; {
		case isLetter(c):
			for isLower(end) || isUpper(end) && isUpper(end-1) && !isLower(end+1) {
				end++
			}
		case isDigit(c) || c == '-' && s.has(end, digits) && (start == 0 || !isAlnum(s.text[start-1])):
			for s.has(end, digits) || s.has(end, ".-:/") && s.has(end+1, digits) {
				end++
			}
			if start > 0 && isLetter(s.text[start-1]) {
				continue
			}
		case c == '-' && s.has(end, ">"):
			end++
		case c < 0x80 && (c != '$' || isLower(end) || isUpper(end)): // "$amount" is a name
			continue
		}
		found = append(found, s.slice(start, end))
	}
	return found
}

// mentions returns the first term of a note that is one of the words.
func mentions(note span, list string) span {
	for _, term := range terms(note) {
		if term.is(list) {
			return term
		}
	}
	return span{}
}

// neighbours returns the terms on either side of one, which are absent at the ends.
func neighbours(all []span, i int) (before, after span) {
	if i > 0 {
		before = all[i-1]
	}
	if i+1 < len(all) {
		after = all[i+1]
	}
	return before, after
}

func (s span) isNumber() bool {
	return s.endsIn(digits) && only(strings.TrimPrefix(s.text, "-"), digits+".") && strings.Count(s.text, ".") < 2
}

// numbersIn returns the numbers of a note that could be data: not a date, "Example 2" or "4 nodes".
func numbersIn(note span) (numbers []span) {
	all := terms(note)
	for i, term := range all {
		before, after := neighbours(all, i)
		if term.isNumber() && !before.is("example case test problem exercise question leetcode code pset board list set row") &&
			!after.is("node nodes item items values elements coin coins "+coinNames) {
			numbers = append(numbers, term)
		}
	}
	return numbers
}

func isProse(note span) bool { return strings.ContainsFunc(note.text, unicode.IsLetter) }

// An alphabet is the marks of a puzzle, in both cases: those that are letters, and those that fill the places between.
type alphabet struct{ letters, fillers string }

// spells reports whether one word of a note is more likely marks than language.
func (a alphabet) spells(word string) bool {
	marks, others := 0, ""
	for _, r := range word {
		if strings.ContainsRune(a.letters+a.fillers, r) {
			marks++
		} else if len(others) < 20 {
			others += string(r)
		}
	}
	isLanguage := others != "" && strings.ContainsAny(word, "aeiouy")
	hasGap := strings.Contains(strings.TrimRight(word, "."), "..")
	return hasGap || !isLanguage && 2*marks >= len(word) && (strings.ContainsAny(word, a.letters) || strings.HasPrefix(word, ".."))
}

// marksIn returns the first word of a note that could be marks. One letter
// is a name or a part of a sentence, as in "X wins", unless the note is only marks.
func (a alphabet) marksIn(note span) span {
	var parts []span
	for start, end := 0, 0; start < len(note.text); start = end + 1 {
		for end = start; end < len(note.text) && (isAlnum(note.text[end]) || note.has(end, a.fillers)); {
			end++
		}
		if end > start {
			parts = append(parts, note.slice(start, end))
		}
	}
	hasWords := slices.ContainsFunc(parts, func(word span) bool { return !only(word.text, a.letters+a.fillers) })
	for _, word := range parts {
		if a.spells(word.text) && (!hasWords || len(word.withoutFullStop().text) > 1) {
			return word
		}
	}
	return span{}
}

// isValue is a form's test of a label. Before a literal, `X =` and `xs =` can only be names.
func (a alphabet) isValue(label, rest span) bool {
	name := label.trimRight(digits)
	isName := len(name.text) == 1 || name.text == lower(name.text) && !strings.Contains(name.text, "..")
	return a.marksIn(name).present() && (!isName || !rest.trim().startsLiteral())
}

// value returns the one value of a text whose notes hold no marks.
func (a alphabet) value(s span, calls string) (span, error) {
	p, err := form{calls: calls, isValue: a.isValue}.unwrap(s)
	if err != nil {
		return s, err
	}
	for _, comment := range p.comments {
		if marks := a.marksIn(comment); marks.present() {
			return s, marks.unexpected(reason.Ambiguous, inComment)
		}
	}
	f, err := p.fields[0], p.atMost(1)
	if value := f.value.tidy(); err == nil && value.startsLiteral() { // such as "R.L" → "R.L"
		if _, rest, _ := value.cutLiteral(); strings.HasPrefix(rest.text, "->") || strings.HasPrefix(rest.text, "=") {
			err = rest.unexpected(reason.ExtraText, afterValue)
		}
	}
	return f.value, err
}
