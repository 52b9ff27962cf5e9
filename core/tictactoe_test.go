package core

import (
	"errors"
	"strings"
	"testing"
)

// The oracle plays real games on nine bytes, sharing nothing with Board.
type grid [9]byte

func (g grid) wins(mark byte) (count int) {
	for _, line := range strings.Fields("012 345 678 036 147 258 048 246") {
		if g[line[0]-'0'] == mark && g[line[1]-'0'] == mark && g[line[2]-'0'] == mark {
			count++
		}
	}
	return count
}

func (g grid) over() bool { return g.wins('X')+g.wins('O') > 0 }

func (g grid) board() (b Board) {
	for cell, mark := range g {
		switch mark {
		case 'X':
			b.X |= 1 << cell
		case 'O':
			b.O |= 1 << cell
		}
	}
	return b
}

func reachable() map[Board]bool {
	seen := map[Board]bool{}
	var play func(g grid, move int)
	play = func(g grid, move int) {
		if seen[g.board()] {
			return
		}
		seen[g.board()] = true
		for cell := range g {
			if next := g; g[cell] == 0 && !g.over() {
				next[cell] = "XO"[move%2]
				play(next, move+1)
			}
		}
	}
	play(grid{}, 0)
	return seen
}

func allGrids() []grid {
	grids := make([]grid, 19683)
	for i := range grids {
		for cell, rest := 0, i; cell < 9; cell, rest = cell+1, rest/3 {
			grids[i][cell] = "\x00XO"[rest%3]
		}
	}
	return grids
}

func TestEveryBoard(t *testing.T) {
	valid, finished := reachable(), 0
	for _, g := range allGrids() {
		b := g.board()
		e, err := ExplainTicTacToe(b)
		if err != nil || b.Valid() != valid[b] || e.Valid != valid[b] || len(e.Lines) != g.wins('X')+g.wins('O') {
			t.Fatalf("ExplainTicTacToe(%v) = %+v, %v; want valid %t", b, e, err, valid[b])
		}
		if status, reason := verdict(g, valid[b]); e.Status != status || e.Reason != reason {
			t.Fatalf("%v is %q, %q; want %q, %q", b, e.Status, e.Reason, status, reason)
		}
		if (e.Moves != nil) != e.Valid || (e.Nearest == nil) != e.Valid {
			t.Fatalf("%v has moves %v and nearest %v", b, e.Moves, e.Nearest)
		}
		if e.Valid && e.Status != Ongoing {
			finished++
		}
	}
	if len(valid) != 5478 || finished != 958 {
		t.Errorf("%d boards are valid and %d finished; want 5478 and 958", len(valid), finished)
	}
}

func verdict(g grid, valid bool) (Status, Reason) {
	x, o := strings.Count(string(g[:]), "X"), strings.Count(string(g[:]), "O")
	switch {
	case valid && g.wins('X') > 0:
		return XWon, ""
	case valid && g.wins('O') > 0:
		return OWon, ""
	case valid && x+o == 9:
		return Draw, ""
	case valid:
		return Ongoing, ""
	case x > o+1:
		return Invalid, TooManyX
	case o > x:
		return Invalid, TooManyO
	case g.wins('X') > 0 && g.wins('O') > 0:
		return Invalid, TwoWinners
	default:
		return Invalid, PlayedAfterWin
	}
}

func TestMovesReachTheirBoard(t *testing.T) {
	for b := range reachable() {
		e, _ := ExplainTicTacToe(b)
		var g grid
		for move, cell := range e.Moves {
			if g[cell] != 0 || g.over() {
				t.Fatalf("move %d of %v is illegal for %v", move+1, e.Moves, b)
			}
			g[cell] = "XO"[move%2]
		}
		if g.board() != b {
			t.Fatalf("%v reaches %v; want %v", e.Moves, g.board(), b)
		}
	}
}

func TestNearestChangesFewestCells(t *testing.T) {
	valid := reachable()
	var boards []Board
	for b := range valid {
		boards = append(boards, b)
	}
	distance := func(a, b Board) int { return ((a.X ^ b.X) | (a.O ^ b.O)).Count() }
	for _, g := range allGrids() {
		b := g.board()
		if valid[b] {
			continue
		}
		fewest := 9
		for _, other := range boards {
			fewest = min(fewest, distance(b, other))
		}
		if e, _ := ExplainTicTacToe(b); !valid[*e.Nearest] || distance(b, *e.Nearest) != fewest {
			t.Fatalf("nearest to %v is %v; want a valid board %d away", b, e.Nearest, fewest)
		}
	}
}

func TestMalformedBoard(t *testing.T) {
	for _, b := range []Board{{X: 1, O: 1}, {X: 1 << 9}} {
		if _, err := ExplainTicTacToe(b); b.Valid() || !errors.Is(err, ErrInvalidInput) {
			t.Errorf("%#v is valid %t, with error %v", b, b.Valid(), err)
		}
	}
}
