package judge

import "topple/core/judge/value"

const (
	// A score looks at the small cases, and at this many at least. It looks at no more once too many have run out of time.
	fewestScored = 20
	mostTimeouts = 3
	// What a solution that does not pass can earn, on the small cases and on only the fewest.
	mostCredit, mostCreditIfCut = 0.9, 0.6
)

// A Score is how a solution did on the first of an exercise's cases.
type Score struct {
	Right, Of int
	IsCut     bool // it ran out of time too often to be tried on all of the small cases
}

// Score tries a solution on the small cases. One that runs out of time, stack or memory is wrong, and the rest go on.
// The score does not depend on how far a slow solution got, because that is scored on the first few alone.
func (e *Exercise) Score(run Runner, limits Limits) Score {
	cases := e.cases(limits.Size)
	total, small := e.count(cases)
	first := min(total, fewestScored)
	limits.Time /= 4 // a small case needs far less than a large one
	x := examination{stopwatch: stopwatch{run: run, limits: limits, fresh: true}, exercise: e}
	timeouts := 0
	ends := func(o Outcome) bool {
		if o.TimeLimit > 0 || o.Exhausted == Memory {
			timeouts++
		}
		return timeouts > mostTimeouts
	}
	x.try(cases[:first], ends)
	cut := Score{Right: x.Right, Of: first, IsCut: true}
	if x.Failure == nil {
		x.try(cases[:max(first, small)], ends)
	}
	if x.Failure != nil || x.Cases < max(first, small) {
		return cut
	}
	return Score{Right: x.Right, Of: x.Cases}
}

// Credit returns the share of the points that a solution earns if it does not pass. It earns none for as many cases
// as the best constant answer gets right, or the starter, which gets that many of the same cases right.
func (e *Exercise) Credit(m Score, starter int, maxSize int64) float64 {
	free, counts := starter, map[string]int{}
	for _, in := range e.cases(maxSize)[:m.Of] {
		answer := value.Write(e.Answer(in), "")
		counts[answer]++
		free = max(free, counts[answer])
	}
	if m.Right <= free {
		return 0
	}
	share := float64(m.Right-free) / float64(m.Of-free)
	if m.IsCut {
		return mostCreditIfCut * share
	}
	return mostCredit * share
}
