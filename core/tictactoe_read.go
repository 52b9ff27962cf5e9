package core

import (
	"strconv"
	"strings"
)

const (
	emptyMarks = "._-*bB"
	boardMarks = "XxOo" + emptyMarks
)

// ReadBoard reads a tic-tac-toe board: three rows or nine cells, written as
// lines, with slashes, as a literal, as spreadsheet cells, or as a drawn grid
// or Markdown table. Marks may be in either case, and an empty cell is '.',
// '_', '-', '*', 'b', a space or null.
func ReadBoard(text string) (Board, error) {
	s, err := open("board", text, MaxShortText)
	if err != nil {
		return Board{}, err
	}
	s, _ = s.unwrap(madeOf(boardMarks + " "))
	cells, err := boardCells(s)
	if err != nil {
		return Board{}, err
	}
	var b Board
	for i, cell := range cells {
		inner, _ := cell.trim().unbracket()
		mark, _ := inner.trim().unquote().trim().inside("**", "**")
		where := "The board has " + mark.quote() + " in row " + strconv.Itoa(i/3+1) + ", column " + strconv.Itoa(i%3+1)
		switch {
		case mark.is("x"):
			b.X |= 1 << i
		case mark.is("o"):
			b.O |= 1 << i
		case mark.is("0"):
			return Board{}, mark.fail(where + `, a zero that could mean the letter O or an empty cell; write O or ".".`)
		case !mark.isNull() && (len(mark.text) > 1 || !only(mark.text, emptyMarks)):
			return Board{}, mark.fail(where + `, but a cell is X, O or empty (".").`)
		}
	}
	return b, nil
}

// boardCells returns the nine cells, whatever they hold.
func boardCells(s span) ([]span, error) {
	value := s.tidy()
	if value.text == "" && !strings.ContainsAny(s.text, ",;\t") && len(s.text) < 9 {
		return nil, value.fail("The board is empty text; write 3 rows of 3 cells, such as XO./.X./..O.")
	}
	if unquoted := value.unquote(); unquoted != value {
		return gridCells(unquoted)
	}
	if inner, ok := value.unbracket(); ok {
		return literalCells(inner)
	}
	// Quoted cells with nothing between some commas are a spreadsheet's, not a literal's.
	if value.startsLiteral() && (isOpener(value.text[0]) || isQuote(value.text[len(value.text)-1])) {
		cells, err := literalCells(value)
		if err == nil || isOpener(value.text[0]) {
			return cells, err
		}
	}
	return gridCells(s)
}

func literalCells(s span) ([]span, error) {
	items, err := s.items()
	if err != nil || len(items) == 9 {
		return items, err
	}
	if len(items) != 3 {
		return nil, s.fail("The board has " + counted(len(items), "item") + ", but it needs 3 rows or 9 cells.")
	}
	rows := make([][]span, 3)
	for i := range items {
		items[i] = items[i].unquote()
	}
	spaced := isSpacedOut(items)
	for i, item := range items {
		if inner, ok := item.unbracket(); !ok {
			rows[i] = rowCells(item, spaced)
		} else if strings.Count(inner.text, ",") == 2 && !strings.ContainsAny(inner.text, quotes) {
			rows[i] = inner.split(",") // printed, not code: "[X, , ]"
		} else if rows[i], err = inner.items(); err != nil {
			return nil, err
		} else if len(rows[i]) == 1 {
			rows[i] = rowCells(rows[i][0].unquote(), false)
		}
	}
	return joinRows(items, rows)
}

// joinRows checks that each of three lines gave three cells.
func joinRows(lines []span, rows [][]span) (cells []span, err error) {
	for i, row := range rows {
		if len(row) != 3 {
			return nil, lines[i].fail("Row " + strconv.Itoa(i+1) + " of the board has " + counted(len(row), "cell") +
				`, but it needs 3; write "." for an empty cell.`)
		}
		cells = append(cells, row...)
	}
	return cells, nil
}
