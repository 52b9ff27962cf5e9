import countGo from "text:./count/count.go";
import countJs from "text:./count/count.js";
import countPy from "text:./count/count.py";
import { type Exercise, spelled } from "../exercise.js";
import * as notes from "./notes.js";

export const tictactoe: Exercise = {
  name: "tictactoe",
  puzzle: "tictactoe",
  functionName: "isValidTicTacToe",
  statement: {
    title: "Could this game happen?",
    rules:
      "In tic-tac-toe, X moves first, and the players take turns to mark an empty cell. The game stops as soon as " +
      "one of them has three in a row, a column or a diagonal, or the board is full.",
    returns: spelled(
      (words) =>
        `Return \`${words.true}\` if a game, finished or not, can reach the board, and else \`${words.false}\`.`,
    ),
    examples: [
      { input: "XO./.X./..O", reason: "X took the corner and the middle, and O answered each. It is X's turn." },
      { input: "XXX/OO./O..", reason: "The game stopped when X had its line, so O cannot have made a third move." },
    ],
    limits: "Submit tries all 19,683 boards, from the empty one to those with 9 marks.",
  },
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
  otherNames: { validTicTacToe: ["rows"] },
  hints: [
    "X starts and turns alternate. What does that allow for the two counts of marks?",
    "The counts tell you who moved last. Play stops at a line, so who is allowed to have one?",
    "The player whose turn would be next must have no line. Do not count lines: one move can complete two.",
  ],
  shapes: ["board", "table"],
  pictures: { input: "board" },
  approaches: {
    count: {
      title: "Count the marks",
      idea:
        "X starts, so it has as many marks as O or one more, which tells whose turn it is. That player must " +
        "have no line, or the game would have ended before the last move.",
      cost: "O(1): nine cells and eight lines.",
      example: { value: "XOX/.X./OO." },
      code: { javascript: countJs, python: countPy, go: countGo },
      notes: notes.count,
    },
  },
  usualApproach: "count",
};
