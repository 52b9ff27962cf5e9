import type { PuzzleName } from "../puzzles.js";
import { change } from "./change.js";
import { cycle } from "./cycle.js";
import { dominoes } from "./dominoes.js";
import type { Puzzle } from "./puzzle.js";
import { tictactoe } from "./tictactoe.js";

export const JUDGES = { dominoes, tictactoe, change, cycle } satisfies Record<PuzzleName, Puzzle>;
