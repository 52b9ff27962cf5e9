import type { PuzzleName } from "../../../wasm/js/puzzles.js";
import { change } from "./change.js";
import { cycle } from "./cycle.js";
import { dominoes } from "./dominoes.js";
import type { Exercise } from "./exercise.js";
import { tictactoe } from "./tictactoe.js";

export const EXERCISES: Record<PuzzleName, Exercise> = { dominoes, tictactoe, change, cycle };
