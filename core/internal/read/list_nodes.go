package read

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"topple/core/internal/reason"
	"topple/core/internal/words"
)

// A listBuilder collects the values of a written list.
type listBuilder struct {
	limit      int
	hasPos     bool
	values     []byte // as long as the text. Appending would store a pointer, which is slow while Go is collecting
	size       int    // how much of it is used
	count      int
	endsInNull bool
}

func (b *listBuilder) read(s span) error {
	if s = s.tidy(); s.isQuoted() && s.holds(",>[") { // a whole list in quotes, not one value
		s = s.unquote().tidy()
	}
	if len(s.text) > 2*b.limit && countValues(s) > b.limit {
		return b.tooMany()
	}
	s, bracketed := s.unbracket()
	s = s.tidy()
	b.values = make([]byte, len(s.text)+1)
	if strings.Contains(s.text, ">") {
		if first, err := nextArrow(s, 0); err != nil || first < len(s.text) {
			return firstError(err, b.readChain(s))
		}
	}
	if bracketed {
		return b.readItems(s, ",;", "\t\n", true)
	}
	if s.isNull() {
		return nil
	}
	if title, data, ok := s.markdown(func(span) bool { return true }); ok {
		if !title.present() && !data[1].blank() {
			return data[1].trim().unexpected(reason.Ambiguous, ", under a header that could be names or nodes; "+posHint)
		}
		s = data[0].trim()
	}
	if s.has(0, "|") && !s.holds("\n") {
		return eachCell([]span{s.trimRight("| ")}, b.add)
	}
	if !b.hasPos {
		if err := checkLastValue(s); err != nil {
			return err
		}
	}
	isSeveral := func(line span) bool {
		end, err := line.find(0, &gaps)
		return err == nil && end < len(line.text)
	}
	if err := s.checkOneSeries(isSeveral, posHint); err != nil {
		return err
	}
	return b.readItems(s, ",;\t", "\n", b.hasPos || s.holds("\n"))
}

func (b *listBuilder) written() string { return string(b.values[:b.size]) }

func (b *listBuilder) tooMany() error {
	return tooLarge("The list is longer than the limit of " + words.Grouped(b.limit) + " nodes.")
}

// countValues is a quick count, never too high, that spares reading a list far too long.
func countValues(s span) (count int) {
	for text, i, startsValue := s.text, 0, true; i < len(text); i++ {
		switch c := text[i]; {
		case c <= ' ' || c == ',' || c == ';' || c == '>' || c == '|':
			startsValue = true
		case !startsValue:
		case structure[c] == quote:
			if i = closingQuote(text, i); i < 0 {
				return 0
			}
			fallthrough
		case isAlnum(c) || c >= utf8.RuneSelf:
			count, startsValue = count+1, false
		}
	}
	if strings.Contains(lower(s.text[:8]), "head") {
		count--
	}
	if last := s.trimRight(closers); last.from(strings.LastIndexAny(last.text, blanks+">") + 1).isEnd() {
		count--
	}
	return count
}

func (s span) isEnd() bool { return s.isNull() || s.text == "∅" }

// checkLastValue refuses a last value that could be something other than a node.
func checkLastValue(s span) error {
	start := strings.LastIndexAny(s.text, blanks+",;") + 1
	last, before := s.from(start), s.upTo(start).trimRight(" ")
	if last.isNull() {
		return last.unexpected(reason.Ambiguous, ", which could be a node or the end of the list; leave it out, or put the values in brackets.")
	}
	// A last number that is set apart in another way than the rest may be the pos.
	rest := before.trimRight(blanks + ";")
	line := rest.from(strings.LastIndexByte(rest.text, '\n') + 1)
	setApart := before.endsIn("\n\t;") && !line.holds(before.text[len(before.text)-1:]) && !line.endsIn(",")
	if last.isNumber() && setApart && line.holds(",; \t") {
		return last.unexpected(reason.Ambiguous, ", set apart, which could be a node or the pos; "+posHint)
	}
	return nil
}

// readItems reads separated values. Spaces separate only where nothing else does,
// and then the values must be of one kind, or some could be arrows or a heading.
func (b *listBuilder) readItems(s span, hard, soft string, surelyList bool) error {
	if s.holds(hard) {
		return b.addPlain(s).eachItem(hard, soft, b.add)
	}
	var first valueKind
	return s.eachItem("", blanks, func(item span) error {
		kind := kindOf(item)
		if b.count == 0 {
			first = kind
		}
		switch {
		case !surelyList && kind != quotedValue && len(item.char(0).text) < len(item.text) && !only(item.text, digits+"+-."):
			return item.unexpected(reason.Malformed, `, which does not look like a list; write its values in brackets, as in "[3, 2, 0], pos = 1".`)
		case kind != first:
			return item.unexpected(reason.Ambiguous, `, which is unlike the first value, so it may not be a node; put commas or "->" between nodes.`)
		}
		return b.add(item)
	})
}

// addPlain adds the leading values that are only letters and digits before a comma, in one
// tight loop, and returns the rest. Most long lists are all of that form.
func (b *listBuilder) addPlain(s span) span {
	text, values, start, kept := s.text, b.values[:b.size], 0, b.size
	for i := 0; i < len(text) && b.count < b.limit; i++ {
		switch c := text[i]; {
		case isAlnum(c):
			values = append(values, c)
		case c == ',' && i > start:
			values = append(values, '\n')
			b.count, start, kept = b.count+1, i+1, len(values)
		case c == ' ' && i == start:
			start++
		default:
			text = ""
		}
	}
	b.size = kept
	return s.from(start)
}

type valueKind int

const (
	numberValue valueKind = iota
	wordValue
	quotedValue
	symbolValue
)

func kindOf(value span) valueKind {
	first, _ := utf8.DecodeRuneInString(value.text)
	switch {
	case isDigit(value.text[0]) || value.has(1, digits) && value.has(0, "+-."):
		return numberValue
	case structure[value.text[0]] == quote:
		return quotedValue
	case unicode.IsLetter(first):
		return wordValue
	default:
		return symbolValue
	}
}

// readChain reads values with arrows between them.
func (b *listBuilder) readChain(s span) error {
	for start := 0; ; {
		end, err := nextArrow(s, start)
		if err != nil {
			return err
		}
		value, _ := s.slice(start, end).trim().unbracket()
		value = value.trim()
		switch isLast := end == len(s.text); {
		case value.isEnd():
			if b.endsInNull = true; isLast {
				return nil
			}
			return value.unexpected(reason.ExtraText, ", but nothing can follow the end of a list.")
		case start == 0 && value.is("head"):
		case isLast && !b.hasPos && (strings.Contains("\n"+b.written(), "\n"+value.text+"\n") || value.is("head start loop cycle back")):
			return value.unexpected(reason.Ambiguous, `, which could be a new node or a link back; end the list with "-> null", or `+posHint)
		default:
			if err := b.add(value); err != nil || isLast {
				return err
			}
		}
		start = end + arrowAt(s.text, end)
	}
}

var shafts, gaps = stopsAt("-="), stopsAt(blanks + ",;")

func nextArrow(s span, i int) (_ int, err error) {
	for ; ; i++ {
		if i, err = s.find(i, &shafts); err != nil || i == len(s.text) || arrowAt(s.text, i) > 0 {
			return i, err
		}
	}
}

// arrowAt returns the length of the arrow that starts at byte i, or 0: up to three dashes or equals signs, and a head.
func arrowAt(text string, i int) int {
	for end := i + 1; end <= i+3 && end < len(text) && text[end-1] == text[i] && shafts[text[i]] == wanted; end++ {
		if text[end] == '>' {
			return end + 1 - i
		}
	}
	return 0
}

func (b *listBuilder) add(value span) error {
	switch {
	case b.count == b.limit:
		return b.tooMany()
	case value.text == "":
		return value.found(reason.Empty, "no value", ", where node "+words.Grouped(b.count)+" should be; give it one, or remove the extra separator.")
	case !isOneValue(value):
		return value.unexpected(reason.Malformed, ", which is not one value; put commas between nodes, quote a value with spaces or signs, and "+posHint)
	}
	b.size += copy(b.values[b.size:], value.text)
	b.values[b.size] = '\n'
	b.size, b.count = b.size+1, b.count+1
	return nil
}

// isOneValue accepts a number, a word, a symbol or a quoted string.
func isOneValue(s span) bool {
	alnums := 0
	for alnums < len(s.text) && isAlnum(s.text[alnums]) {
		alnums++
	}
	if alnums == len(s.text) || s.isQuoted() {
		return alnums > 0 || strings.IndexByte(s.text, '\n') < 0
	}
	dots, plain, joined := 0, false, false
	for i, r := range s.text {
		switch {
		case r < utf8.RuneSelf && isAlnum(byte(r)):
			if plain = true; joined { // "1➤2" is a chain
				return false
			}
		case r == '.':
			dots++
		case r == '-' && s.has(i-1, digits): // "1-2-3" is a chain, or a date
			return false
		case '←' <= r && r <= '⇿': // the arrows that do not point on
			return false
		case r >= utf8.RuneSelf:
			joined = joined || plain && !unicode.IsLetter(r) && !unicode.IsMark(r) && r != '°'
		case r == '\'' && i > 0 && isAlnum(s.text[i-1]):
		case !s.has(i, "_+-#$%*"):
			return false
		}
	}
	return dots < 2 && (plain || !only(s.text, "-."))
}
