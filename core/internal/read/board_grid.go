package read

import (
	"slices"
	"strings"

	"topple/core/internal/reason"
	"topple/core/internal/words"
)

// This file finds the rows and cells of a board that is laid out as text.

// cellSeparators are tried in this order.
var cellSeparators = []string{"|", "\t", ";", ","}

func gridCells(s span) ([]span, error) {
	lines := gridLines(s)
	if len(lines) == 1 {
		whole := lines[0]
		if lines = splitInThree(whole); lines == nil {
			cells := lineCells(whole, 9)
			if len(cells) != 9 {
				return nil, whole.fail(reason.WrongShape, "The board has "+words.Counted(len(cells), "cell")+", but it needs 9"+emptyHint)
			}
			return cells, nil
		}
	}
	if len(lines) == 9 {
		return lines, nil // one column of a spreadsheet
	}
	if len(lines) != 3 {
		return nil, s.trim().fail(reason.WrongShape, "The board has "+words.Counted(len(lines), "row")+`, but it needs 3; write "..." for an empty row.`)
	}
	lines, bordered := withoutMargins(lines)
	spaced, names := isSpacedOut(lines) || bordered && isFiveWide(lines[0]), ""
	for _, line := range lines {
		if row := rowCells(line, spaced); len(row) == 4 {
			names += row[0].trim().char(0).text
		}
	}
	return joinRows(lines, func(line span) []span {
		if isCoordinates(names) {
			return rowCells(line, spaced)[1:]
		}
		return rowCells(line, spaced)
	})
}

// withoutMargins removes the border and the indentation that all three rows
// share, so that a space which is left is a cell or lies between two.
func withoutMargins(lines []span) (_ []span, bordered bool) {
	inner := make([]span, 0, 3)
	for _, line := range lines {
		if row, ok := line.trim().inside("|", "|"); ok && len(row.text) >= 3 && !hasSeparator(row) {
			if padded, ok := row.inside(" ", " "); ok && len(row.text) == 7 {
				row = padded
			}
			inner = append(inner, row)
		}
	}
	if len(inner) == 3 {
		return inner, true
	}
	// Only a full row shows for certain where the first column is.
	for _, full := range lines {
		if hasSeparator(full) || len(characters(full, false)) != 3 {
			continue
		}
		indent := full.text[:len(full.text)-len(full.trimLeft(" ").text)]
		if slices.ContainsFunc(lines, func(line span) bool { return !strings.HasPrefix(line.text, indent) }) {
			break
		}
		return []span{lines[0].from(len(indent)), lines[1].from(len(indent)), lines[2].from(len(indent))}, false
	}
	return lines, false
}

// gridLines returns the lines that hold cells: no rules, header or blank lines.
func gridLines(s span) []span {
	if line := s.trim(); line.isDrawing() {
		return []span{line} // an empty board on one line, not a rule
	}
	// Underscores are a rule, unless the rows stand on them: "_X_|___|_O_".
	floors := slices.DeleteFunc(s.split("\n"), func(line span) bool { return only(line.text, "_ ") })
	onFloor := func(line span) bool { return line.holds("|") && line.holds("_") && only(line.trim().text, "_|XxOo") }
	areAlike := len(floors) == 3 && len(floors[0].trim().text) == len(floors[1].trim().text) && floors[2].holds("|")
	if areAlike && onFloor(floors[0]) && onFloor(floors[1]) {
		for i := range floors {
			floors[i].text = strings.Join(strings.Split(floors[i].text, "_"), " ")
		}
		return floors
	}
	var lines, withSpaceRows []span
	hasHeader := false
	for _, line := range s.split("\n") {
		switch {
		case line.isDrawing():
			hasHeader = hasHeader || len(lines) == 1 && line.holds("|")
		case !line.blank():
			lines, withSpaceRows = append(lines, line), append(withSpaceRows, line)
		case len(line.text) >= 3 || line.text == "\t\t":
			withSpaceRows = append(withSpaceRows, line)
		}
	}
	// Spaces make a row only where rows are missing. So it is with dashes and
	// rules: "---" is one only where there are too many lines for it to be a row.
	isDashes := func(line span) bool { return only(line.text, "-| ") && line.holds("-") }
	switch {
	case len(lines) < 3 && (len(withSpaceRows) == 3 || len(lines) == 0):
		return withSpaceRows
	case len(lines) == 5 && isDashes(lines[1]) && isDashes(lines[3]) && !lines[1].has(0, "|"):
		return []span{lines[0], lines[2], lines[4]}
	case len(lines) > 3 && !hasHeader && lines[1].isRule() && lines[1].has(0, "|"):
		lines, hasHeader = slices.Delete(lines, 1, 2), true
	}
	if len(lines) == 4 && isHeader(lines[0], hasHeader) {
		return lines[1:]
	}
	return lines
}

// isHeader reports whether a line names the columns. Above a rule, any names will do but marks.
func isHeader(line span, aboveRule bool) bool {
	var names strings.Builder
	for _, cell := range rowCells(line, true) {
		if cell.trim().is("x o") {
			return false
		}
		names.WriteString(cell.trim().text)
	}
	return aboveRule || isCoordinates(names.String())
}

func isCoordinates(names string) bool {
	return span{text: names}.is("abc 123 321 012")
}

// splitInThree returns the rows of a board on one line, or nil if it shows none.
func splitInThree(line span) []span {
	for _, separator := range []string{"/", `\n`} {
		if strings.Contains(line.text, separator) {
			return line.cells(separator, 3)
		}
	}
	for _, separator := range cellSeparators {
		rows := line.cells(separator, 3)
		if len(rows) == 3 && len(rows[0].text) > 1 && len(rows[1].text) > 1 {
			return rows
		}
	}
	return nil
}

// rowCells returns the cells of one row. In a grid that is spaced out, such as
// "X O X", three characters with a space are not three cells: "X O" lost its end.
func rowCells(line span, spaced bool) []span {
	if !spaced || hasSeparator(line) {
		return lineCells(line, 3)
	}
	if isFiveWide(line) {
		return []span{line.slice(0, 1), line.slice(2, 3), line.slice(4, 5)}
	}
	return characters(line, false)
}

// lineCells splits a line that should hold the wanted number of cells.
func lineCells(line span, want int) []span {
	bare := line.tidy()
	if marks := characters(bare, false); len(marks) == want && !hasSeparator(bare) && !bare.startsLiteral() {
		return marks
	}
	for _, separator := range cellSeparators {
		if strings.Contains(line.trimRight(" ;").text, separator) {
			return line.cells(separator, want)
		}
	}
	if all := characters(line, true); len(all) == want && !hasSeparator(line) {
		return all
	}
	if hasSeparator(line) {
		return line.cells(";", want)
	}
	return characters(line, false)
}

func hasSeparator(line span) bool { return line.holds("|\t;,") }

func isSpacedOut(lines []span) bool {
	allFiveWide, flushLeft := true, false
	for _, line := range lines {
		if !hasSeparator(line) && len(characters(line, false)) >= 3 && strings.Contains(line.trim().text, " ") {
			return true
		}
		allFiveWide = allFiveWide && isFiveWide(line)
		flushLeft = flushLeft || !strings.HasPrefix(line.text, " ")
	}
	return allFiveWide && flushLeft
}

func isFiveWide(line span) bool {
	return (len(line.text) == 5 || len(line.text) == 6) && line.text[1] == ' ' && line.text[3] == ' ' && line.from(5).blank()
}

func characters(line span, withSpaces bool) (chars []span) {
	for i := range line.text {
		if withSpaces || line.text[i] != ' ' {
			chars = append(chars, line.char(i))
		}
	}
	return chars
}
