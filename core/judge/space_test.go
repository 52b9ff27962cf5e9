package judge

import (
	"errors"
	"testing"
)

func runners(at [2]*ListNode) bool {
	for at[1] != nil && at[1].Next != nil {
		if at[0], at[1] = at[0].Next, at[1].Next.Next; at[0] == at[1] {
			return true
		}
	}
	return false
}

func runnersByRecursion(slow, fast *ListNode) bool {
	return fast != nil && fast.Next != nil && (slow.Next == fast.Next.Next || runnersByRecursion(slow.Next, fast.Next.Next))
}

func TestConstantSpace(t *testing.T) {
	if err := Cycle(func(head *ListNode) bool { return runners([2]*ListNode{head, head}) }, ConstantSpace()); err != nil {
		t.Errorf("two pointers in an array: %v", err)
	}
	for name, solution := range map[string]func(*ListNode) bool{
		"recursion": func(head *ListNode) bool { return runnersByRecursion(head, head) },
		"a map, if the list ends": func(head *ListNode) bool {
			if runners([2]*ListNode{head, head}) {
				return true
			}
			for seen := map[*ListNode]bool{}; head != nil; head = head.Next {
				seen[head] = true
			}
			return false
		},
		"a map": func(head *ListNode) bool {
			for seen := map[*ListNode]bool{}; head != nil && !seen[head]; head = head.Next {
				seen[head] = true
			}
			return head != nil
		},
	} {
		if err := Cycle(solution); err != nil {
			t.Errorf("%s, without the option: %v", name, err)
		}
		if failure, ok := errors.AsType[*Failure](Cycle(solution, ConstantSpace())); !ok || failure.Kind != ExtraSpace {
			t.Errorf("%s gives %v, want a failure for its space", name, failure)
		}
	}
	if _, isFailure := errors.AsType[*Failure](Dominoes(nil, ConstantSpace())); isFailure {
		t.Error("the option is taken for an exercise that has no check of space")
	}
}
