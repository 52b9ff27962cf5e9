package core

import (
	"topple/core/internal/words"

	"topple/core/internal/reason"
)

// MaxNodes is the length of the longest list that is always answered.
const MaxNodes = 10_000_000

// A Stop is the reason why a [Walker] stopped.
type Stop int

// The reasons to stop.
const (
	OutOfHops Stop = iota // it made every hop that was asked for
	AtEnd                 // the last hop went past the end of the list
	AtMark                // the last hop landed on the mark
)

// A Walker holds two places in a linked list, a cursor and a mark, which both
// start at the head. It lets the algorithms here drive a list that is costly to
// reach, such as one in another process, in O(log n) calls. For a list of Go
// values, use [HasCycle] and [ExplainList].
type Walker interface {
	// Advance puts the mark on the cursor, then moves the cursor up to limit
	// hops. In an empty list it stops at the end after 0 hops.
	Advance(limit int) (hops int, stop Stop)
	// Chase puts the mark on the head and the cursor lead hops on, then moves
	// both together up to limit hops, until the cursor is at the mark.
	Chase(lead, limit int) (hops int, stop Stop)
}

// A Shape is all that matters about a list: it has Len distinct nodes, and the
// last links back to index Entry, or to nothing if Entry is -1. The zero value
// is the empty list.
type Shape struct{ Len, Entry int }

func (s Shape) orEmpty() Shape {
	if s == (Shape{}) {
		s.Entry = -1
	}
	return s
}

// HasCycle reports whether following next from head ever repeats a node. The
// zero value of N, such as a nil pointer, ends a list. It takes O(n) time and
// O(1) space, and refuses an endless chain with [ErrTooLarge].
func HasCycle[N comparable](head N, next func(N) N) (bool, error) {
	return DetectCycle(Walk(head, next))
}

// DetectCycle is [HasCycle] for any [Walker].
func DetectCycle(w Walker) (bool, error) {
	_, stop, err := brent(w)
	return stop == AtMark, err
}

// Measure returns the shape of a list, in O(n) time and O(1) space.
func Measure(w Walker) (Shape, error) {
	hops, stop, err := brent(w)
	if err != nil || stop == AtEnd {
		return Shape{Len: hops, Entry: -1}, err
	}
	// Two cursors that are one loop apart first coincide where the loop starts.
	entry, stop := w.Chase(hops, MaxNodes)
	if stop != AtMark {
		return Shape{Entry: -1}, refuse(reason.Changed, "list",
			"The list changed while it was being read; each node must lead to the same node every time.")
	}
	return Shape{Len: entry + hops, Entry: entry}, nil
}

// brent leaves a mark, walks a stride to see whether it comes round, and tries
// again with twice the stride. It returns the length of the loop with AtMark,
// or of the list with AtEnd.
func brent(w Walker) (int, Stop, error) {
	walked := 0
	for stride := 1; ; stride *= 2 {
		// After MaxNodes hops the mark is inside the loop of any list within the
		// limit, so one full stride from there settles the matter.
		limit := min(stride, MaxNodes-walked)
		if walked == MaxNodes {
			limit = MaxNodes
		}
		hops, stop := w.Advance(limit)
		walked += hops
		switch {
		case stop == AtMark:
			return hops, stop, nil
		case stop == AtEnd:
			return walked, stop, nil
		case walked > MaxNodes:
			return 0, stop, refuse(reason.TooLarge, "list",
				"The list neither ends nor loops within the limit of "+words.Grouped(MaxNodes)+" nodes.")
		}
	}
}

// Walk returns a [Walker] over Go values. The zero value of N ends the list.
func Walk[N comparable](head N, next func(N) N) Walker {
	return &walker[N]{head: head, cursor: head, next: next}
}

type walker[N comparable] struct {
	head, cursor, end N
	next              func(N) N
}

func (w *walker[N]) Advance(limit int) (int, Stop) {
	mark := w.cursor
	if mark == w.end {
		return 0, AtEnd
	}
	for hops := 1; hops <= limit; hops++ {
		switch w.cursor = w.next(w.cursor); w.cursor {
		case w.end:
			return hops, AtEnd
		case mark:
			return hops, AtMark
		}
	}
	return limit, OutOfHops
}

func (w *walker[N]) Chase(lead, limit int) (int, Stop) {
	mark, cursor := w.head, w.head
	for ; lead > 0 && cursor != w.end; lead-- {
		cursor = w.next(cursor)
	}
	for hops := 0; hops <= limit; hops++ {
		if cursor == w.end || mark == w.end {
			return hops, AtEnd
		}
		if cursor == mark {
			return hops, AtMark
		}
		mark, cursor = w.next(mark), w.next(cursor)
	}
	return limit, OutOfHops
}
