package core

import "slices"

// MaxDominoes is the length of the longest row that is answered.
const MaxDominoes = 10_000_000

// The three marks of a clean row.
const (
	standing = '.'
	left     = 'L'
	right    = 'R'
)

// PushDominoes returns the row at rest. 'L' and 'R' were pushed left and right
// at second 0, and '.' stands. Each second a falling domino tips its standing
// neighbour; one tipped from both sides at once stays up.
//
// The row may be in any form that [ReadRow] accepts, and may be empty. The cost
// is O(n), with 64 dominoes settled a step.
func PushDominoes(row string) (string, error) {
	rest, err := AppendPushed(nil, []byte(row))
	return string(rest), err
}

// AppendPushed appends what [PushDominoes] would return to dst, which must not
// overlap row. With a clean row and room in dst, it does not allocate.
func AppendPushed(dst, row []byte) ([]byte, error) {
	if len(row) <= MaxDominoes {
		grown := slices.Grow(dst, len(row))[:len(dst)+len(row)]
		if settle(grown[len(dst):], row) {
			return grown, nil
		}
	}
	clean, err := ReadRow(string(row))
	if err != nil {
		return dst, err
	}
	return AppendPushed(dst, []byte(clean))
}

// settle writes row at rest to dst, and reports whether row was clean.
//
// A gap between two pushes depends on those two alone. Short gaps are settled a
// window at a time; long ones, and the last few, are filled one by one.
func settle(dst, row []byte) bool {
	// The ends of a row behave like pushes that point away from it.
	from, before := -1, byte(left)
	for {
		to := nextPush(row, from+1)
		if to == len(row) {
			fillGap(dst[from+1:], before, right, len(row))
			return true
		}
		push := row[to]
		if push != left && push != right {
			return false
		}
		fillGap(dst[from+1:to], before, push, len(row))
		dst[to] = push
		if from = settleWindows(dst, row, to); from < 0 {
			return false
		}
		before = row[from]
	}
}

// reach returns how many dominoes of a gap fall right from its start, and how
// many fall left from its end, given the pushes on either side.
func reach(gap int, before, after byte) (rightward, leftward int) {
	switch {
	case before == right && after == left:
		return gap / 2, gap / 2
	case before == right:
		return gap, 0
	case after == left:
		return 0, gap
	default:
		return 0, 0
	}
}

// fillGap writes a gap as it looks after the given number of seconds.
func fillGap(gap []byte, before, after byte, seconds int) {
	rightward, leftward := reach(len(gap), before, after)
	from, to := min(rightward, seconds), len(gap)-min(leftward, seconds)
	fill(gap[:from], right)
	fill(gap[from:to], standing)
	fill(gap[to:], left)
}
