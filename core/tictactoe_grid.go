package core

import (
	"slices"
	"strings"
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
				return nil, whole.fail("The board has " + counted(len(cells), "cell") + `, but it needs 9; write "." for an empty cell.`)
			}
			return cells, nil
		}
	}
	if len(lines) == 9 {
		return lines, nil // one column of a spreadsheet
	}
	if len(lines) != 3 {
		return nil, s.trim().fail("The board has " + counted(len(lines), "row") + `, but it needs 3; write "..." for an empty row.`)
	}
	lines, bordered := withoutMargins(lines)
	rows, spaced, names := make([][]span, 3), isSpacedOut(lines) || bordered && isFiveWide(lines[0]), ""
	for i, line := range lines {
		if rows[i] = rowCells(line, spaced); len(rows[i]) == 4 {
			names += rows[i][0].trim().char(0).text
		}
	}
	if isCoordinates(names) {
		rows[0], rows[1], rows[2] = rows[0][1:], rows[1][1:], rows[2][1:]
	}
	return joinRows(lines, rows)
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
	if line := s.trim(); isRule(line) {
		return []span{line} // an empty board on one line, not a rule
	}
	var lines, withSpaceRows []span
	markdown := false
	for _, line := range s.split("\n") {
		switch {
		case isRule(line):
			markdown = markdown || len(lines) == 1 && strings.Contains(line.text, "|")
		case !line.blank():
			lines, withSpaceRows = append(lines, line), append(withSpaceRows, line)
		case len(line.text) >= 3 || line.text == "\t\t":
			withSpaceRows = append(withSpaceRows, line)
		}
	}
	// Spaces make a row only where rows are missing. So it is with dashes and
	// rules: "---" is one only where there are too many lines for it to be a row.
	isDashes := func(i int) bool { return only(lines[i].text, "-| ") && strings.Contains(lines[i].text, "-") }
	switch {
	case len(lines) < 3 && (len(withSpaceRows) == 3 || len(lines) == 0):
		return withSpaceRows
	case len(lines) == 5 && isDashes(1) && isDashes(3) && !strings.HasPrefix(lines[1].text, "|"):
		return []span{lines[0], lines[2], lines[4]}
	case len(lines) > 3 && !markdown && isDashes(1) && strings.HasPrefix(lines[1].text, "|"):
		lines, markdown = append(lines[:1], lines[2:]...), true
	}
	if len(lines) == 4 && isHeader(lines[0], markdown) {
		return lines[1:]
	}
	return lines
}

// isRule reports whether a line is part of a drawing, and cannot be a row.
func isRule(line span) bool {
	if !only(line.text, "-_=+|: \t") {
		return false
	}
	dashes := strings.ReplaceAll(line.text, "_", "-")
	return strings.ContainsAny(dashes, "=+:") || strings.Contains(dashes, "----") ||
		strings.Contains(dashes, "--") && strings.Contains(dashes, "|")
}

func isHeader(line span, markdown bool) bool {
	names := ""
	for _, cell := range rowCells(line, true) {
		if cell = cell.trim(); cell.is("x", "o") {
			return false
		}
		names += cell.text
	}
	return markdown || isCoordinates(names)
}

func isCoordinates(names string) bool {
	return slices.Contains([]string{"abc", "123", "321", "012"}, lower(names))
}

// splitInThree returns the rows of a board on one line, or nil if it shows none.
func splitInThree(line span) []span {
	for _, separator := range []string{"/", `\n`} {
		if strings.Contains(line.text, separator) {
			return splitCells(line, separator, 3)
		}
	}
	for _, separator := range cellSeparators {
		rows := splitCells(line, separator, 3)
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
			return splitCells(line, separator, want)
		}
	}
	if all := characters(line, true); len(all) == want && !hasSeparator(line) {
		return all
	}
	if hasSeparator(line) {
		return splitCells(line, ";", want)
	}
	return characters(line, false)
}

func hasSeparator(line span) bool { return strings.ContainsAny(line.text, "|\t;,") }

// splitCells splits a line, less a table's borders and empty cells past the wanted number.
func splitCells(line span, separator string, want int) []span {
	if separator != ";" {
		line = line.trimRight(";")
	}
	cells := line.split(separator)
	if last := len(cells) - 1; separator == "|" && last >= want && cells[0].blank() && cells[last].blank() {
		return cells[1:last]
	}
	for len(cells) > want && cells[len(cells)-1].blank() {
		cells = cells[:len(cells)-1]
	}
	return cells
}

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
