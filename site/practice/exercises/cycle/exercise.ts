import floydGo from "text:./floyd/floyd.go";
import floydJs from "text:./floyd/floyd.js";
import floydPy from "text:./floyd/floyd.py";
import setGo from "text:./set/set.go";
import setJs from "text:./set/set.js";
import setPy from "text:./set/set.py";
import type { Exercise } from "../exercise.js";

export const cycle: Exercise = {
  name: "cycle",
  puzzle: "cycle",
  functionName: "hasCycle",
  task: "Return whether following the links ever repeats a node. You must not change the list.",
  starters: {
    javascript: `// head is null, or a node { val, next }.
function hasCycle(head) {
  return false;
}
`,
    typescript: `// head is null, or a ListNode { val, next }.
function hasCycle(head: ListNode | null): boolean {
  return false;
}
`,
    python: `# head is None, or a ListNode with val and next.
def has_cycle(head: ListNode | None) -> bool:
    return False
`,
    go: `// head is nil, or a ListNode with Val and Next.
func hasCycle(head *ListNode) bool {
	return false
}
`,
  },
  hints: [
    "Two nodes can hold the same value. What you need to recognise is the same node.",
    "A Set of the nodes seen so far works. To use no memory, think of two runners on a round track.",
    "Move one pointer one hop at a time and another two. If the fast one reaches null, there is no cycle. If " +
      "they ever land on the same node, there is.",
  ],
  shapes: ["nodes", "table"],
  approaches: {
    set: {
      title: "Set of nodes",
      idea:
        "Follow the links, and remember each node. Coming to one that is remembered means a loop, and coming " +
        "to the end means none.",
      cost: "O(n) time and O(n) space.",
      example: { value: "[3, 1, 4, 1, 5, 9], pos = 2" },
      code: { javascript: setJs, python: setPy, go: setGo },
    },
    floyd: {
      title: "Tortoise and hare",
      idea:
        "Move one pointer a hop at a time and another two. In a loop the fast one gains a node each round, so" +
        " it must land on the slow one.",
      cost: "O(n) time and O(1) space.",
      example: { value: "[3, 1, 4, 1, 5, 9], pos = 2" },
      code: { javascript: floydJs, python: floydPy, go: floydGo },
    },
  },
  usualApproach: "floyd",
};
