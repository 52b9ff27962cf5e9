import { type Exercise, SIZES } from "./exercise.js";

export const change: Exercise = {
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
  samples: ["87", "30", "0"],
  hints: [
    "With these four coins, it never hurts to take the largest that fits.",
    "Do not count coins out one at a time. Division says how many fit, and the remainder says what is left.",
    "Use whole-number division and %. In JavaScript, | 0 and ~~ cut a number to 32 bits, and the amounts go past that.",
  ],
  unit: "cents",
  growth: () => SIZES,
  order: 0,
};
