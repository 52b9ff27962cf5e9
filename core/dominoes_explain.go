package core

import (
	"strconv"

	"topple/core/internal/reason"
	"topple/core/internal/words"
)

// A DominoesExplanation tells when each domino of a row falls.
type DominoesExplanation struct {
	Start    string  // the row as read
	Result   string  // the row at rest
	Seconds  int     // when the last domino falls; 0 if none does
	FallsAt  []int32 // each domino's second: 0 if pushed, -1 if it never falls
	Balanced []int32 // the indexes held up from both sides
	Message  string
}

// ExplainDominoes explains [PushDominoes] in O(n) time and memory.
func ExplainDominoes(row string) (DominoesExplanation, error) {
	start, err := ReadRow(row)
	if err != nil {
		return DominoesExplanation{}, err
	}
	e := DominoesExplanation{Start: start, FallsAt: make([]int32, len(start))}
	if e.Result, err = PushDominoes(start); err != nil {
		return DominoesExplanation{}, err
	}
	tipped, pushed := 0, len(start)
	eachGap(start, func(from, to int, before, after byte) {
		gap := e.FallsAt[from:to]
		rightward, leftward := reach(len(gap), before, after)
		for i := range rightward {
			gap[i] = int32(i + 1)
		}
		for i := rightward; i < len(gap)-leftward; i++ {
			gap[i] = -1
		}
		for i := 1; i <= leftward; i++ {
			gap[len(gap)-i] = int32(i)
		}
		if before == right && after == left && len(gap)%2 == 1 {
			e.Balanced = append(e.Balanced, int32(from+rightward))
		}
		e.Seconds = max(e.Seconds, rightward, leftward)
		tipped += rightward + leftward
		pushed -= len(gap)
	})
	e.Message = e.describe(pushed, tipped)
	return e, nil
}

// DominoesAt returns the row after the given number of seconds, in O(n) for any second.
func DominoesAt(row string, second int) (string, error) {
	if second < 0 {
		return "", refuse(reason.Negative, "second",
			"The second is "+strconv.Itoa(second)+", but it cannot be negative: the first pushes are at second 0.")
	}
	start, err := ReadRow(row)
	if err != nil {
		return "", err
	}
	now := []byte(start)
	eachGap(start, func(from, to int, before, after byte) {
		fillGap(now[from:to], before, after, second)
	})
	return string(now), nil
}

// eachGap visits every run row[from:to] of standing dominoes with the pushes around it.
func eachGap(row string, visit func(from, to int, before, after byte)) {
	from, before := 0, byte(left)
	for to := range len(row) {
		if push := row[to]; push != standing {
			if from < to {
				visit(from, to, before, push)
			}
			from, before = to+1, push
		}
	}
	if from < len(row) {
		visit(from, len(row), before, right)
	}
}

func (e DominoesExplanation) describe(pushed, tipped int) string {
	switch {
	case e.Start == "":
		return "The row is empty, so nothing falls."
	case pushed == 0:
		return "No domino is pushed, so nothing falls."
	}
	message := "1 pushed domino tips "
	if pushed > 1 {
		message = words.Grouped(pushed) + " pushed dominoes tip "
	}
	if tipped == 0 {
		message += "no others"
	} else {
		message += words.Grouped(tipped) + " more in " + words.Counted(e.Seconds, "second")
	}
	up, held := len(e.Start)-pushed-tipped, len(e.Balanced)
	switch {
	case up == 0:
		return message + ", leaving none standing."
	case held == 0:
		return message + ", leaving " + words.Grouped(up) + " standing."
	case held == up:
		return message + ", leaving " + words.Grouped(up) + " standing, held from both sides."
	default:
		return message + ", leaving " + words.Grouped(up) + " standing, " + words.Grouped(held) + " of them held from both sides."
	}
}
