import type { Exercise } from "./exercise.js";

export const tictactoe: Exercise = {
  task: "Return whether a real game reaches the board.",
  starters: {
    javascript: `// board is 3 rows of 3 cells: "X", "O" or "".
function isValidTicTacToe(board) {
  return true;
}
`,
    typescript: `// board is 3 rows of 3 cells: "X", "O" or "".
function isValidTicTacToe(board: string[][]): boolean {
  return true;
}
`,
    python: `# board is 3 rows of 3 cells: "X", "O" or "".
def is_valid_tic_tac_toe(board: list[list[str]]) -> bool:
    return True
`,
    go: `// board is 3 rows of 3 cells: "X", "O" or "".
func isValidTicTacToe(board [3][3]string) bool {
	return true
}
`,
  },
  otherNames: { validTicTacToe: "rows" },
  samples: ["XOX/OXO/X..", "XOX/XO./O.O", "XXX/OOO/..."],
  hints: [
    "X starts and turns alternate. What does that allow for the two counts of marks?",
    "The counts tell you who moved last. Play stops at a line, so who is allowed to have one?",
    "The player whose turn would be next must have no line. Do not count lines: one move can complete two.",
  ],
  unit: "marks",
  growth: () => [".../.../...", "XO./.X./...", "XOX/OX./..O", "XOX/XXO/OXO"],
  order: 0,
};
