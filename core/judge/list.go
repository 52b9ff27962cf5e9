package judge

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"topple/core"
)

// A ListNode is one node of the list that a solution is given.
type ListNode struct {
	Val  int
	Next *ListNode
}

// A List is a linked list as an argument. A long one is only a shape, from which a [Runner] makes the nodes.
type List struct {
	core.Shape
	// Values holds each node's value as [core.List.Values] gives it. If it is nil, each node holds its index.
	Values []string
}

func readList(text string) (List, error) {
	written, err := core.ReadList(text)
	return List{written.Shape, written.Values()}, err
}

func indexedList(length, entry int) List { return List{Shape: core.Shape{Len: length, Entry: entry}} }

// fillings give the value of a list's node from its index. A solution that reads values, or marks
// nodes through them, is right on some of these only.
var fillings = []func(r *random, i int64) int64{
	func(*random, int64) int64 { return 1 },
	func(r *random, _ int64) int64 { return r.below(21) - 10 },
	func(_ *random, i int64) int64 { return -1 - i },
	func(_ *random, i int64) int64 { return 1000 - i },
	func(*random, int64) int64 { return 0 },
	func(r *random, _ int64) int64 {
		return []int64{math.MinInt32, -100_001, -100_000, 100_000, 100_001, 1e9, math.MaxInt32}[r.below(7)]
	},
}

// listCases adds every shape of up to 32 nodes, with values of several kinds, and then long lists.
func listCases(add func(List)) {
	r := random(3)
	addFilled := func(length, entry, kinds int) {
		list := indexedList(length, entry)
		add(list)
		for _, fill := range fillings[:kinds*min(length, 1)] {
			list.Values = nil
			for i := range int64(length) {
				list.Values = append(list.Values, strconv.FormatInt(fill(&r, i), 10))
			}
			add(list)
		}
	}
	for length := range 33 {
		for entry := -1; entry < length; entry++ {
			switch {
			case length <= 6:
				addFilled(length, entry, len(fillings))
			case entry%8 == 0 || entry == -1:
				addFilled(length, entry, 2)
			default:
				addFilled(length, entry, 1)
			}
		}
	}
	for _, entry := range []int{-1, 0, 37, 99} {
		addFilled(100, entry, len(fillings))
	}
	for _, entry := range []int{-1, 0, 618, 999} {
		addFilled(1000, entry, 2)
	}
	// A long loop, and a long way to one.
	add(indexedList(100_000, 0))
	add(indexedList(100_000, 60_001))
	// This is past any count of hops that a solution might take for a loop after seeing the cases above.
	add(indexedList(262_145, -1))
}

func listGrowth(add func(List)) {
	for _, size := range growthSizes {
		add(indexedList(size, size/2))
	}
}

// String returns the list in the form "[3, 2, 0], pos = 1".
func (l List) String() string {
	if l.Values == nil {
		return core.List{Shape: l.Shape}.String()
	}
	return "[" + strings.Join(l.Values, ", ") + "], pos = " + strconv.Itoa(l.Entry)
}

// Size returns the number of nodes.
func (l List) Size() int64 { return int64(l.Len) }

// Arguments returns the list alone.
func (l List) Arguments() []any { return []any{l} }

// shorter adds the list with that many nodes fewer in its loop, and in its tail.
func (l List) shorter(by int64, add func(List)) {
	if l.Len -= int(by); l.Len < 0 {
		return
	}
	if l.Values != nil {
		l.Values = l.Values[:l.Len]
	}
	if l.Entry < l.Len {
		add(l)
	}
	if l.Entry -= int(by); l.Entry >= 0 {
		add(l)
	}
}

// nodes makes the list for a Go solution.
func (l List) nodes() (head *ListNode, nodes []ListNode) {
	nodes = make([]ListNode, l.Len)
	for i := range nodes {
		nodes[i].Val = i
		if l.Values != nil {
			nodes[i].Val, _ = strconv.Atoi(l.Values[i]) // the cases hold only whole numbers
		}
		if i+1 < l.Len {
			nodes[i].Next = &nodes[i+1]
		} else if l.Entry >= 0 {
			nodes[i].Next = &nodes[l.Entry]
		}
	}
	if l.Len > 0 {
		head = &nodes[0]
	}
	return head, nodes
}

// call gives the list to a Go solution, and adds to its outcome how it has changed the nodes.
func (l List) call(solution func(head *ListNode, nodes []ListNode) Outcome) Outcome {
	head, nodes := l.nodes()
	before := slices.Clone(nodes)
	outcome := solution(head, nodes)
	outcome.Damage = damage(before, nodes)
	return outcome
}

func damage(before, after []ListNode) string {
	for i, node := range after {
		if node.Next != before[i].Next {
			return "changed the link of node " + strconv.Itoa(i)
		}
		if node.Val != before[i].Val {
			return "changed the value of node " + strconv.Itoa(i)
		}
	}
	return ""
}
