package core

import (
	"errors"
	"iter"
	"slices"
	"strconv"
	"strings"

	"topple/core/internal/read"
	"topple/core/internal/reason"
	"topple/core/internal/words"
)

const (
	// MaxText is the most bytes that [ReadRow] and [ReadList] read.
	MaxText = 64_000_000
	// MaxShortText is the most bytes that the other readers read.
	MaxShortText = 100_000
)

// ReadRow returns a row of dominoes as a string of 'L', 'R' and '.'.
//
// It accepts either letter case, '|' or 'I' for a standing domino, line breaks,
// and one domino to each item of an array, a spreadsheet row or a Markdown table.
// It refuses spaces and empty cells that could stand for dominoes. A clean row
// is returned as it is.
func ReadRow(text string) (string, error) {
	if len(text) > MaxText {
		return "", textTooLong("row", MaxText)
	}
	row, err := read.Row(text, MaxDominoes)
	return row, fromReader("row", text, err)
}

// ReadBoard reads a tic-tac-toe board: three rows or nine cells, written as
// lines, with slashes, as a literal, as spreadsheet cells, or as a drawn grid
// or Markdown table. Marks may be in either case, and an empty cell is '.',
// '_', '-', '*', 'b', a space or null.
func ReadBoard(text string) (Board, error) {
	if len(text) > MaxShortText {
		return Board{}, textTooLong("board", MaxShortText)
	}
	x, o, err := read.Board(text)
	return Board{Cells(x), Cells(o)}, fromReader("board", text, err)
}

// ReadAmount reads an amount of money and returns it in cents. It works on the
// digits, never through a float.
//
// A whole number is cents, unless a currency sign, word or label says otherwise;
// a number with decimals is dollars. Decimal commas and thousands marks are
// accepted, but "1.234", which could be either, is refused. Of text that gives
// coins too, it returns the amount alone. To make change for a text, use [ReadChange].
func ReadAmount(text string) (int64, error) {
	written, err := ReadChange(text)
	return written.Amount, err
}

// A WrittenChange is an amount as it was written, with the coins if they were written too.
type WrittenChange struct {
	Amount   int64
	Currency string // "$", "€", "£" or "₹", if the amount names one
	Coins    *Coins // nil if the text gives none
}

// CoinsOrUS returns the coins that the text gives, or else the US coins.
func (w WrittenChange) CoinsOrUS() Coins {
	if w.Coins == nil {
		return usCoins
	}
	return *w.Coins
}

// Change returns the fewest of [WrittenChange.CoinsOrUS] that make the amount.
func (w WrittenChange) Change() (Change, error) { return w.CoinsOrUS().Change(w.Amount) }

// Explain explains [WrittenChange.Change].
func (w WrittenChange) Explain() (ChangeExplanation, error) {
	return ExplainChange(w.Amount, w.CoinsOrUS())
}

// ReadChange reads an amount as [ReadAmount] does, or an amount and its coins
// together, as in "coins = [2, 5], amount = 11".
func ReadChange(text string) (WrittenChange, error) {
	if len(text) > MaxShortText {
		return WrittenChange{}, textTooLong("amount", MaxShortText)
	}
	c, err := read.Amount(text, MaxAmount)
	if err != nil {
		return WrittenChange{}, fromReader("amount", text, err)
	}
	written := WrittenChange{Amount: c.Amount, Currency: c.Currency}
	if c.Coins != nil {
		coins, err := NewCoins(c.Coins...)
		if err != nil {
			return WrittenChange{}, err
		}
		written.Coins = &coins
	}
	return written, nil
}

// ReadCoins reads a set of coins: values as [ReadAmount] takes them, or the
// names of US coins, separated by commas, semicolons, spaces or lines, with or
// without brackets. Text with no values is the empty set.
//
// It refuses a comma that could be part of a number, as in "5,100", and bare
// numbers beside dollars or names, as in "1, 2, 5 dollars" or "2 quarters".
func ReadCoins(text string) (Coins, error) {
	if len(text) > MaxShortText {
		return Coins{}, textTooLong("coins", MaxShortText)
	}
	c, err := read.Coins(text, MaxAmount)
	if err != nil {
		return Coins{}, fromReader("coins", text, err)
	}
	return NewCoins(c.Coins...)
}

// A List is a linked list that was written as text. The zero value is the empty list.
type List struct {
	Shape
	values string // each followed by a newline
}

// ReadList reads a linked list: its values, in brackets or separated by commas,
// spaces or arrows, and then pos, the index that the last node links back to.
// Without pos, or with -1, the list ends.
//
// Equal values are separate nodes. So a chain of arrows that ends in an earlier
// value has two readings, and is refused unless it ends in null or gives pos.
func ReadList(text string) (List, error) {
	if len(text) > MaxText {
		return List{}, textTooLong("list", MaxText)
	}
	nodes, err := read.List(text, MaxNodes)
	if err != nil {
		return List{}, fromReader("list", text, err)
	}
	return List{Shape{nodes.Len, nodes.Pos}, nodes.Values}, nil
}

// Values returns the nodes' values as they were written, quotes included.
// A node that was not read from text has its index for a value.
func (l List) Values() []string {
	return slices.AppendSeq(make([]string, 0, max(l.Len, 0)), l.All())
}

// All yields what [List.Values] returns, without making a slice.
func (l List) All() iter.Seq[string] {
	return func(yield func(string) bool) {
		for i, rest := 0, l.values; i < l.Len; i++ {
			var value string
			if value, rest, _ = strings.Cut(rest, "\n"); value == "" {
				value = strconv.Itoa(i)
			}
			if !yield(value) {
				return
			}
		}
	}
}

// String returns the list in the form "[3, 2, 0], pos = 1", which [ReadList] accepts.
func (l List) String() string {
	return "[" + strings.Join(l.Values(), ", ") + "], pos = " + strconv.Itoa(l.orEmpty().Entry)
}

// ReadValue returns what one of [List.Values] stands for: its text without
// quotes, and whether it is a number.
func ReadValue(written string) (text string, isNumber bool) { return read.Value(written) }

func textTooLong(argument string, limit int) error {
	return refuse(reason.TooLarge, argument, "The text of the "+argument+" is longer than the limit of "+words.Grouped(limit)+" bytes.")
}

// fromReader gives a reader's refusal this package's type.
func fromReader(argument, text string, err error) error {
	refusal, ok := errors.AsType[*read.Error](err)
	if !ok {
		return err
	}
	e := refuse(refusal.Reason, argument, refusal.Message)
	e.Start, e.End = refusal.Start, refusal.End
	if e.Start >= 0 {
		e.Input = text
	}
	return e
}
