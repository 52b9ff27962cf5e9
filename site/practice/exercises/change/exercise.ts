import greedyGo from "text:./greedy/greedy.go";
import greedyJs from "text:./greedy/greedy.js";
import greedyPy from "text:./greedy/greedy.py";
import tableGo from "text:./table/table.go";
import tableJs from "text:./table/table.js";
import tablePy from "text:./table/table.py";
import type { Exercise } from "../exercise.js";

export const change: Exercise = {
  name: "change",
  puzzle: "change",
  functionName: "calculateChange",
  task: "Return the fewest US coins that make the amount, counted by value or by name.",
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
    "Use whole-number division and %. In JavaScript, | 0 and ~~ cut a number to 32 bits, and the amounts go past that.",
  ],
  shapes: ["stacks", "table"],
  approaches: {
    greedy: {
      title: "Largest first",
      idea:
        "Take as many of the largest coin as fit, and go on with what is left. That is always best with US " +
        "coins, but with others it can waste coins or get stuck.",
      cost: "O(k) time for k coins, whatever the amount.",
      example: { value: "87" },
      code: { javascript: greedyJs, python: greedyPy, go: greedyGo },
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
    },
  },
  usualApproach: "greedy",
};
