package core

import (
	"strconv"
	"strings"
)

const posHint = `write each node once and add the index that the last links to, as in "[3, 2, 0], pos = 1".`

// A List is a linked list that was written as text.
type List struct {
	Shape
	values string // each followed by a newline, which costs far less than a string a node
}

// Values returns the nodes' values as they were written, quotes included.
func (l List) Values() []string {
	return strings.Split(l.values, "\n")[:l.Len]
}

// String returns the list in the form "[3, 2, 0], pos = 1".
func (l List) String() string {
	return "[" + strings.Join(l.Values(), ", ") + "], pos = " + strconv.Itoa(l.Entry)
}

// ReadList reads a linked list: its values, in brackets or separated by commas,
// spaces or arrows, and then pos, the index that the last node links back to.
// Without pos, or with -1, the list ends.
//
// Equal values are separate nodes. So a chain of arrows that ends in an earlier
// value has two readings, and is refused unless it ends in null or gives pos.
func ReadList(text string) (List, error) {
	s, err := open("list", text, MaxText)
	if err != nil {
		return List{}, err
	}
	nodes, pos, err := cutPos(s)
	if err != nil {
		return List{}, err
	}
	var b listBuilder
	if err := b.read(nodes, pos.src != nil); err != nil {
		return List{}, err
	}
	l := List{Shape{b.count, -1}, b.values.String()}
	if pos.src == nil || pos.isNull() {
		return l, nil
	}
	l.Entry, err = strconv.Atoi(strings.TrimSuffix(pos.text, ".0"))
	if err != nil || l.Entry < -1 || l.Entry >= l.Len {
		return List{}, pos.fail("The pos of the list is " + pos.quote() + posRange(l.Len))
	}
	if b.endsInNull && l.Entry >= 0 {
		return List{}, pos.fail("The list ends in null, but its pos of " + pos.text + " says that it loops; leave one of them out.")
	}
	return l, nil
}

// cutPos separates the nodes from pos, which has no source if it is absent.
func cutPos(s span) (nodes, pos span, err error) {
	isPos := func(label, _ span) bool {
		words := label.words()
		return len(words) > 0 && words[len(words)-1].trimLeft("(").is("pos", "position")
	}
	s, _ = s.unwrap(isPos)
	s = s.tidy().withoutFullStop().unquote().tidy()
	if inner, ok := s.inside("{", "}"); ok {
		if label, rest, ok := inner.cutLabel(); ok && isPos(label, rest) {
			s = inner.tidy()
		}
	}

	if label, rest, ok := s.cutLabel(); ok && label.is("pos", "position") { // pos comes first
		end := strings.IndexAny(rest.text+" ", blanks+",;")
		nodes, _ = rest.from(end).trimLeft(blanks + ",;").unwrap(isPos)
		return nodes.tidy(), rest.upTo(end), nil
	}

	const longestPos = 200
	tail := s.from(max(0, len(s.text)-longestPos))
	if at := strings.LastIndex(lower(tail.text), "pos"); at >= 0 {
		before, after := s.upTo(tail.at-s.at+at), tail.from(at+len("pos"))
		if strings.HasPrefix(lower(after.text), "ition") {
			after = after.from(len("ition"))
		}
		if value, ok := posValue(before, after); ok {
			return withoutPosLabel(before, after), value, nil
		}
	}

	if s.text != "" && isOpener(s.text[0]) || strings.HasPrefix(s.text, `"[`) { // "[3, 2, 0] 1"
		end, err := s.closingBracket(0)
		if err != nil {
			return s, pos, err
		}
		if rest := s.from(end + 1).trimLeft(blanks + ",;"); rest.text != "" && arrowAt(rest.text, 0) == 0 {
			return s.upTo(end + 1), rest, nil
		}
	}
	return s, pos, nil
}

// posValue returns what follows the word "pos", if that word is a label.
func posValue(before, after span) (span, bool) {
	startsWord := before.text == "" || only(before.text[len(before.text)-1:], blanks+",;()]}"+quotes)
	value := after.trimLeft(quotes).trimLeft(blanks + "=:")
	if strings.HasSuffix(before.text, "(") {
		value = value.trimRight(")")
	}
	sign := strings.ContainsAny(after.text[:len(after.text)-len(after.trimLeft(quotes+blanks+"=:").text)], "=:")
	isNumber := value.text != "" && only(value.text, digits+"-")
	return value.trim().unquote(), startsWord && (sign || isNumber) && !strings.ContainsAny(value.text, closers+">")
}

// withoutPosLabel trims the start of the pos label from the nodes: `, "`, ` (` or `; int `.
func withoutPosLabel(nodes, after span) span {
	if after.text != "" && isQuote(after.text[0]) {
		nodes = nodes.upTo(max(0, len(nodes.text)-1))
	}
	nodes = nodes.trimRight(blanks + "(")
	if i := strings.LastIndexAny(nodes.text, blanks+",;"); i >= 0 && nodes.from(i+1).is("const", "let", "var", "int") {
		nodes = nodes.upTo(i)
	}
	return nodes.tidy()
}
