import { explainTicTacToe, isValidTicTacToe, readBoard } from "../index.js";
import { boardOf } from "./attempt.js";
import { allStrings, booleanDifference, type Puzzle } from "./puzzle.js";

const marksOn = (board: string): number => board.replace(/[./]/g, "").length;

export const tictactoe: Puzzle<string, "board"> = {
  form: "board",
  cases() {
    const rows = allStrings("XO.", 3);
    const byMarks: string[][] = Array.from({ length: 10 }, () => []);
    for (const board of rows.flatMap((a) => rows.flatMap((b) => rows.map((c) => `${a}/${b}/${c}`))))
      byMarks[marksOn(board)].push(board);
    return byMarks.flat();
  },
  read: (text) =>
    readBoard(text)
      .map((row) => row.map((cell) => cell || ".").join(""))
      .join("/"),
  write: (board) => board,
  // An array spares the text reader 19,683 calls.
  expected: (board) => isValidTicTacToe(boardOf(board)),
  difference: (expected, outcome, board) => booleanDifference(expected, outcome, () => explainTicTacToe(board).message),
  size: marksOn,
  smaller: () => [], // every smaller board has passed already
};
