package judge

import "topple/core"

// Cycle judges a solution that reports whether following Next from the head ever repeats a node.
// The solution must leave the list as it found it.
//
// It tries every shape of up to 32 nodes, with rising, falling, equal, negative and mixed values, and then
// lists of up to 262,145.
func Cycle(solution func(*ListNode) bool, options ...Option) error {
	return cycle.testOnLists(options, func(head *ListNode) { solution(head) }, func(in Input) Outcome {
		return in.(cycleList).call(func(head *ListNode, _ []ListNode) Outcome { return Outcome{Value: solution(head)} })
	})
}

var cycle = &Exercise{
	Name:       "cycle",
	Parameters: []Form{FormList},
	Returns:    FormBoolean,
	Samples:    []string{"[3, 2, 0, -4], pos = 1", "[1, 2], pos = 0", "[1], pos = -1"},
	Unit:       "nodes",
	Order:      1,
	smallSize:  100,
	Read: func(text string) (Input, error) {
		list, err := readList(text)
		return cycleList{list}, err
	},
	growth: func(add func(Input)) { listGrowth(func(l List) { add(cycleList{l}) }) },
	cases:  func(add func(Input)) { listCases(func(l List) { add(cycleList{l}) }) },
	space: func(size int) []Input {
		return []Input{cycleList{indexedList(size, size/2)}, cycleList{indexedList(size, -1)}}
	},
}

type cycleList struct{ List }

func (l cycleList) Expected() any { return l.Entry >= 0 }

func (l cycleList) smaller(by int64, add func(Input)) {
	l.shorter(by, func(shorter List) { add(cycleList{shorter}) })
}

func (l cycleList) fault(o Outcome) *Failure {
	return booleanFault(o, l.Entry >= 0, func() string {
		explanation, _ := core.ExplainCycle(l.Shape) // the shape is sound
		return explanation.Message
	})
}
