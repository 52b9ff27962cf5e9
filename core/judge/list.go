package judge

import (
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

// listCases adds every shape of up to 32 nodes, with different and with equal values, and then long lists.
func listCases(add func(List)) {
	addBoth := func(length, entry int) {
		list := indexedList(length, entry)
		add(list)
		if 0 < length && length <= 1000 {
			list.Values = strings.Split(strings.Repeat("1", length), "")
			add(list)
		}
	}
	for length := range 33 {
		for entry := -1; entry < length; entry++ {
			addBoth(length, entry)
		}
	}
	r := random(3)
	for _, length := range []int{100, 1000} {
		for _, entry := range []int{-1, 0, int(r.below(int64(length))), length - 1} {
			addBoth(length, entry)
		}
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

// call makes the nodes for a Go solution, and adds to its outcome how it has changed them.
func (l List) call(solution func(head *ListNode, nodes []ListNode) Outcome) Outcome {
	nodes := make([]ListNode, l.Len)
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
	var head *ListNode
	if l.Len > 0 {
		head = &nodes[0]
	}
	before := slices.Clone(nodes)
	var outcome Outcome
	allocated := allocatedBy(func() { outcome = solution(head, nodes) })
	outcome.Damage, outcome.allocated = damage(before, nodes), allocated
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
