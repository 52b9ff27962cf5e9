// The one list of puzzles. Each registry is a Record of these names, so the type checker finds any that lacks one.
import { oneOf } from "./runtime/describe.js";

/** Each puzzle's name, with the name of its function. */
export const FUNCTION_OF = {
  dominoes: "pushDominoes",
  tictactoe: "isValidTicTacToe",
  change: "calculateChange",
  cycle: "hasCycle",
} as const;

export type PuzzleName = keyof typeof FUNCTION_OF;

export const PUZZLES = Object.keys(FUNCTION_OF) as PuzzleName[];

export const isPuzzle = (name: unknown): name is PuzzleName => PUZZLES.includes(name as PuzzleName);

/** For messages: "dominoes, tictactoe, change or cycle". */
export const PUZZLE_CHOICES = oneOf(PUZZLES);
