package read

import (
	"slices"
	"strings"

	"topple/core/internal/reason"
)

const (
	longestLabel = 80
	mostNotes    = 200
	longestNotes = 20_000
)

// A form is what the unwrapper needs to know about one kind of input.
type form struct {
	// calls holds the words that name the puzzle's own functions.
	calls string
	// keywords are labels that need no comma before them, as in "3 2 0 pos=1".
	keywords string
	// isValue reports whether a would-be label could be part of the value. The
	// reader then meets it, and refuses it in its own words.
	isValue func(label, rest span) bool
}

// A field is one value, with the labels, types and names of calls around it, outermost first.
type field struct {
	value  span
	labels []span
	inCall bool
}

// A paste is text taken apart. Nothing is thrown away here but punctuation.
type paste struct {
	form
	fields   []field
	comments []span
	answers  []span // what follows "Output:", and comments that give a result
	notes    int    // how many labels, comments and answers there are
	size     int    // and their bytes
}

// unwrap takes apart text that was copied from code or from an exercise: fences,
// comments, labels such as `Input: row =`, the braces of a JSON object, calls, a
// literal's type and a trailing `Output: …`. There is always at least one field.
func (f form) unwrap(s span) (*paste, error) {
	p := &paste{form: f}
	err := p.split(field{value: s})
	if err == nil && len(p.comments) > 0 && p.fields[0].value.blank() {
		err = p.comments[0].trim().unexpected(reason.Ambiguous, inComment)
	}
	return p, err
}

var signs = stopsAt("=:#/")

// split adds each field that outer's value holds.
func (p *paste) split(outer field) error {
	s, next, first := outer.value, outer, len(p.fields)
	start, labelled := 0, false
	// endValue adds the value that ends at i, if there is one.
	endValue := func(i int) error {
		if next.value = s.slice(start, i); next.value.tidy().text == "" {
			return nil
		}
		err := p.peel(next)
		next, labelled = outer, false
		return err
	}
	// Signs that turn out to be nothing, and broken brackets, are left for the reader.
	for i, idle := 0, 0; idle < mostNotes; {
		var err error
		if i, err = s.find(i, &signs); err != nil || i == len(s.text) {
			break
		}
		if comment, end := s.commentAt(i); comment.present() {
			if err := firstError(endValue(i), p.addComment(comment)); err != nil {
				return err
			}
			i, start = end, end
			continue
		}
		label, from, end := p.labelAt(s.from(start), i-start)
		if !label.present() {
			i, idle = i+1, idle+1
			continue
		}
		if err := firstError(endValue(start+from), p.keep(label), checkLabel(label)); err != nil {
			return err
		}
		i, start = start+end, start+end
		if len(p.fields) > 0 && mentions(label, "output expected explanation answer result").present() {
			return p.addAnswer(s.from(start))
		}
		if label.is("sep") && len(p.fields) == 0 && s.has(start+1, "\n") { // a spreadsheet's "sep=;"
			i, start = start+2, start+2
			continue
		}
		next.labels, labelled = append(slices.Clip(next.labels), label), true
	}
	if next.value = s.from(start); labelled || len(p.fields) == first {
		return p.peel(next)
	}
	return endValue(len(s.text))
}

func firstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

// peel adds a field, or what its fence, braces or call hold.
func (p *paste) peel(f field) error {
	s := f.value.tidy()
	fence := s.upTo(min(3, len(s.text))).text
	if inner, ok := s.inside(fence, fence); ok && (fence == "```" || fence == `"""`) && !strings.Contains(inner.text, fence) {
		if tag, rest := inner.cut("\n"); rest.text != "" && (tag.blank() || tag.trim().is(fenceTags)) {
			inner = rest
		}
		f.value = inner
		return p.split(f)
	}
	if s.has(0, "{") && s.upTo(min(len(s.text), longestLabel)).holds("=:") {
		if inner, ok := s.unbracket(); ok {
			f.value = inner
			return p.split(f)
		}
	}
	name, group := s.cutCall()
	if !name.present() || p.isValue != nil && p.isValue(name, group) {
		p.fields = append(p.fields, f)
		return nil
	}
	f.value, f.labels = group, append(slices.Clip(f.labels), name)
	if err := firstError(p.keep(name), p.checkCall(name, group)); err != nil || !group.has(0, "(") {
		p.fields = append(p.fields, f)
		return err
	}
	f.value, f.inCall = group.slice(1, len(group.text)-1), true
	return p.split(f)
}

const fenceTags = "text txt plaintext csv md markdown json js javascript ts typescript py python go java cpp rust"

// keep counts a note against the limits, which bound the work of looking through them.
func (p *paste) keep(note span) error {
	if p.notes, p.size = p.notes+1, p.size+len(note.text); p.notes > mostNotes || p.size > longestNotes {
		return note.found(reason.ExtraText, "more labels and comments than can be checked", "; give the value alone.")
	}
	return nil
}

// commentAt returns the comment that starts at byte i, if one does, and where it ends.
func (s span) commentAt(i int) (comment span, end int) {
	afterCode := s.upTo(i).trimRight(" \t").endsIn(closers + quotes + ";")
	apart := afterCode || i == 0 || s.has(i-1, blanks)
	ending := "\n"
	switch {
	case s.has(i, "#") && (afterCode || apart && s.has(i+1, blanks)): // not the value #1
		comment = s.from(i + 1)
	case s.has(i, "/") && s.has(i+1, "/") && apart:
		comment = s.from(i + 2)
	case s.has(i, "/") && s.has(i+1, "*") && s.has(i+2, blanks) && apart && strings.HasSuffix(s.from(i).trim().text, " */"):
		comment, ending = s.from(i+2), "*/"
	default:
		return span{}, i
	}
	comment, rest := comment.cut(ending)
	return comment, rest.at - s.at
}

func (p *paste) addComment(comment span) error {
	err := p.keep(comment)
	if err != nil {
		return err
	}
	followsValue := len(p.fields) > 0
	givesResult := comment.trim().has(0, "-=") && comment.trim().has(1, ">") ||
		mentions(comment, "output expected expect returns gives result answer should becomes").present()
	if followsValue && (givesResult || p.fields[len(p.fields)-1].inCall) {
		p.answers = append(p.answers, comment)
	} else {
		p.comments = append(p.comments, comment)
	}
	return nil
}

func (p *paste) addAnswer(answer span) error {
	if err := p.keep(answer); err != nil {
		return err
	}
	if i := strings.Index(lower(answer.text), "input:"); i >= 0 {
		return answer.slice(i, i+len("input")).found(reason.ExtraText, "a second input", "; give one at a time.")
	}
	p.answers = append(p.answers, answer)
	return nil
}

// labelAt returns the label of `name =`, `name :=`, `name:` or `"name":`, if the
// sign at byte i ends one, with where it starts and where its value does.
func (p *paste) labelAt(s span, i int) (label span, from, end int) {
	end = i + 1
	if s.has(i, ":") && s.has(end, "=") {
		end++
	}
	isOperator := s.has(end, "=:>") || s.has(i-1, "=:") || s.has(i, "=") && s.has(i-1, "-*&<>") // "std::string", "=>", "-="
	if !s.has(i, "=:") || isOperator {
		return span{}, 0, 0
	}
	if strings.HasPrefix(s.text[end:], "** ") { // the end of a bold label
		end += 2
	}
	rest, line := s.from(end).trimLeft(" \t"), s.slice(max(0, i-longestLabel), i)
	line = line.from(strings.LastIndexAny(line.text, "\n,;") + 1)
	if annotation := s.upTo(i).trim(); annotation.has(0, "[") && annotation.holds(";") && len(annotation.text) < longestLabel && s.has(i, "=") && rest.has(0, "[") {
		return annotation, annotation.at - s.at, rest.at - s.at // a type such as [u32; 4]
	}
	// A label is a whole statement, or follows a literal. A keyword needs neither, and takes only a type.
	canStart := line.at == s.at || s.has(line.at-s.at-1, "\n,;")
	for line = line.trim(); line.text != ""; {
		word, others := line.cutWord()
		if keyword := line.lastWord(); keyword.unquote().is(p.keywords) {
			canStart = word == keyword || others.trim() == keyword && word.is("const let var int")
		}
		if label = line.trimLeft("*&").unquote(); canStart && isLabel(label) {
			if p.isValue != nil && p.isValue(label, rest) {
				break
			}
			return label, line.at - s.at, rest.at - s.at
		}
		line, canStart = others.trim(), word.endsIn(closers)
	}
	return span{}, 0, 0
}

// isLabel accepts names and declarations, such as `char[][] board` and `Amount (€)`.
func isLabel(s span) bool {
	name := s.trimLeft("$_")
	return name.text != "" && isLetter(name.text[0]) && !strings.Contains(s.text, "->") && !strings.ContainsFunc(s.text, func(r rune) bool {
		return r < 0x80 && !isAlnum(byte(r)) && !strings.ContainsRune("_ []<>*&.():$-", r)
	})
}

// checkLabel refuses a number that would be lost with its label. One in brackets is a size or an index.
func checkLabel(label span) error {
	for _, n := range numbersIn(label) {
		if !label.after(n).has(0, "]") {
			return n.unexpected(reason.Ambiguous, ", inside the label "+label.quote()+", where it would be lost; leave the label out.")
		}
	}
	return nil
}

// cutCall splits `f(value)`, `vec![value]`, `[3]int{value}` or `new int[]{value}` before its last brackets.
func (s span) cutCall() (name, group span) {
	head := s.upTo(min(len(s.text), longestLabel))
	for i := 1; i < len(head.text) && s.endsIn(closers); i++ {
		name = s.upTo(i)
		opens := s.has(i, "{") || s.has(i, "(") && !name.endsIn(" ") || s.has(i, "[") && name.endsIn("!")
		if opens && isLabel(name.trimLeft("[]."+digits).trimRight("!")) {
			if _, ok := s.from(i).unbracket(); ok {
				return name.trim(), s.from(i)
			}
		}
	}
	return span{}, s
}

// Words in the names of functions that hand a value on as it is.
const (
	passers    = "print println console fmt solve solution object string str byte rune"
	containers = "list array arrays vec vector tuple slice deque"
	fillers    = "get is has new make build create from of as value check find read explain int mutable freeze"
)

// checkCall refuses a function that may compute something from its argument, as sqrt and range do.
func (p *paste) checkCall(name, group span) error {
	if isType := group.has(0, "{"); isType || name.text == "console.log" {
		return nil
	}
	function, _ := name.from(strings.LastIndexAny(name.text, ".:") + 1).cut("<")
	known := passers + " " + containers + " " + p.calls
	unknown := slices.ContainsFunc(terms(function), func(term span) bool { return !term.is(known + " " + fillers) })
	truncates := mentions(function, "int").present() && group.holds(".")
	if unknown || truncates || !mentions(name, known).present() {
		return name.unexpected(reason.ExtraText, ", a function whose result is not worked out here; give the value itself.")
	}
	argument := group.slice(1, len(group.text)-1).trim()
	givesSize := argument.isNumber() || name.endsIn("!") && argument.holds(";") // Array(5), vec![0; 5]
	if givesSize && mentions(name, containers).present() {
		return group.unexpected(reason.Ambiguous, ", which could be a size or the values; write the values in brackets.")
	}
	return nil
}

// atMost refuses a text with more fields than that.
func (p *paste) atMost(fields int) error {
	if len(p.fields) <= fields {
		return nil
	}
	extra := p.fields[fields]
	if len(extra.labels) > 0 {
		extra.value = extra.labels[len(extra.labels)-1]
	}
	return extra.value.trim().unexpected(reason.ExtraText, afterValue)
}
