import { times } from "../../../wasm/js/judge/puzzle.js";
import { type Exercise, SIZES } from "./exercise.js";

export const cycle: Exercise = {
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
  samples: ["[3, 2, 0, -4], pos = 1", "[1, 2], pos = 0", "[1], pos = -1"],
  hints: [
    "Two nodes can hold the same value. What you need to recognise is the same node.",
    "A Set of the nodes seen so far works. To use no memory, think of two runners on a round track.",
    "Move one pointer one hop at a time and another two. If the fast one reaches null, there is no cycle. If they ever land on the same node, there is.",
  ],
  unit: "nodes",
  growth: () => SIZES.map((size) => ({ values: times(size, (i) => i), pos: size / 2 })),
  order: 1,
};
