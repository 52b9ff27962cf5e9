import floydGo from "text:./floyd/floyd.go";
import floydJs from "text:./floyd/floyd.js";
import floydPy from "text:./floyd/floyd.py";
import setGo from "text:./set/set.go";
import setJs from "text:./set/set.js";
import setPy from "text:./set/set.py";
import { type Exercise, spelled } from "../exercise.js";
import * as notes from "./notes.js";

export const entry: Exercise = {
  name: "entry",
  puzzle: "cycle",
  functionName: "detectCycle",
  statement: {
    title: "Where does the loop start?",
    rules:
      "Each node of a linked list holds a value and a link to the next. The last one links to nothing, or back to an " +
      "earlier node or itself, which makes a loop. You get the first node, and must leave the list as it is. " +
      "In an input, `pos` is the index that the last node links to, or -1; your function does not get it.",
    returns: spelled(
      (words) => `Return the very node at which the loop starts, or \`${words.null}\` if there is no loop.`,
    ),
    examples: [
      { input: "[3, 2, 0, -4], pos = 1", reason: "The last node links back to node 1, which holds 2." },
      { input: "[7, 7, 7], pos = -1", reason: "The values repeat, but the list ends." },
    ],
    limits: "Submit tries every list of 0 to 32 nodes, and then longer ones of up to 262,145.",
  },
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
  pictures: { input: "nodes", answer: "nodes" },
  approaches: {
    set: {
      title: "Set of nodes",
      idea:
        "Follow the links, and remember each node. The first one that is remembered already is where the loop " +
        "starts.",
      cost: "O(n) time and O(n) space.",
      leadOn: "The start can be found without remembering any node.",
      example: { value: "[3, 1, 4, 1, 5, 9], pos = 2" },
      code: { javascript: setJs, python: setPy, go: setGo },
      notes: notes.set,
    },
    floyd: {
      title: "Tortoise and hare",
      idea:
        "A slow and a fast pointer meet once the slow one has come a whole number of laps. So a pointer from " +
        "the head and one from that place, both slow, first meet where the loop starts.",
      cost: "O(n) time and O(1) space.",
      example: { value: "[3, 1, 4, 1, 5, 9], pos = 2" },
      code: { javascript: floydJs, python: floydPy, go: floydGo },
      notes: notes.floyd,
    },
  },
  usualApproach: "floyd",
};
