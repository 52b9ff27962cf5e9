// What the practice element says about each puzzle.
import type { Input } from "../../../wasm/js/judge/attempt.js";
import { times } from "../../../wasm/js/judge/puzzle.js";
import type { PuzzleName } from "../../../wasm/js/judge/types.js";
import { grouped } from "../shared/dom.js";

export interface Exercise {
  functionName: string;
  starter: string;
  samples: string[];
  hints: [string, string, string];
  /** Inputs of growing size, by label, on which a passing solution is timed. */
  growth(): [label: string, input: Input][];
}

const SIZES = [100, 1000, 10_000, 100_000];
const sized = (noun: string, make: (size: number) => Input): [string, Input][] =>
  SIZES.map((size) => [`${grouped(size)} ${noun}`, make(size)]);

export const EXERCISES: Record<PuzzleName, Exercise> = {
  dominoes: {
    functionName: "pushDominoes",
    starter: `// row is a string of "L", "R" and ".".
// Return the row once everything is at rest.
function pushDominoes(row) {
  return row;
}
`,
    samples: ["RR.L", ".L.R...LR..L..", "R...L"],
    hints: [
      "Playing it out second by second is right, but one push can take 100,000 seconds. Can you tell where a domino ends without waiting?",
      "A run of standing dominoes is decided by the two pushes around it, and by nothing else. There are only four such pairs.",
      "Imagine an L before the row and an R after it. Between equal pushes, fill the gap with that push. From R to L, each side takes half. From L to R, nothing moves.",
    ],
    growth: () => sized("dominoes", (size) => "R....L..L.".repeat(size / 10)),
  },
  tictactoe: {
    functionName: "isValidTicTacToe",
    starter: `// board is 3 rows of 3 cells: "X", "O" or "".
// Return whether a real game reaches it.
function isValidTicTacToe(board) {
  return true;
}
`,
    samples: ["XOX/OXO/X..", "XOX/XO./O.O", "XXX/OOO/..."],
    hints: [
      "X starts and turns alternate. What does that allow for the two counts of marks?",
      "The counts tell you who moved last. Play stops at a line, so who is allowed to have one?",
      "The player whose turn would be next must have no line. Do not count lines: one move can complete two.",
    ],
    growth: () => [
      ["0 marks", ".../.../..."],
      ["3 marks", "XO./.X./..."],
      ["6 marks", "XOX/OX./..O"],
      ["9 marks", "XOX/XXO/OXO"],
    ],
  },
  change: {
    functionName: "calculateChange",
    starter: `// cents is a whole number, and may be very large.
// Return the fewest coins, by value or by name.
function calculateChange(cents) {
  return { 25: 0, 10: 0, 5: 0, 1: cents };
}
`,
    samples: ["87", "30", "0"],
    hints: [
      "With these four coins, it never hurts to take the largest that fits.",
      "Do not count coins out one at a time. Division says how many fit, and the remainder says what is left.",
      "Use Math.floor and %. Tricks such as | 0 and ~~ cut a number to 32 bits, and the amounts go past that.",
    ],
    growth: () => sized("cents", (size) => size),
  },
  cycle: {
    functionName: "hasCycle",
    starter: `// head is null, or a node { val, next }.
// Return whether following next repeats a node.
function hasCycle(head) {
  return false;
}
`,
    samples: ["[3, 2, 0, -4], pos = 1", "[1, 2], pos = 0", "[1], pos = -1"],
    hints: [
      "Two nodes can hold the same value. What you need to recognise is the same node.",
      "A Set of the nodes seen so far works. To use no memory, think of two runners on a round track.",
      "Move one pointer one hop at a time and another two. If the fast one reaches null, there is no cycle. If they ever land on the same node, there is.",
    ],
    growth: () => sized("nodes", (size) => ({ values: times(size, (i) => i), pos: size / 2 })),
  },
};
