package judge

// Entry judges a solution that returns the node at which a list's loop starts, or nil if it has no loop.
// It must be that very node, and the solution must leave the list as it found it. The lists are those of [Cycle].
func Entry(solution func(*ListNode) *ListNode, options ...Option) error {
	return entry.testOnLists(options, func(head *ListNode) { solution(head) }, func(in Input) Outcome {
		return in.(entryList).call(func(head *ListNode, nodes []ListNode) Outcome {
			returned := solution(head)
			if returned == nil {
				return Outcome{Value: -1}
			}
			for i := range nodes {
				if returned == &nodes[i] {
					return Outcome{Value: i}
				}
			}
			return Outcome{Description: "a node that is not in the list"}
		})
	})
}

var entry = &Exercise{
	Name:       "entry",
	Parameters: []Form{FormList},
	Returns:    FormNode,
	Samples:    []string{"[3, 2, 0, -4], pos = 1", "[7, 7, 7], pos = 2", "[1], pos = -1"},
	Unit:       "nodes",
	Order:      1,
	smallSize:  100,
	Read: func(text string) (Input, error) {
		list, err := readList(text)
		return entryList{list}, err
	},
	growth: func(add func(Input)) { listGrowth(func(l List) { add(entryList{l}) }) },
	cases:  func(add func(Input)) { listCases(func(l List) { add(entryList{l}) }) },
	space: func(size int) []Input {
		return []Input{entryList{indexedList(size, size/2)}, entryList{indexedList(size, -1)}}
	},
}

type entryList struct{ List }

func (l entryList) Expected() any { return l.Entry }

func (l entryList) smaller(by int64, add func(Input)) {
	l.shorter(by, func(shorter List) { add(entryList{shorter}) })
}

func (l entryList) fault(o Outcome) *Failure {
	index, isNode := o.Value.(int)
	switch {
	case !isNode || index >= l.Len:
		return wrongType(o, "one of the list's own nodes, or none")
	case index == l.Entry:
		return nil
	case index < 0:
		return did(WrongAnswer, "returned no node, but the loop starts at node %d.", l.Entry)
	case l.Entry < 0:
		return did(WrongAnswer, "returned node %d, but the list has no loop.", index)
	}
	aside := ""
	if l.Values != nil && l.Values[index] == l.Values[l.Entry] {
		aside = " The two hold equal values, but they are different nodes."
	}
	return did(WrongAnswer, "returned node %d, but the loop starts at node %d.%s", index, l.Entry, aside)
}
