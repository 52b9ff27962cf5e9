package read

import (
	"strings"

	"topple/core/internal/reason"
	"topple/core/internal/words"
)

const (
	standingMarks = ".|Ii"
	dominoMarks   = "LlRr" + standingMarks
	dominoHint    = `, but a domino is L (pushed left), R (pushed right) or "." (standing).`
	gapHint       = `, which could mean standing dominoes or nothing; write "." for each standing domino, and leave no gaps.`
)

// dominoOf maps each accepted mark to its clean form, and all else to 0.
var dominoOf = [256]byte{'L': 'L', 'l': 'L', 'R': 'R', 'r': 'R', '.': '.', '|': '.', 'I': '.', 'i': '.'}

// Row reads a row of at most limit dominoes. A clean row is returned as it is.
func Row(text string, limit int) (string, error) {
	clean := 0
	for clean < len(text) && clean <= limit && dominoOf[text[clean]] == text[clean] && text[clean] != 0 {
		clean++
	}
	if clean > limit {
		return "", tooManyDominoes(limit)
	} else if clean == len(text) {
		return text, nil
	}
	s, err := alphabet{"LlRr", ".|"}.value(open("The row has", text, int64(limit)), "push domino dominoes dominos simulate topple falling final state")
	if err != nil {
		return "", err
	}
	if len(s.text) > limit && countMarks(s.text) > limit {
		return "", tooManyDominoes(limit)
	}
	row := make(rowBuilder, 0, min(len(s.text), limit))
	if err := row.read(s); err != nil {
		return "", err
	}
	return string(row), nil
}

// countMarks spares reading a row that is too long. It leaves out bars, which may be a table's.
func countMarks(text string) (count int) {
	for i := range len(text) {
		if c := text[i]; dominoOf[c] != 0 && c != '|' {
			count++
		}
	}
	return count
}

// tooManyDominoes is the error for a row that is longer than limit.
func tooManyDominoes(limit int) error {
	return tooLarge("The row is longer than the limit of " + words.Grouped(limit) + " dominoes.")
}

// A rowBuilder has room for the longest row that its text may hold.
type rowBuilder []byte

func (row *rowBuilder) read(whole span) error {
	s := whole.tidy()
	if inner, ok := s.unbracket(); ok {
		if inner = inner.trim(); inner.isQuoted() || !inner.holds(",;"+quotes) {
			return row.readMarks(inner.unquote())
		}
		return inner.eachItem(",;", blanks, row.addCell)
	}
	if s.isQuoted() {
		s = s.unquote()
	} else if s.startsLiteral() {
		return s.eachItem(",;\t", " \n", row.addCell)
	}
	if _, data, ok := s.markdown(func(header span) bool { return only(header.text, dominoMarks+" ") }); ok {
		return eachCell(data, row.addCell)
	}
	// There are cells if the first mark is followed by a separator.
	if separator := s.from(min(1, len(s.text))).trimLeft(" "); separator.has(0, ",;\t") {
		if margin := whole.before(s); margin.endsIn("\t") && separator.has(0, "\t") {
			return row.addCell(margin.from(len(margin.text) - 1))
		}
		return s.eachItem(",;\t", " \n", func(cell span) error {
			if len(cell.text) > 1 && only(cell.text, dominoMarks) {
				return separator.char(0).unexpected(reason.Malformed, ", but not after every domino; separate all of them, or none.")
			}
			return row.addCell(cell)
		})
	}
	return row.readMarks(s)
}

func (row *rowBuilder) addCell(cell span) error {
	mark := cell.unquote()
	if len(mark.text) == 1 && dominoOf[mark.text[0]] != 0 {
		if len(*row) == cap(*row) {
			return tooManyDominoes(len(*row))
		}
		*row = append(*row, dominoOf[mark.text[0]])
		return nil
	}
	domino := "Domino " + words.Grouped(len(*row)) + " of the row is "
	if mark.blank() {
		return cell.fail(reason.Ambiguous, domino+`empty or a space, which could mean a standing domino or none; write "." for a standing one.`)
	}
	return cell.fail(reason.UnknownCharacter, domino+mark.quote()+dominoHint)
}

// readMarks reads one domino a character, over any number of lines.
func (row *rowBuilder) readMarks(s span) error {
	marks, isColumn := *row, true // no line has two marks
	for i, onLine := 0, 0; i < len(s.text); i++ {
		switch c := s.text[i]; {
		case dominoOf[c] != 0:
			if len(marks) == cap(marks) {
				return tooManyDominoes(len(marks))
			}
			marks, isColumn, onLine = append(marks, dominoOf[c]), isColumn && onLine == 0, 1
		case c == '\n':
			onLine = 0
		case c == ' ':
		case c == '\t' && (i == 0 || s.has(i-1, "\n\t")): // indentation
		case (c == ',' || c == ';') && s.has(i+1, "\n"):
		default:
			return s.char(i).unexpected(reason.UnknownCharacter, dominoHint)
		}
	}
	if *row = marks; isColumn && strings.Contains(s.text, "\n") {
		return checkBlankLines(s)
	}
	if barsMaySeparate(s) {
		return s.char(strings.IndexByte(s.text, '|')).unexpected(reason.Ambiguous,
			`, which could be a standing domino or a separator; write "." for standing dominoes and leave out the bars.`)
	}
	return checkSpaces(s)
}

// checkSpaces refuses spaces that could stand for dominoes. They cannot when the
// row shows standing dominoes another way, and the spaces are single or even.
func checkSpaces(s span) error {
	first := strings.IndexByte(s.text, ' ')
	if first < 0 {
		return nil
	}
	if !s.holds(standingMarks) {
		return s.char(first).found(reason.Ambiguous, "a space", gapHint)
	}
	if wide, even := s.gaps(' ', '\n', 1); wide.present() && !even {
		return wide.found(reason.Ambiguous, words.Counted(len(wide.text), "space"), gapHint)
	}
	return nil
}

// checkBlankLines is checkSpaces for a column of dominoes, where a blank line is an empty cell.
func checkBlankLines(s span) error {
	widest := 1
	if s.holds(standingMarks) {
		widest = 2
	}
	if wide, even := s.gaps('\n', 0, widest); wide.present() && (!even || widest == 1) {
		return wide.from(1).found(reason.Ambiguous, "a blank line", gapHint)
	}
	return nil
}

// gaps returns the first gap between two marks that has more than widest fillers,
// and whether all gaps have as many. No gap crosses a reset.
func (s span) gaps(filler, reset byte, widest int) (wide span, even bool) {
	even = true
	for i, last, count, width := 0, -1, 0, -1; i < len(s.text); i++ {
		switch c := s.text[i]; {
		case c == filler:
			count++
		case c == reset:
			last = -1
		case dominoOf[c] != 0:
			if last >= 0 {
				even, width = even && (width < 0 || width == count), count
				if count > widest && !wide.present() {
					wide = s.slice(last+1, i)
				}
			}
			last, count = i, 0
		}
	}
	return wide, even
}

// barsMaySeparate reports whether every second mark is a bar, in a row that
// otherwise looks like a table: "R|.|L" or "| R | L |".
func barsMaySeparate(s span) bool {
	marks, wasBar := 0, false
	for i := range len(s.text) {
		if c := s.text[i]; c != ' ' {
			if (c == '|') == wasBar && marks > 0 {
				return false
			}
			marks, wasBar = marks+1, c == '|'
		}
	}
	return marks >= 4 && (s.holds(".") || strings.HasPrefix(s.text, "| ") && wasBar)
}
