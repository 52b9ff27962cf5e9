package core

import "strings"

// A listBuilder collects the values of a written list.
type listBuilder struct {
	values     strings.Builder
	count      int
	endsInNull bool
}

func (b *listBuilder) read(s span, hasPos bool) error {
	if strings.ContainsAny(s.unquote().text, ",>[") { // a whole list in quotes, not one value
		s = s.unquote().tidy()
	}
	s, bracketed := s.unbracket()
	s = s.tidy()
	if countValues(s) > MaxNodes {
		return tooManyNodes()
	}
	if strings.Contains(s.text, ">") {
		first, err := nextArrow(s)
		if err != nil {
			return err
		}
		if first < len(s.text) {
			return b.readChain(s, hasPos)
		}
	}
	if !bracketed && s.isNull() {
		return nil
	}
	if bracketed {
		return b.readItems(s, ",;", "\t\n", true)
	}
	if inner, ok := s.inside("|", "|"); ok { // a table row, or a Markdown table of one row
		if line, rule, _ := strings.Cut(inner.text, "\n"); only(rule, "|-: ") {
			return inner.upTo(len(line)).eachItem("|", "", b.add)
		}
	}
	if !hasPos {
		if err := checkLastValue(s); err != nil {
			return err
		}
	}
	return b.readItems(s, ",;\t", "\n", hasPos)
}

func tooManyNodes() error {
	return refuse(ErrTooLarge, "list", "The list is longer than the limit of "+grouped(MaxNodes)+" nodes.")
}

// countValues is a quick count, never too high, that spares reading a list far too long.
func countValues(s span) (count int) {
	if len(s.text) < 2*MaxNodes || strings.ContainsAny(s.text, quotes) {
		return 0
	}
	for i, startsValue := 0, true; i < len(s.text); i++ {
		c := s.text[i]
		if startsValue && (isDigit(c) || isLetter(c)) {
			count++
		}
		startsValue = c <= ' ' || c == ',' || c == ';' || c == '>'
	}
	if s.upTo(4).is("head") {
		count--
	}
	if s.from(strings.LastIndexAny(s.text, blanks+">") + 1).isNull() {
		count--
	}
	return count
}

// checkLastValue refuses a last value that could be something other than a node.
func checkLastValue(s span) error {
	start := strings.LastIndexAny(s.text, blanks+",;") + 1
	last, before := s.from(start), s.upTo(start).trimRight(" ")
	if last.isNull() {
		return last.unexpected(", which could be a node or the end of the list; leave it out, or put the values in brackets.")
	}
	if before.text == "" || !only(last.text, digits+"-") {
		return nil
	}
	// A last number that is set apart in another way than the rest may be the pos.
	separator, rest := before.text[len(before.text)-1:], before.trimRight(blanks+";").text
	line := rest[strings.LastIndexByte(rest, '\n')+1:]
	if only(separator, "\n\t;") && !strings.Contains(line, separator) && strings.ContainsAny(line, ",; \t") && !strings.HasSuffix(line, ",") {
		return last.unexpected(", set apart, which could be a node or the pos; " + posHint)
	}
	return nil
}

// readItems reads separated values. Spaces separate only where nothing else does.
func (b *listBuilder) readItems(s span, hard, soft string, surelyList bool) error {
	if strings.ContainsAny(s.text, hard) {
		return s.eachItem(hard, soft, b.add)
	}
	surelyList = surelyList || strings.Contains(s.text, "\n") && !strings.Contains(s.text, " ")
	return s.eachItem("", blanks, func(item span) error {
		if !surelyList && len(item.char(0).text) < len(item.text) && !only(item.text, digits+"+-.") && !isQuote(item.text[0]) {
			return item.unexpected(`, which does not look like a list; write its values in brackets, as in "[3, 2, 0], pos = 1".`)
		}
		return b.add(item)
	})
}

// readChain reads values with arrows between them.
func (b *listBuilder) readChain(s span, hasPos bool) error {
	for first := true; ; first = false {
		end, err := nextArrow(s)
		if err != nil {
			return err
		}
		value, _ := s.upTo(end).trim().unbracket()
		value = value.trim()
		isLast := end == len(s.text)
		switch {
		case value.isNull() || value.is("∅"):
			if b.endsInNull = true; isLast {
				return nil
			}
			return value.unexpected(", but nothing can follow the end of a list.")
		case first && value.is("head"):
		case isLast && !hasPos && (b.has(value.text) || value.is("head", "start", "loop", "cycle", "back")):
			return value.unexpected(", which could be a new node or a link back; end the list with \"-> null\", or " + posHint)
		default:
			if err := b.add(value); err != nil || isLast {
				return err
			}
		}
		s = s.from(end + arrowAt(s.text, end))
	}
}

func nextArrow(s span) (int, error) {
	return s.index(func(i int) bool { return arrowAt(s.text, i) > 0 })
}

// arrowAt returns the length of the arrow that starts at byte i, or 0.
func arrowAt(text string, i int) int {
	if c := text[i]; c == '-' || c == '=' {
		for _, arrow := range [...]string{"->", "=>", "-->", "==>", "--->"} {
			if strings.HasPrefix(text[i:], arrow) {
				return len(arrow)
			}
		}
	}
	return 0
}

func (b *listBuilder) has(value string) bool {
	return strings.HasPrefix(b.values.String(), value+"\n") || strings.Contains(b.values.String(), "\n"+value+"\n")
}

func (b *listBuilder) add(value span) error {
	if b.count == MaxNodes {
		return tooManyNodes()
	}
	if value.text == "" {
		return value.found("no value", ", where node "+grouped(b.count+1)+" should be; give it one, or remove the extra separator.")
	}
	if !isOneValue(value) {
		return value.unexpected(", which is not one value; put commas between nodes, quote a value with spaces or signs, and " + posHint)
	}
	b.values.WriteString(value.text)
	b.values.WriteByte('\n')
	b.count++
	return nil
}

// isOneValue accepts a number, a word or a quoted string.
func isOneValue(s span) bool {
	if s.unquote() != s {
		return !strings.Contains(s.text, "\n")
	}
	dots := 0
	for i := range len(s.text) {
		switch c := s.text[i]; {
		case c == '.':
			dots++
		case c == '-' && i > 0 && isDigit(s.text[i-1]): // "1-2-3" is a chain, or a date
			return false
		case c == 0xe2 && i+1 < len(s.text) && (s.text[i+1] == 0x86 || s.text[i+1] == 0x87): // the arrows that do not point on
			return false
		case c == '\'' && !s.opensQuote(i):
		case !isLetter(c) && !isDigit(c) && c < 0x80 && !only(s.text[i:i+1], "_+-#$%*"):
			return false
		}
	}
	return dots < 2 && !only(s.text, "-.")
}
