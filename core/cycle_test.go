package core

import (
	"errors"
	"testing"
)

type node struct {
	val  int
	next *node
}

func nextNode(n *node) *node { return n.next }

// build returns the head of a list whose values are all equal, and its nodes.
func build(s Shape) (*node, []node) {
	nodes := make([]node, s.Len)
	if s.Len == 0 {
		return nil, nil
	}
	for i := range s.Len - 1 {
		nodes[i] = node{7, &nodes[i+1]}
	}
	if nodes[s.Len-1].val = 7; s.Entry >= 0 {
		nodes[s.Len-1].next = &nodes[s.Entry]
	}
	return &nodes[0], nodes
}

func allShapes(longest int) (shapes []Shape) {
	for n := range longest + 1 {
		for entry := -1; entry < n; entry++ {
			shapes = append(shapes, Shape{n, entry})
		}
	}
	return shapes
}

func TestEveryShape(t *testing.T) {
	for _, want := range allShapes(64) {
		head, _ := build(want)
		if got, err := HasCycle(head, nextNode); err != nil || got != (want.Entry >= 0) {
			t.Fatalf("HasCycle(%+v) = %t, %v", want, got, err)
		}
		if got, err := Measure(Walk(head, nextNode)); err != nil || got != want {
			t.Fatalf("Measure(%+v) = %+v, %v", want, got, err)
		}
	}
}

func TestStepsReplayOnRealNodes(t *testing.T) {
	for _, shape := range allShapes(40)[1:] {
		e, _ := ExplainCycle(shape)
		head, nodes := build(shape)
		at := func(i int) *node {
			if i < 0 {
				return nil
			}
			return &nodes[i]
		}
		slow, fast := head, head
		for i, step := range e.Steps {
			switch {
			case i == 0:
			case step.Phase == Meet:
				if slow, fast = slow.next, fast.next; fast != nil {
					fast = fast.next
				}
			case e.Steps[i-1].Phase == FindEntry:
				slow, fast = slow.next, fast.next
			case slow == fast:
				slow = head
			default:
				t.Fatalf("%+v looks for the entry before the two meet: %v", shape, e.Steps)
			}
			if at(step.Slow) != slow || at(step.Fast) != fast {
				t.Fatalf("step %d of %+v is wrong: %v", i, shape, e.Steps)
			}
		}
		if fast != at(shape.Entry) || e.HasCycle && slow != fast {
			t.Fatalf("the walk of %+v ends in the wrong place: %v", shape, e.Steps)
		}
	}
}

func TestCycleLimits(t *testing.T) {
	for _, want := range []Shape{{MaxNodes, -1}, {MaxNodes, 0}, {MaxNodes, MaxNodes - 1}} {
		next := func(n int) int { return want.next(n-1) + 1 }
		if got, err := Measure(Walk(1, next)); err != nil || got != want {
			t.Errorf("Measure(%+v) = %+v, %v", want, got, err)
		}
	}
	if _, err := HasCycle(1, func(n int) int { return n + 1 }); !errors.Is(err, ErrTooLarge) {
		t.Errorf("an endless chain gives %v", err)
	}
	if e, _ := ExplainCycle(Shape{MaxStepNodes + 1, 0}); e.Steps != nil {
		t.Errorf("a long list has %d steps", len(e.Steps))
	}
	if _, err := ExplainCycle(Shape{2, 2}); !errors.Is(err, ErrInvalidInput) {
		t.Errorf("an entry past the end gives %v", err)
	}
}

func TestListThatChanges(t *testing.T) {
	hops := 0
	loopsOnce := func(n int) int {
		if hops++; hops > 1 {
			return 0
		}
		return n
	}
	if _, err := Measure(Walk(1, loopsOnce)); !errors.Is(err, ErrInvalidInput) {
		t.Errorf("a list that changes gives %v", err)
	}
}

func TestWalkAllocatesNothingPerNode(t *testing.T) {
	head, _ := build(Shape{10_000, 5})
	if allocs := testing.AllocsPerRun(5, func() { _, _ = HasCycle(head, nextNode) }); allocs > 1 {
		t.Errorf("HasCycle allocates %v times", allocs)
	}
}
