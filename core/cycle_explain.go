package core

import "strconv"

// MaxStepNodes is the length of the longest list whose walk is spelled out.
const MaxStepNodes = 1000

// A Phase is a part of the tortoise and hare's walk.
type Phase string

// The two phases.
const (
	Meet      Phase = "meet"  // the hare takes two hops to the tortoise's one
	FindEntry Phase = "entry" // the tortoise starts again, and both take one hop
)

// A Step gives the indexes of the tortoise and the hare, with -1 for past the end.
type Step struct {
	Phase      Phase
	Slow, Fast int
}

// A CycleExplanation describes a list and Floyd's walk through it.
type CycleExplanation struct {
	Shape
	HasCycle    bool
	CycleLength int    // 0 without a cycle
	Steps       []Step // each phase opens with its starting places; nil above MaxStepNodes
	Message     string
}

// ExplainCycle explains a shape that came from [Measure] or [ReadList].
func ExplainCycle(s Shape) (CycleExplanation, error) {
	if s.Entry < -1 || s.Entry >= s.Len {
		return CycleExplanation{}, refuse(ErrInvalidInput, "list", "The pos is "+strconv.Itoa(s.Entry)+posRange(s.Len))
	}
	e := CycleExplanation{Shape: s, HasCycle: s.Entry >= 0}
	if s.Len <= MaxStepNodes {
		e.Steps = s.floyd()
	}
	switch {
	case s.Len == 0:
		e.Message = "The list is empty, so it has no cycle."
	case !e.HasCycle:
		e.Message = "The list ends after " + counted(s.Len, "node") + ", so it has no cycle."
	default:
		e.CycleLength = s.Len - s.Entry
		target := "node " + grouped(s.Entry+1)
		if e.CycleLength == 1 {
			target = "itself"
		}
		e.Message = "Node " + grouped(s.Len) + " links back to " + target + " (pos " + strconv.Itoa(s.Entry) +
			"), so the list has a cycle of " + counted(e.CycleLength, "node") + "."
	}
	return e, nil
}

func (s Shape) next(index int) int {
	switch index {
	case -1:
		return -1
	case s.Len - 1:
		return s.Entry
	default:
		return index + 1
	}
}

func (s Shape) floyd() []Step {
	if s.Len == 0 {
		return []Step{}
	}
	slow, fast := 0, 0
	steps := []Step{{Meet, slow, fast}}
	for len(steps) == 1 || slow != fast {
		slow, fast = s.next(slow), s.next(s.next(fast))
		steps = append(steps, Step{Meet, slow, fast})
		if fast == -1 {
			return steps
		}
	}
	for slow = 0; ; slow, fast = s.next(slow), s.next(fast) {
		steps = append(steps, Step{FindEntry, slow, fast})
		if slow == fast {
			return steps
		}
	}
}

// posRange ends a sentence that has named a pos which a list of n nodes cannot have.
func posRange(n int) string {
	if n <= 0 {
		return ", but an empty list can only have pos = -1."
	}
	return ", but a list of " + counted(n, "node") + " takes a pos from 0 to " + strconv.Itoa(n-1) + ", or -1 for no cycle."
}
