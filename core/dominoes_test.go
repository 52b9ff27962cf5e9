package core

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// simulate is the oracle: the row at every second until nothing more falls.
func simulate(row string) []string {
	frames := []string{row}
	for {
		next := []byte(row)
		for i := range next {
			fromLeft, fromRight := i > 0 && row[i-1] == 'R', i+1 < len(row) && row[i+1] == 'L'
			if row[i] == '.' && fromLeft && !fromRight {
				next[i] = 'R'
			} else if row[i] == '.' && fromRight && !fromLeft {
				next[i] = 'L'
			}
		}
		if string(next) == row {
			return frames
		}
		row = string(next)
		frames = append(frames, row)
	}
}

func allRows(longest int) []string {
	rows := []string{""}
	for i := 0; len(rows[i]) < longest; i++ {
		rows = append(rows, rows[i]+".", rows[i]+"L", rows[i]+"R")
	}
	return rows
}

// longRows mixes gaps of every size around the edges of words and windows.
func longRows(count int) (rows []string) {
	random := rand.New(rand.NewPCG(1, 2))
	for range count {
		var row strings.Builder
		longestGap := []int{2, 5, 20, 70, 140}[random.IntN(5)]
		for length := random.IntN(700); row.Len() < length; {
			row.WriteString(strings.Repeat(".", random.IntN(longestGap)) + string("LR"[random.IntN(2)]))
		}
		rows = append(rows, row.String()+strings.Repeat(".", random.IntN(longestGap)))
	}
	return rows
}

func TestPushDominoesMatchesSimulation(t *testing.T) {
	rows := append(allRows(10), longRows(3000)...)
	for offset := range 66 {
		for gap := range 132 {
			for _, ends := range []string{"RL", "LR", "RR", "LL"} {
				rows = append(rows, strings.Repeat("L", offset)+ends[:1]+strings.Repeat(".", gap)+ends[1:]+strings.Repeat("R", 64))
			}
		}
	}
	for _, row := range rows {
		frames := simulate(row)
		if got, err := PushDominoes(row); err != nil || got != frames[len(frames)-1] {
			t.Fatalf("PushDominoes(%q) = %q, %v; want %q", row, got, err, frames[len(frames)-1])
		}
	}
}

func TestExplanationReplaysSimulation(t *testing.T) {
	for _, row := range append(allRows(8), longRows(200)...) {
		frames := simulate(row)
		last := len(frames) - 1
		for second := range last + 3 {
			if got, err := DominoesAt(row, second); err != nil || got != frames[min(second, last)] {
				t.Fatalf("DominoesAt(%q, %d) = %q, %v; want %q", row, second, got, err, frames[min(second, last)])
			}
		}
		var fallsAt, balanced []int32
		for i := range len(row) {
			fallsAt = append(fallsAt, int32(slices.IndexFunc(frames, func(frame string) bool { return frame[i] != '.' })))
			if i > 0 && strings.HasPrefix(frames[last][i-1:], "R.L") {
				balanced = append(balanced, int32(i))
			}
		}
		e, err := ExplainDominoes(row)
		if err != nil || e.Start != row || e.Result != frames[last] || e.Seconds != last ||
			!slices.Equal(e.FallsAt, fallsAt) || !slices.Equal(e.Balanced, balanced) {
			t.Fatalf("ExplainDominoes(%q) = %+v, %v; want %d seconds, %v and %v", row, e, err, last, fallsAt, balanced)
		}
	}
}

func TestSettleNoticesEveryOtherByte(t *testing.T) {
	for _, row := range []string{strings.Repeat("R.L", 70), strings.Repeat(".", 210), "R" + strings.Repeat(".", 208) + "L"} {
		for i := range len(row) {
			for c := range 256 {
				dirty := []byte(row)
				dirty[i] = byte(c)
				if got, want := settle(make([]byte, len(row)), dirty), c == '.' || c == 'L' || c == 'R'; got != want {
					t.Fatalf("settle(%q) = %t; want %t", dirty, got, want)
				}
			}
		}
	}
}

func TestBadMarkIsLocated(t *testing.T) {
	row := strings.Repeat("R..L.", 60)
	for i := range len(row) - 1 {
		for _, bad := range []string{"X", "é", "😀", "\x00", "=", ":", "N"} {
			_, err := PushDominoes(row[:i] + bad + row[i:])
			var e *Error
			if !errors.As(err, &e) || e.Start != i || !strings.Contains(e.Message, "character "+strconv.Itoa(i+1)+",") {
				t.Fatalf("%q at index %d gives %v", bad, i, err)
			}
		}
	}
}

func TestDominoLimits(t *testing.T) {
	row := "R" + strings.Repeat(".", MaxDominoes-1)
	if got, err := PushDominoes(row); err != nil || got != strings.Repeat("R", MaxDominoes) {
		t.Errorf("the longest row gives %.10q, %v", got, err)
	}
	for _, tooLong := range []string{row + ".", "r" + row} {
		if _, err := PushDominoes(tooLong); !errors.Is(err, ErrTooLarge) || !strings.Contains(err.Error(), "10,000,000") {
			t.Errorf("one domino too many gives %v", err)
		}
	}
	if _, err := DominoesAt("R.", -1); !errors.Is(err, ErrInvalidInput) {
		t.Errorf("second -1 gives %v", err)
	}
}

func TestAppendPushedDoesNotAllocate(t *testing.T) {
	row, dst := []byte(strings.Repeat("R...L..", 100)), make([]byte, 0, 700)
	if allocs := testing.AllocsPerRun(10, func() { _, _ = AppendPushed(dst, row) }); allocs != 0 {
		t.Errorf("AppendPushed allocates %v times", allocs)
	}
}
