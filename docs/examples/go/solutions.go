package main

import "topple/core/judge"

// pushDominoes compares how far each domino is from an R on its left and an L on its right.
func pushDominoes(row string) string {
	force := make([]int, len(row))
	for i, f := 0, 0; i < len(row); i++ {
		f = map[byte]int{'R': len(row), '.': max(f-1, 0)}[row[i]]
		force[i] += f
	}
	rest := []byte(row)
	for i, f := len(row)-1, 0; i >= 0; i-- {
		f = map[byte]int{'L': len(row), '.': max(f-1, 0)}[row[i]]
		if force[i] > f {
			rest[i] = 'R'
		} else if force[i] < f {
			rest[i] = 'L'
		}
	}
	return string(rest)
}

func isValidTicTacToe(b [3][3]string) bool {
	lead, wins := 0, map[string]bool{}
	for i := range 3 {
		for _, line := range [][3]string{b[i], {b[0][i], b[1][i], b[2][i]}, {b[0][i], b[1][1], b[2][2-i]}} {
			if line[0] == line[1] && line[1] == line[2] {
				wins[line[0]] = true
			}
		}
		for _, mark := range b[i] {
			lead += map[string]int{"X": 1, "O": -1}[mark]
		}
	}
	return lead == 0 && !wins["X"] || lead == 1 && !wins["O"]
}

func usChange(cents int) map[int]int {
	return map[int]int{25: cents / 25, 10: cents % 25 / 10, 5: cents % 25 % 10 / 5, 1: cents % 5}
}

func anyChange(cents int, coins []int) map[int]int {
	// A search by breadth reaches each amount with the fewest coins.
	last := map[int]int{0: 0}
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		for _, coin := range coins {
			if sum := queue[0] + coin; sum <= cents && last[sum] == 0 {
				last[sum], queue = coin, append(queue, sum)
			}
		}
	}
	if _, reached := last[cents]; !reached {
		return nil
	}
	change := map[int]int{}
	for ; cents > 0; cents -= last[cents] {
		change[last[cents]]++
	}
	return change
}

func hasCycle(head *judge.ListNode) bool { return detectCycle(head) != nil }

func detectCycle(head *judge.ListNode) *judge.ListNode {
	for slow, fast := head, head; fast != nil && fast.Next != nil; {
		if slow, fast = slow.Next, fast.Next.Next; slow == fast {
			for head != slow {
				head, slow = head.Next, slow.Next
			}
			return head
		}
	}
	return nil
}
