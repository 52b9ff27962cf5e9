import type { PuzzleName } from "../../wasm/js/puzzles.js";
import { change } from "./change/depiction.js";
import { cycle } from "./cycle/depiction.js";
import { dominoes } from "./dominoes/depiction.js";
import type { Depiction, Run } from "./shared/run.js";
import { tictactoe } from "./tictactoe/depiction.js";

export const DEPICTIONS: Record<PuzzleName, Depiction<Run<{ message: string }>>> = {
  dominoes,
  tictactoe,
  change,
  cycle,
};
