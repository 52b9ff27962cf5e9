import tableGo from "text:./table/table.go";
import tableJs from "text:./table/table.js";
import tablePy from "text:./table/table.py";
import type { Exercise } from "../exercise.js";

export const coins: Exercise = {
  name: "coins",
  puzzle: "change",
  functionName: "calculateChange",
  task: "Return the fewest of the given coins that make the amount, counted by value, or none if they cannot make it.",
  starters: {
    javascript: `// coins are values in no set order, such as [1, 4, 3].
// Return counts such as { 3: 2 }, or null if there is no way.
function calculateChange(cents, coins) {
  return null;
}
`,
    typescript: `// coins are values in no set order, such as [1, 4, 3].
// Return counts such as { 3: 2 }, or null if there is no way.
function calculateChange(cents: number, coins: number[]): Record<number, number> | null {
  return null;
}
`,
    python: `# coins are values in no set order, such as [1, 4, 3].
# Return counts such as {3: 2}, or None if there is no way.
def calculate_change(cents: int, coins: list[int]) -> dict[int, int] | None:
    return None
`,
    go: `// coins are values in no set order, such as []int{1, 4, 3}.
// Return counts such as map[int]int{3: 2}, or nil if there is no way.
func calculateChange(cents int, coins []int) map[int]int {
	return nil
}
`,
  },
  hints: [
    "Taking the largest coin that fits is not always best. Try it by hand on 6 with coins of 1, 3 and 4.",
    "Some coin is the last that you pay. If you knew the fewest coins for every smaller amount, which would it be?",
    "Fill in a table from 0 up to the amount. Keep for each amount the coin that was best, and follow those back.",
  ],
  shapes: ["stacks", "table"],
  approaches: {
    table: {
      title: "Table",
      idea:
        "The fewest coins for an amount are one more than the fewest for what some coin leaves. Fill that in " +
        "from 0 upwards with the coin that was best, and then follow those coins back.",
      cost: "O(k × a) time and O(a) space, for k coins and an amount of a.",
      example: { value: "coins = [1, 3, 4], amount = 6" },
      code: { javascript: tableJs, python: tablePy, go: tableGo },
    },
  },
  usualApproach: "table",
};
