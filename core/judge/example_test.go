package judge_test

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"topple/core/judge"
	"topple/core/judge/value"
)

func ExampleDominoes() {
	nothingFalls := func(row string) string { return row }
	fmt.Println(judge.Dominoes(nothingFalls))
	// Output: input .L: Domino 0 should end as "L", but the solution has ".".
}

func ExampleTicTacToe() {
	if failure, ok := errors.AsType[*judge.Failure](judge.TicTacToe(func([3][3]string) bool { return true })); ok {
		fmt.Println(failure.Input)
	}
	// Output: O../.../...
}

func ExampleChange() {
	fmt.Println(judge.Change(func(cents int) map[int]int {
		return map[int]int{25: cents / 25, 10: cents % 25 / 10, 5: cents % 25 % 10 / 5, 1: cents % 5}
	}))
	// Output: <nil>
}

func ExampleCoins() {
	largestFirst := func(cents int, coins []int) map[int]int {
		slices.Sort(coins)
		change := map[int]int{}
		for _, coin := range slices.Backward(coins) {
			change[coin], cents = cents/coin, cents%coin
		}
		if cents > 0 {
			return nil
		}
		return change
	}
	fmt.Println(judge.Coins(largestFirst))
	// Output: input coins = [3, 2], amount = 4: The solution found no way, but there is one: 2 coins of 2 cents.
}

func ExampleCycle() {
	comparesValues := func(head *judge.ListNode) bool {
		seen := map[int]bool{}
		for ; head != nil && !seen[head.Val]; head = head.Next {
			seen[head.Val] = true
		}
		return head != nil
	}
	if failure, ok := errors.AsType[*judge.Failure](judge.Cycle(comparesValues)); ok {
		fmt.Println(failure.Kind, "on", failure.Input)
	}
	// Output: wrong_answer on [1, 1], pos = -1
}

func ExampleEntry() {
	meetingPlace := func(head *judge.ListNode) *judge.ListNode {
		for slow, fast := head, head; fast != nil && fast.Next != nil; {
			if slow, fast = slow.Next, fast.Next.Next; slow == fast {
				return slow
			}
		}
		return nil
	}
	fmt.Println(judge.Entry(meetingPlace))
	// Output: input [0, 1, 2], pos = 1: The solution returned node 2, but the loop starts at node 1.
}

func ExampleMaxSize() {
	allPennies := func(cents int) map[int]int { return map[int]int{1: cents} }
	fmt.Println(judge.Change(allPennies, judge.MaxSize(4)))
	// Output: <nil>
}

func ExampleTimeLimit() {
	neverReturns := func(string) string { select {} }
	err := judge.Dominoes(neverReturns, judge.TimeLimit(10*time.Millisecond))
	if failure, ok := errors.AsType[*judge.Failure](err); ok {
		fmt.Println(failure.Kind)
	}
	// Output: too_slow
}

func ExampleExercise() {
	numbers := value.Of(value.List, value.Of(value.Whole).Within(-100, 100)).Within(0, 50)
	rotate := &judge.Exercise{
		Name:           "rotate",
		ParameterNames: []string{"values", "k"},
		Parameters:     []value.Type{numbers, value.Of(value.Whole).Within(0, 100)},
		Returns:        numbers,
		Answer: func(in judge.Input) value.Value {
			values := in[0].([]value.Value)
			k := int(in[1].(int64)) % max(1, len(values))
			return slices.Concat(values[k:], values[:k])
		},
		Samples:    []string{"values = [1, 2, 3], k = 1"},
		Unit:       "items",
		Complexity: 1,
		SmallSize:  10,
	}
	unchanged := func(job judge.Job) []judge.Outcome { return []judge.Outcome{{Value: job.Inputs[0][0]}} }
	fmt.Println(rotate.Examine(unchanged, judge.Limits{Time: time.Second, Size: 50, Batch: 1}).Failure)
	// Output: input values = [1, 0], k = 1: The solution returned [1, 0], but the answer is [0, 1]. They first differ at [0].
}
