package core_test

import (
	"errors"
	"fmt"

	"topple/core"
)

func ExamplePushDominoes() {
	fmt.Println(core.PushDominoes(".L.R...LR..L.."))
	// Output: LL.RR.LLRRLL.. <nil>
}

func ExampleExplainDominoes() {
	e, _ := core.ExplainDominoes("R...L")
	fmt.Println(e.FallsAt, e.Balanced)
	fmt.Println(e.Message)
	// Output:
	// [0 1 -1 1 0] [2]
	// 2 pushed dominoes tip 2 more in 1 second, leaving 1 standing, held from both sides.
}

func ExampleIsValidTicTacToe() {
	fmt.Println(core.IsValidTicTacToe("XXX/OOX/OOX"))
	// Output: true <nil>
}

func ExampleExplainTicTacToe() {
	board, _ := core.ReadBoard("XOX/XO./O.O")
	e, _ := core.ExplainTicTacToe(board)
	fmt.Println(e.Message)
	fmt.Println(e.Nearest)
	// Output:
	// X has 3 marks and O has 4, but X moves first, so O can never be ahead.
	// X.X/XO./O.O
}

func ExampleCalculateChange() {
	amount, _ := core.ReadAmount("$2.53")
	fmt.Println(core.CalculateChange(amount))
	// Output: map[1:3 5:0 10:0 25:10] <nil>
}

func ExampleCoins_GreedyFailsAt() {
	coins, _ := core.NewCoins(1, 3, 6, 12, 24, 30)
	fmt.Println(coins.GreedyFailsAt())
	// Output: 48
}

func ExampleCoins_In() {
	coins, _ := core.NewCoins(100, 50)
	e, _ := core.ExplainChange(105, coins.In("£"))
	fmt.Println(e.Message)
	// Output: An amount of £1.05 cannot be made from coins of 100, 50.
}

func ExampleHasCycle() {
	manager := map[string]string{"sales": "finance", "finance": "board", "board": "finance"}
	fmt.Println(core.HasCycle("sales", func(team string) string { return manager[team] }))
	// Output: true <nil>
}

func ExampleExplainList() {
	type node struct{ next *node }
	head := &node{&node{}}
	head.next.next = head.next
	e, _ := core.ExplainList(head, func(n *node) *node { return n.next })
	fmt.Println(e.Len, e.Entry, e.CycleLength)
	// Output: 2 1 1
}

func ExampleExplainCycle() {
	list, _ := core.ReadList("head = [3,2,0,-4], pos = 1")
	e, _ := core.ExplainCycle(list.Shape)
	fmt.Println(e.Message)
	// Output: Node 3, the last, links back to node 1, so the list has a cycle of 3 nodes.
}

func ExampleError() {
	_, err := core.PushDominoes("R..X.L")
	if e, ok := errors.AsType[*core.Error](err); ok {
		fmt.Println(errors.Is(e, core.ErrInvalidInput), e.Input[e.Start:e.End])
		fmt.Println(e)
	}
	// Output:
	// true X
	// The row has "X" at character 4, but a domino is L (pushed left), R (pushed right) or "." (standing).
}

func ExampleWrittenChange_Change() {
	written, _ := core.ReadChange("coins = [2, 5], amount = 11")
	fmt.Println(written.Change())
	// Output: map[2:3 5:1] <nil>
}
