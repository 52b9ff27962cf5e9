package read

import (
	"slices"
	"strconv"
	"strings"

	"topple/core/internal/reason"
	"topple/core/internal/words"
)

const (
	longestBoard = 5000 // room for any drawing
	emptyMarks   = "._-*bB"
	emptyHint    = `; write "." for an empty cell.`
)

// Board reads a tic-tac-toe board. Bit i of x or o is cell i, counted by rows.
func Board(text string) (x, o uint16, err error) {
	s, err := alphabet{"XxOo", "._-"}.value(open("The board has", text, 0), "valid validate tic tac toe tictactoe board game state use winner legal possible evaluate")
	if err != nil {
		return 0, 0, err
	}
	if len(s.text) > longestBoard {
		return 0, 0, s.found(reason.WrongShape, "more than "+words.Grouped(longestBoard)+" characters", ", but it needs only 3 rows of 3 cells.")
	}
	cells, err := boardCells(s)
	if err != nil {
		return 0, 0, blameStray(s, err)
	}
	for i, cell := range cells {
		inner, _ := cell.trim().unbracket()
		mark, _ := inner.trim().unquote().trim().inside("**", "**")
		why, problem := "", ""
		switch {
		case mark.is("x"):
			x |= 1 << i
		case mark.is("o"):
			o |= 1 << i
		case mark.text == "0":
			why, problem = reason.Ambiguous, `, a zero that could mean the letter O or an empty cell; write O or ".".`
		case !mark.isNull() && (len(mark.text) > 1 || !only(mark.text, emptyMarks)):
			why, problem = reason.UnknownCharacter, `, but a cell is X, O or empty (".").`
		}
		if problem != "" {
			place := " in row " + strconv.Itoa(i/3+1) + ", column " + strconv.Itoa(i%3+1)
			return 0, 0, mark.fail(why, "The board has "+mark.quote()+place+problem)
		}
	}
	return x, o, nil
}

// blameStray replaces an error about the board's shape, if the cause is text that is no part of any board.
func blameStray(s span, err error) error {
	if i := strings.Index(s.text, "->"); i >= 0 {
		return s.from(i).trim().unexpected(reason.ExtraText, ", after the board; give the board alone.")
	}
	for _, term := range terms(s) {
		if isMarks := only(term.text, "XxOobBn"); len(term.text) > 1 && !isMarks && !term.isNull() && !term.isNumber() {
			return term.unexpected(reason.ExtraText, ", which is not part of a board; give the board alone.")
		}
	}
	return err
}

// boardCells returns the nine cells, whatever they hold.
func boardCells(s span) ([]span, error) {
	value := s.tidy()
	if value.text == "" && !s.holds(",;\t") && len(s.text) < 9 {
		return nil, value.fail(reason.Empty, "The board is empty text; write 3 rows of 3 cells, such as XO./.X./..O.")
	}
	if value.isQuoted() {
		return gridCells(value.unquote())
	}
	if inner, ok := value.unbracket(); ok {
		return literalCells(inner)
	}
	// Quoted cells with nothing between some commas are a spreadsheet's, not a literal's.
	if value.has(0, openers) || value.has(0, quotes) && value.endsIn(quotes) {
		if cells, err := literalCells(value); err == nil || value.has(0, openers) {
			return cells, err
		}
	}
	return gridCells(s)
}

func literalCells(s span) ([]span, error) {
	// Printed rows have no quotes to keep their spaces: "[XOX, OXO, X  ]".
	for _, separator := range []string{", ", ","} {
		if rows := s.split(separator); len(rows) == 3 && !s.holds(quotes+openers) &&
			!slices.ContainsFunc(rows, func(row span) bool { return len(row.text) != 3 }) {
			return joinRows(rows, func(row span) []span { return characters(row, true) })
		}
	}
	items, err := s.items()
	if err != nil || len(items) == 9 {
		return items, err
	}
	if len(items) != 3 {
		return nil, s.fail(reason.WrongShape, "The board has "+words.Counted(len(items), "item")+", but it needs 3 rows or 9 cells.")
	}
	for i := range items {
		items[i] = items[i].unquote()
	}
	spaced := isSpacedOut(items)
	return joinRows(items, func(item span) []span {
		inner, ok := item.unbracket()
		if !ok {
			return rowCells(item, spaced)
		}
		if strings.Count(inner.text, ",") == 2 && !inner.holds(quotes) {
			return inner.split(",") // printed, not code: "[X, , ]"
		}
		cells, _ := inner.items() // its brackets were matched above
		if len(cells) == 1 {
			return rowCells(cells[0].unquote(), false)
		}
		return cells
	})
}

// joinRows checks that each of three lines gives three cells.
func joinRows(lines []span, cellsOf func(line span) []span) (cells []span, err error) {
	for i, line := range lines {
		row := cellsOf(line)
		if len(row) != 3 {
			return nil, line.fail(reason.WrongShape, "Row "+strconv.Itoa(i+1)+" of the board has "+words.Counted(len(row), "cell")+", but it needs 3"+emptyHint)
		}
		cells = append(cells, row...)
	}
	return cells, nil
}
