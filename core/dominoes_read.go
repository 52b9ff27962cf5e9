package core

import "strings"

const (
	standingMarks = ".|Ii"
	dominoMarks   = "LlRr" + standingMarks
	dominoHint    = `, but a domino is L (pushed left), R (pushed right) or "." (standing).`
)

// dominoOf maps each accepted mark to its clean form, and all else to 0.
var dominoOf = [256]byte{
	'L': left, 'l': left, 'R': right, 'r': right, '.': standing, '|': standing, 'I': standing, 'i': standing,
}

// ReadRow returns a row of dominoes as a string of 'L', 'R' and '.'.
//
// It accepts either letter case, '|' or 'I' for a standing domino, quotes,
// labels, line breaks, and one domino to each item of an array, a spreadsheet
// row or a Markdown table. It refuses spaces and empty cells that could stand
// for dominoes. A clean row is returned as it is.
func ReadRow(text string) (string, error) {
	if len(text) > MaxText {
		return "", tooManyDominoes()
	}
	if clean := cleanPrefix(text[:min(len(text), MaxDominoes+1)]); clean > MaxDominoes {
		return "", tooManyDominoes()
	} else if clean == len(text) {
		return text, nil
	}
	s, err := open("row", text, MaxText)
	if err != nil {
		return "", err
	}
	s, _ = s.unwrap(madeOf(dominoMarks + " "))
	if len(s.text) > MaxDominoes && countMarks(s.text) > MaxDominoes {
		return "", tooManyDominoes()
	}
	var row rowBuilder
	if err := row.read(s.tidy()); err != nil {
		return "", err
	}
	return string(row), nil
}

func cleanPrefix(text string) int {
	for i := range len(text) {
		if c := text[i]; dominoOf[c] != c || c == 0 {
			return i
		}
	}
	return len(text)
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

func tooManyDominoes() error {
	return refuse(ErrTooLarge, "row", "The row is longer than the limit of "+grouped(MaxDominoes)+" dominoes.")
}

type rowBuilder []byte

func (row *rowBuilder) read(s span) error {
	if inner, ok := s.unbracket(); ok {
		if inner = inner.trim(); inner.unquote() != inner || !strings.ContainsAny(inner.text, ",;"+quotes) {
			return row.readMarks(inner.unquote())
		}
		return inner.eachItem(",;", blanks, row.addCell)
	}
	if unquoted := s.unquote(); unquoted != s {
		s = unquoted
	} else if s.startsLiteral() {
		return s.eachItem(",;\t", " \n", row.addCell)
	}
	switch {
	case isMarkdownRow(s):
		return row.readTable(s)
	case hasCells(s):
		return s.eachItem(",;\t", " \n", row.addCell)
	default:
		return row.readMarks(s)
	}
}

// hasCells reports whether the first mark is followed by a cell separator.
func hasCells(s span) bool {
	if s.text == "" {
		return false
	}
	rest := s.from(1).trimLeft(" ")
	return rest.text != "" && only(rest.text[:1], ",;\t")
}

func (row *rowBuilder) add(mark byte) error {
	if len(*row) == MaxDominoes {
		return tooManyDominoes()
	}
	*row = append(*row, dominoOf[mark])
	return nil
}

func (row *rowBuilder) addCell(cell span) error {
	mark := cell.unquote()
	if len(mark.text) == 1 && dominoOf[mark.text[0]] != 0 {
		return row.add(mark.text[0])
	}
	domino := "Domino " + grouped(len(*row)+1) + " of the row is "
	if mark.blank() {
		return cell.fail(domino + `empty or a space, which could mean a standing domino or none; write "." for a standing one.`)
	}
	return cell.fail(domino + mark.quote() + dominoHint)
}

// readMarks reads one domino a character, over any number of lines.
func (row *rowBuilder) readMarks(s span) error {
	if strings.Contains(s.text, " ") {
		if err := checkSpaces(s); err != nil {
			return err
		}
	}
	if barsMaySeparate(s) {
		return s.char(strings.IndexByte(s.text, '|')).unexpected(
			`, which could be a standing domino or a separator; write "." for standing dominoes and leave out the bars.`)
	}
	*row = make([]byte, 0, min(len(s.text), MaxDominoes))
	for i := range len(s.text) {
		switch c := s.text[i]; {
		case dominoOf[c] != 0:
			if err := row.add(c); err != nil {
				return err
			}
		case c == ' ' || c == '\n':
		case c == '\t' && (i == 0 || only(s.text[i-1:i], "\n\t")): // indentation
		case only(s.text[i:i+1], ",;") && strings.HasPrefix(s.text[i+1:], "\n"):
		default:
			return s.char(i).unexpected(dominoHint)
		}
	}
	return nil
}

// checkSpaces refuses spaces that could stand for dominoes. They cannot when the
// row shows standing dominoes another way, and the spaces are single or even.
func checkSpaces(s span) error {
	const hint = `, which could mean standing dominoes or nothing; write "." for each standing domino and leave out the spaces.`
	if !strings.ContainsAny(s.text, standingMarks) {
		if !only(s.text, dominoMarks+blanks) {
			return nil // a bad mark is the clearer thing to report
		}
		return s.char(strings.IndexByte(s.text, ' ')).found("a space", hint)
	}
	var wide span
	even, width := true, -1
	for i, last := 0, -1; i < len(s.text); i++ {
		if c := s.text[i]; c == '\n' {
			last = -1
		} else if c != ' ' {
			if gap := i - last - 1; last >= 0 {
				even, width = even && (width < 0 || width == gap), gap
				if gap > 1 && wide.src == nil {
					wide = s.slice(last+1, i)
				}
			}
			last = i
		}
	}
	if wide.src != nil && !even {
		return wide.found(counted(len(wide.text), "space"), hint)
	}
	return nil
}

// barsMaySeparate reports whether every second mark is a bar, in a row that
// otherwise looks like a table: "R|.|L" or "| R | L |".
func barsMaySeparate(s span) bool {
	if !strings.Contains(s.text, "|") {
		return false
	}
	marks, wasBar := 0, s.text[0] != '|'
	for i := range len(s.text) {
		if c := s.text[i]; c != ' ' {
			if (c == '|') == wasBar && marks > 0 {
				return false
			}
			marks, wasBar = marks+1, c == '|'
		}
	}
	return marks >= 4 && (strings.Contains(s.text, ".") || strings.HasPrefix(s.text, "| ") && wasBar)
}

// isMarkdownRow reports whether the second line is the rule of a Markdown table.
func isMarkdownRow(s span) bool {
	_, rest, _ := strings.Cut(s.text, "\n")
	rule, _, _ := strings.Cut(rest, "\n")
	return strings.Contains(rule, "-") && strings.Contains(rule, "|") && only(rule, "|-: ")
}

// readTable reads the cells of a Markdown table, skipping a header that is not dominoes.
func (row *rowBuilder) readTable(s span) error {
	header := s.upTo(strings.IndexByte(s.text, '\n'))
	_, rows, _ := strings.Cut(s.text[len(header.text)+1:], "\n")
	if rows == "" || only(header.text, dominoMarks+" ") && !only(header.text, "| ") {
		if err := row.readTableLine(header); err != nil {
			return err
		}
	}
	for rest := s.from(len(s.text) - len(rows)); rest.text != ""; {
		line, _, _ := strings.Cut(rest.text, "\n")
		if err := row.readTableLine(rest.upTo(len(line))); err != nil {
			return err
		}
		rest = rest.from(len(line)).trimLeft("\n")
	}
	return nil
}

func (row *rowBuilder) readTableLine(line span) error {
	if line = line.trim(); strings.HasPrefix(line.text, "|") {
		line = line.from(1)
	}
	return line.eachItem("|", "", row.addCell)
}
