package read

import (
	"slices"
	"strconv"
	"strings"

	"topple/core/internal/reason"
	"topple/core/internal/words"
)

const (
	posWords = "pos position"
	posHint  = `write each node once and add the index that the last links to, as in "[3, 2, 0], pos = 1".`
)

// Nodes is a linked list as it was written.
type Nodes struct {
	Len, Pos int
	Values   string // each followed by a newline, which costs far less than a string a node
}

// List reads a linked list of at most limit nodes.
func List(text string, limit int) (Nodes, error) {
	p, err := unwrapList(open("The list has", text, int64(limit)))
	if err != nil {
		return Nodes{}, err
	}
	nodes, pos, err := p.nodesAndPos()
	if err != nil {
		return Nodes{}, err
	}
	b := listBuilder{limit: limit, hasPos: pos.present()}
	if err := b.read(nodes.value); err != nil {
		return Nodes{}, err
	}
	l := Nodes{b.count, -1, b.written()}
	if pos.present() && !pos.isNull() {
		l.Pos, err = strconv.Atoi(strings.TrimSuffix(pos.text, ".0"))
		switch {
		case err != nil:
			return Nodes{}, pos.fail(reason.NotANumber, "The pos of the list is "+pos.quote()+", which is not a whole number; "+posHint)
		case l.Pos < -1 || l.Pos >= l.Len:
			return Nodes{}, pos.fail(reason.OutOfRange, "The pos of the list is "+pos.quote()+words.PosRange(l.Len))
		case b.endsInNull && l.Pos >= 0:
			return Nodes{}, pos.fail(reason.Ambiguous, "The list ends in null, but its pos of "+pos.text+" says that it loops; leave one of them out.")
		}
	}
	return l, p.checkListNotes(nodes.labels, l, pos.present() || b.endsInNull)
}

// unwrapList also looks inside a whole input in quotes, which is not one value.
func unwrapList(s span) (*paste, error) {
	p, err := form{calls: "cycle detect linked node nodes to construct generate", keywords: posWords}.unwrap(s)
	if f := p.fields; err == nil && len(f) == 1 {
		if value := f[0].value.tidy().withoutFullStop(); value.isQuoted() && value.holds(",>[") {
			f[0].value, p.fields = value.unquote(), nil
			err = p.split(f[0])
		}
	}
	return p, err
}

// nodesAndPos tells which field is which. The pos is absent if the text gives none.
func (p *paste) nodesAndPos() (nodes field, pos span, err error) {
	isPos := func(f field) bool { return len(f.labels) > 0 && f.labels[len(f.labels)-1].lastWord().is(posWords) }
	if err := p.atMost(2); err != nil {
		return nodes, pos, err
	}
	switch nodes = p.fields[0]; {
	case isPos(nodes) && len(p.fields) == 2:
		nodes, pos = p.fields[1], nodes.value
	case isPos(nodes): // "pos = 1, [3, 2, 0]"
		value := nodes.value.trim()
		end, _ := value.find(0, &gaps)
		nodes, pos = field{value: value.from(end).trimLeft(blanks + ",;")}, value.upTo(end)
	case len(p.fields) == 2 && !isPos(p.fields[1]) && len(p.fields[1].labels) > 0:
		return nodes, pos, p.atMost(1)
	case len(p.fields) == 2:
		pos = p.fields[1].value
	default:
		nodes.value, pos, err = cutPos(nodes.value.tidy().withoutFullStop())
	}
	if pos.present() {
		pos = pos.tidy().withoutFullStop().unquote()
	}
	if err == nil && pos.has(0, openers) {
		err = pos.unexpected(reason.Malformed, `, but pos is one number, with no brackets; `+posHint)
	}
	return nodes, pos, err
}

func (s span) lastWord() span { return s.from(strings.LastIndexAny(s.text, blanks) + 1) }

// cutPos finds a pos that is no field of its own: "3 2 0 pos 1", "a b c (pos = 0)" or "[3, 2, 0] 1".
func cutPos(s span) (nodes, pos span, err error) {
	tail := s.from(max(0, len(s.text)-longestLabel))
	all := terms(tail)
	if last := len(all) - 1; last > 0 && all[last-1].is(posWords) && (all[last].isNumber() || all[last].isNull()) {
		before, between, after := s.before(all[last-1]), tail.before(all[last]).after(all[last-1]), tail.after(all[last])
		if after.text == ")" && before.endsIn("(") {
			before, after = before.upTo(len(before.text)-1), after.upTo(0)
		}
		if after.text == "" && only(between.text, blanks+"=:") && (before.text == "" || before.endsIn(blanks+",;"+closers)) {
			return before, all[last], nil
		}
	}
	if s.has(0, openers) || strings.HasPrefix(s.text, `"[`) {
		literal, rest, err := s.cutLiteral()
		if err == nil && rest.has(0, "[{(") && !only(rest.text, "[{(-)}]"+digits) {
			err = rest.unexpected(reason.ExtraText, ", a second group of values, as in a list of edges; "+posHint)
		}
		if err == nil && rest.text != "" && arrowAt(rest.text, 0) > 0 && literal.holds(",") {
			err = rest.unexpected(reason.ExtraText, afterValue)
		}
		if err != nil || rest.text != "" && arrowAt(rest.text, 0) == 0 {
			return literal, rest, err
		}
	}
	return s, pos, nil
}

// checkListNotes refuses notes that would give the list a loop, another pos, or more nodes.
// A list is settled when its text says where it ends, by pos or by null.
func (p *paste) checkListNotes(labels []span, l Nodes, settled bool) error {
	pos := strconv.Itoa(l.Pos)
	for _, note := range slices.Concat(labels, p.comments, p.answers) {
		all, denied := terms(note), false
		for i, term := range all {
			before, after := neighbours(all, i)
			if after.is("is of") {
				_, after = neighbours(all, i+1)
			}
			// A "no" reaches only as far as the words about a loop that follow it in its clause.
			denied = denied && !note.before(term).after(before).holds(",;.:(—\n") && term.is(loopWords+linkingWords+" acyclic without")
			isDeniedTwice := denied && term.is("acyclic without")
			denied = denied || term.is("no not without acyclic -1")
			otherPos := term.is(posWords) && after.isNumber() && after.text != pos
			countsFromOne := term.is("based indexed") && before.is("1 one") && l.Pos >= 0
			namesLoop := term.is(loopWords) && !before.is("has detect explain") && !after.is("-1 false free") && !leadsToNull(all[i:])
			hintsAtLoop := !settled && (namesLoop && !denied || isDeniedTwice)
			if otherPos || countsFromOne || hintsAtLoop {
				return term.unexpected(reason.Ambiguous, ", beside the list, which could change where it loops; "+posHint)
			}
		}
	}
	for _, comment := range p.comments {
		explains := isProse(comment) || strings.Contains(comment.text, "->")
		for _, number := range numbersIn(comment) {
			if number.text != pos && (!settled || !explains) {
				return number.unexpected(reason.Ambiguous, ", in a comment, which could be a node or the pos; "+posHint)
			}
		}
	}
	for _, label := range labels {
		isIndex := label.endsIn("]") && !label.holds(" ") // lists[5], not [5]int or int a[5]
		for _, size := range numbersIn(label) {
			if n, _ := strconv.Atoi(size.text); n > l.Len && !isIndex {
				return size.unexpected(reason.WrongShape, ", a size that is more than the "+words.Counted(l.Len, "value")+" given; write every value.")
			}
		}
	}
	return nil
}

// leadsToNull reports whether some words about a link end in null, as "tail points to null" does.
func leadsToNull(words []span) bool {
	i := slices.IndexFunc(words, func(word span) bool { return !word.is(loopWords + linkingWords) })
	return i >= 0 && words[i].is("null none nil")
}

// linkingWords may stand among loopWords, as in "not have a cycle or a loop".
const linkingWords = " a an any the to or nor is of in has have contain contains form self"

const loopWords = posWords + " cycle cycles cyclic circular circle ring loop loops looped looping tail back link links point points connect connects index entry next wraps repeats true -> ↺ ↻ ↩"

// Value returns what one of a list's values stands for: its text without quotes, and whether it is a number.
func Value(written string) (text string, isNumber bool) {
	s := open("", written, 0).trim()
	if !s.isQuoted() {
		return s.text, s.isNumber()
	}
	var plain strings.Builder
	for s, i := s.unquote(), 0; i < len(s.text); i++ {
		if s.has(i, `\`) && s.has(i+1, quotes+`\`) {
			i++
		}
		plain.WriteByte(s.text[i])
	}
	return plain.String(), false
}
