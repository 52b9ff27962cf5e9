import tableGo from "text:./table/table.go";
import tableJs from "text:./table/table.js";
import tablePy from "text:./table/table.py";
import { type Exercise, spelled } from "../exercise.js";
import * as notes from "./notes.js";

export const coins: Exercise = {
  name: "coins",
  puzzle: "change",
  functionName: "calculateChange",
  statement: {
    title: "The fewest of any coins",
    rules:
      "You are given an amount and the values of some coins, in no set order, and have as many of each as you like. " +
      "Pay the amount exactly, with as few coins as you can. If several ways are as good, any of them is right.",
    returns: spelled(
      (words) => `Return how many of each coin you use, by its value, or \`${words.null}\` if there is no way.`,
    ),
    examples: [
      { input: "coins = [1, 3, 4], amount = 6", reason: "Two threes make 6, and no single coin does." },
      { input: "coins = [4, 6], amount = 7", reason: "These coins make only even amounts." },
    ],
    limits: "Submit tries amounts from 0 to 10,000 with up to 12 coins. No way to pay takes more than 100 of them.",
  },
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
  pictures: { answer: "stacks" },
  approaches: {
    table: {
      title: "Table",
      idea:
        "The fewest coins for an amount are one more than the fewest for what some coin leaves. Fill that in " +
        "from 0 upwards with the coin that was best, and then follow those coins back.",
      cost: "O(k × a) time and O(a) space, for k coins and an amount of a.",
      example: { value: "coins = [1, 3, 4], amount = 6" },
      code: { javascript: tableJs, python: tablePy, go: tableGo },
      notes: notes.table,
    },
  },
  usualApproach: "table",
};
