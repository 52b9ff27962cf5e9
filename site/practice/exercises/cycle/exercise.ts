import floydGo from "text:./floyd/floyd.go";
import floydJs from "text:./floyd/floyd.js";
import floydPy from "text:./floyd/floyd.py";
import setGo from "text:./set/set.go";
import setJs from "text:./set/set.js";
import setPy from "text:./set/set.py";
import { type Exercise, spelled } from "../exercise.js";
import * as notes from "./notes.js";

export const cycle: Exercise = {
  name: "cycle",
  puzzle: "cycle",
  functionName: "hasCycle",
  statement: {
    title: "Does the list loop?",
    rules:
      "Each node of a linked list holds a value and a link to the next. The last one links to nothing, or back to an " +
      "earlier node or itself, which makes a loop. You get the first node, and must leave the list as it is. " +
      "In an input, `pos` is the index that the last node links to, or -1; your function does not get it.",
    returns: spelled((words) => `Return \`${words.true}\` if the list has a loop, and else \`${words.false}\`.`),
    examples: [
      { input: "[3, 2, 0, -4], pos = 1", reason: "The last node links back to the second, so a walk never ends." },
      { input: "[7, 7, 7], pos = -1", reason: "The values repeat, but these are three nodes, and the list ends." },
    ],
    limits: "Submit tries every list of 0 to 32 nodes, and then longer ones of up to 262,145.",
  },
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
    {
      javascript: "A `Set` of the nodes seen so far works, but it grows. Think of two runners on a round track.",
      python: "A `set` of the nodes seen so far works, but it grows. Think of two runners on a round track.",
      go: "A `map[*ListNode]bool` of the nodes seen so far works, but it grows. Think of two runners on a round track.",
    },
    spelled(
      (words) =>
        `Move one pointer a hop at a time and another two. If the fast one reaches \`${words.null}\`, there is no loop. ` +
        "If they ever land on the same node, there is.",
    ),
  ],
  shapes: ["nodes", "table"],
  pictures: { input: "nodes" },
  approaches: {
    set: {
      title: "Set of nodes",
      idea:
        "Follow the links, and remember each node. Coming to one that is remembered means a loop, and coming " +
        "to the end means none.",
      cost: "O(n) time and O(n) space.",
      leadOn: "A loop can be found without remembering any node.",
      example: { value: "[3, 1, 4, 1, 5, 9], pos = 2" },
      code: { javascript: setJs, python: setPy, go: setGo },
      notes: notes.set,
    },
    floyd: {
      title: "Tortoise and hare",
      idea:
        "Move one pointer a hop at a time and another two. In a loop the fast one gains a node each round, so" +
        " it must land on the slow one.",
      cost: "O(n) time and O(1) space.",
      example: { value: "[3, 1, 4, 1, 5, 9], pos = 2" },
      code: { javascript: floydJs, python: floydPy, go: floydGo },
      notes: notes.floyd,
    },
  },
  usualApproach: "floyd",
};
