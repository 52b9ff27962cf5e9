import nearestGo from "text:./nearest/nearest.go";
import nearestJs from "text:./nearest/nearest.js";
import nearestPy from "text:./nearest/nearest.py";
import sentinelsGo from "text:./sentinels/sentinels.go";
import sentinelsJs from "text:./sentinels/sentinels.js";
import sentinelsPy from "text:./sentinels/sentinels.py";
import simulateGo from "text:./simulate/simulate.go";
import simulateJs from "text:./simulate/simulate.js";
import simulatePy from "text:./simulate/simulate.py";
import type { Exercise } from "../exercise.js";
import * as notes from "./notes.js";

export const dominoes: Exercise = {
  name: "dominoes",
  puzzle: "dominoes",
  functionName: "pushDominoes",
  statement: {
    title: "Falling dominoes",
    rules:
      "In a row of dominoes, `L` is pushed to the left at the start, `R` is pushed to the right, and `.` stands. " +
      "Each second, a falling domino tips its standing neighbour on that side. One that is tipped from both sides in " +
      "the same second stays up, and one that is already falling is not changed.",
    returns: "Return the row once everything is at rest, as a string of the same length.",
    examples: [
      {
        input: ".L.R...LR..L..",
        reason: "Domino 5 is reached from both sides at once, so it stays up. Nothing reaches 2, 12 or 13.",
      },
      { input: "RR.L", reason: "The standing domino is tipped from both sides. Two pushes are no stronger than one." },
    ],
    limits: "Submit tries every row of 1 to 8 dominoes, and then longer ones of up to 100,000.",
  },
  starters: {
    javascript: `// row is a string of "L", "R" and ".".
function pushDominoes(row) {
  return row;
}
`,
    typescript: `// row is a string of "L", "R" and ".".
function pushDominoes(row: string): string {
  return row;
}
`,
    python: `# row is a string of "L", "R" and ".".
def push_dominoes(row: str) -> str:
    return row
`,
    go: `// row is a string of "L", "R" and ".".
func pushDominoes(row string) string {
	return row
}
`,
  },
  hints: [
    "Playing it out second by second is right, but one push can take 100,000 seconds. Can you tell where a " +
      "domino ends without waiting?",
    "A run of standing dominoes is decided by the two pushes around it, and by nothing else. There are only " +
      "four such pairs.",
    "Imagine an L before the row and an R after it. Between equal pushes, fill the gap with that push. From R" +
      " to L, each side takes half. From L to R, nothing moves.",
  ],
  shapes: ["row", "pieces", "table"],
  pictures: { input: "row", answer: "row" },
  approaches: {
    simulate: {
      title: "Second by second",
      idea:
        "Play the fall out: each second, a standing tile that is tipped from one side only falls that way. " +
        "Write each second to a fresh copy, and stop when nothing changes.",
      cost: "O(n²) time, because one push can take n seconds; O(n) space. It is right, but too slow for the judge.",
      leadOn: "Where a tile ends can be worked out without playing each second.",
      example: { value: ".L.R...L" },
      code: { javascript: simulateJs, python: simulatePy, go: simulateGo },
      notes: notes.simulate,
    },
    nearest: {
      title: "Nearest push",
      idea:
        "A tile falls the way of the push that reaches it first. One pass measures the distance to an R on " +
        "the left, a second to an L on the right, and a tie stands.",
      cost: "O(n) time and O(n) space.",
      leadOn: "A whole gap can be settled at once, in one pass with no table.",
      example: { value: ".L.R...L" },
      code: { javascript: nearestJs, python: nearestPy, go: nearestGo },
      notes: notes.nearest,
    },
    sentinels: {
      title: "Pairs of pushes",
      idea:
        "A gap depends only on the two pushes around it, so settle it from that pair. An L before the row and" +
        " an R after it move nothing, and give the outer gaps a pair too.",
      cost: "O(n) time and O(n) space.",
      example: { value: ".L.R...L" },
      code: { javascript: sentinelsJs, python: sentinelsPy, go: sentinelsGo },
      notes: notes.sentinels,
    },
  },
  usualApproach: "sentinels",
};
