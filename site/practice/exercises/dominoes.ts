import { type Exercise, SIZES } from "./exercise.js";

export const dominoes: Exercise = {
  task: "Return the row once everything is at rest.",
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
  samples: ["RR.L", ".L.R...LR..L..", "R...L"],
  hints: [
    "Playing it out second by second is right, but one push can take 100,000 seconds. Can you tell where a domino ends without waiting?",
    "A run of standing dominoes is decided by the two pushes around it, and by nothing else. There are only four such pairs.",
    "Imagine an L before the row and an R after it. Between equal pushes, fill the gap with that push. From R to L, each side takes half. From L to R, nothing moves.",
  ],
  unit: "dominoes",
  growth: () => SIZES.map((size) => "R....L..L.".repeat(size / 10)),
  order: 1,
};
