package core

import "strings"

// A listBuilder collects the values of a written list.
type listBuilder struct {
	values     strings.Builder
	count      int
	endsInNull bool
}

func (b *listBuilder) read(s span, hasPos bool) error {
	s, bracketed := s.unbracket()
	s = s.tidy()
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

// checkLastValue refuses a last value that could be something other than a node.
func checkLastValue(s span) error {
	start := strings.LastIndexAny(s.text, blanks+",;") + 1
	last, before := s.from(start), s.upTo(start).trimRight(" \t")
	if last.isNull() {
		return last.unexpected(", which could be a node or the end of the list; leave it out, or put the values in brackets.")
	}
	if lines := before.trim().text; strings.HasSuffix(before.text, "\n") && only(last.text, digits+"-") &&
		strings.ContainsAny(lines, ",; \t") && !strings.Contains(lines, "\n") && !strings.HasSuffix(lines, ",") {
		return last.unexpected(" on a line of its own, which could be a node or the pos; " + posHint)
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
		case isLast && !hasPos && b.has(value.text):
			return value.unexpected(" again, which could be a new node or a link back; end the list with \"-> null\", or " + posHint)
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
		return refuse(ErrTooLarge, "list", "The list is longer than the limit of "+grouped(MaxNodes)+" nodes.")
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
		case c == '\'' && !s.opensQuote(i):
		case !isLetter(c) && !isDigit(c) && c < 0x80 && !only(s.text[i:i+1], "_+-#$%*"):
			return false
		}
	}
	return dots < 2 && !only(s.text, "-.")
}
