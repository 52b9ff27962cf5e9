package core

import (
	"strconv"

	"topple/core/internal/reason"
	"topple/core/internal/words"
)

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

// ExplainList explains [HasCycle] for the list that next leads through from head.
func ExplainList[N comparable](head N, next func(N) N) (CycleExplanation, error) {
	shape, err := Measure(Walk(head, next))
	if err != nil {
		return CycleExplanation{}, err
	}
	return ExplainCycle(shape)
}

// ExplainCycle explains a shape that came from [Measure] or [ReadList].
func ExplainCycle(s Shape) (CycleExplanation, error) {
	if s = s.orEmpty(); s.Entry < -1 || s.Entry >= s.Len {
		return CycleExplanation{}, refuse(reason.OutOfRange, "list", "The pos is "+strconv.Itoa(s.Entry)+words.PosRange(s.Len))
	}
	e := CycleExplanation{Shape: s, HasCycle: s.Entry >= 0}
	if s.Len <= MaxStepNodes {
		e.Steps = s.floyd()
	}
	switch {
	case s.Len == 0:
		e.Message = "The list is empty, so it has no cycle."
	case !e.HasCycle:
		e.Message = "The list ends after " + words.Counted(s.Len, "node") + ", so it has no cycle."
	default:
		e.CycleLength = s.Len - s.Entry
		target := "node " + words.Grouped(s.Entry)
		if e.CycleLength == 1 {
			target = "itself"
		}
		e.Message = "Node " + words.Grouped(s.Len-1) + ", the last, links back to " + target +
			", so the list has a cycle of " + words.Counted(e.CycleLength, "node") + "."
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
