import greedyGo from "text:./greedy/greedy.go";
import greedyJs from "text:./greedy/greedy.js";
import greedyPy from "text:./greedy/greedy.py";
import tableGo from "text:./table/table.go";
import tableJs from "text:./table/table.js";
import tablePy from "text:./table/table.py";
import type { Exercise } from "../exercise.js";
import * as notes from "./notes.js";

export const change: Exercise = {
  name: "change",
  puzzle: "change",
  functionName: "calculateChange",
  statement: {
    title: "The fewest coins",
    rules:
      "You have as many US coins as you like, of 25, 10, 5 and 1 cents. Pay an amount exactly, with as few as you can.",
    returns: "Return how many of each coin you use, by its value. A coin that is not used may be left out.",
    examples: [
      { input: "87", reason: "These six coins make 87, and no five do." },
      { input: "30", reason: "Three dimes make 30 too, but that is one coin more." },
    ],
    limits: "Submit tries every amount from 0 to 1,000, and then larger ones up to 9,007,199,254,740,991.",
  },
  starters: {
    javascript: `// cents is a whole number, and may be very large.
function calculateChange(cents) {
  return { 25: 0, 10: 0, 5: 0, 1: cents };
}
`,
    typescript: `// cents is a whole number, and may be very large.
function calculateChange(cents: number): Record<number, number> {
  return { 25: 0, 10: 0, 5: 0, 1: cents };
}
`,
    python: `# cents is a whole number, and may be very large.
def calculate_change(cents: int) -> dict[int, int]:
    return {25: 0, 10: 0, 5: 0, 1: cents}
`,
    go: `// cents is a whole number, and may be very large.
func calculateChange(cents int) map[int]int {
	return map[int]int{25: 0, 10: 0, 5: 0, 1: cents}
}
`,
  },
  hints: [
    "With these four coins, it never hurts to take the largest that fits.",
    "Do not count coins out one at a time. Division says how many fit, and the remainder says what is left.",
    {
      javascript:
        "Use `Math.floor(a / b)` and `a % b`. Both `| 0` and `~~` cut a number to 32 bits, and the amounts go past that.",
      python: "`divmod(a, b)` gives both. Do not use `/`, whose float is not exact for the largest amounts.",
      go: "For two `int` values, `a / b` is the whole part and `a % b` is the remainder.",
    },
  ],
  shapes: ["stacks", "table"],
  pictures: { answer: "stacks" },
  approaches: {
    greedy: {
      title: "Largest first",
      idea:
        "Take as many of the largest coin as fit, and go on with what is left. That is always best with US " +
        "coins, but with others it can waste coins, as on 6 from 1, 3 and 4, or get stuck.",
      cost: "O(k) time for k coins, whatever the amount.",
      leadOn: "A table finds the fewest coins whatever the coins are.",
      example: { value: "87" },
      code: { javascript: greedyJs, python: greedyPy, go: greedyGo },
      notes: notes.greedy,
    },
    table: {
      title: "Table",
      idea:
        "The fewest coins for an amount are one more than the fewest for what some coin leaves. Fill that in " +
        "from 0 upwards, then walk back to see which coins were used.",
      cost:
        "O(k × a) time and O(a) space for k coins, where a is the amount, or about the largest coin squared " +
        "if that is less.",
      example: { value: "6", coins: "4, 3, 1" },
      code: { javascript: tableJs, python: tablePy, go: tableGo },
      notes: notes.table,
    },
  },
  usualApproach: "greedy",
};
