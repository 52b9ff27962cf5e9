import floydGo from "text:./floyd/floyd.go";
import floydJs from "text:./floyd/floyd.js";
import floydPy from "text:./floyd/floyd.py";
import setGo from "text:./set/set.go";
import setJs from "text:./set/set.js";
import setPy from "text:./set/set.py";
import type { Exercise } from "../exercise.js";

export const entry: Exercise = {
  name: "entry",
  puzzle: "cycle",
  functionName: "detectCycle",
  task: "Return the node at which the list's loop starts, or none if it has no loop. You must not change the list.",
  starters: {
    javascript: `// head is null, or a node { val, next }.
function detectCycle(head) {
  return null;
}
`,
    typescript: `// head is null, or a ListNode { val, next }.
function detectCycle(head: ListNode | null): ListNode | null {
  return null;
}
`,
    python: `# head is None, or a ListNode with val and next.
def detect_cycle(head: ListNode | None) -> ListNode | None:
    return None
`,
    go: `// head is nil, or a ListNode with Val and Next.
func detectCycle(head *ListNode) *ListNode {
	return nil
}
`,
  },
  hints: [
    "The loop starts at the first node that a walk comes to twice. Another node may hold the same value.",
    "A slow and a fast pointer meet somewhere in the loop, but seldom at its start. How far has the slow one come?",
    "From the meeting place, the start is as many hops away as it is from the head, give or take whole laps. " +
      "Send one pointer back to the head, and move both one hop at a time.",
  ],
  shapes: ["nodes", "table"],
  approaches: {
    set: {
      title: "Set of nodes",
      idea:
        "Follow the links, and remember each node. The first one that is remembered already is where the loop " +
        "starts.",
      cost: "O(n) time and O(n) space.",
      example: { value: "[3, 1, 4, 1, 5, 9], pos = 2" },
      code: { javascript: setJs, python: setPy, go: setGo },
    },
    floyd: {
      title: "Tortoise and hare",
      idea:
        "A slow and a fast pointer meet once the slow one has come a whole number of laps. So a pointer from " +
        "the head and one from that place, both slow, first meet where the loop starts.",
      cost: "O(n) time and O(1) space.",
      example: { value: "[3, 1, 4, 1, 5, 9], pos = 2" },
      code: { javascript: floydJs, python: floydPy, go: floydGo },
    },
  },
  usualApproach: "floyd",
};
