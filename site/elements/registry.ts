import type { PuzzleName } from "../../wasm/js/puzzles.js";
import { ToppleChange } from "./change/change.js";
import { ToppleCycle } from "./cycle/cycle.js";
import { ToppleDominoes } from "./dominoes/dominoes.js";
import { ToppleTictactoe } from "./tictactoe/tictactoe.js";

export const FIGURES: { [P in PuzzleName]: new () => HTMLElementTagNameMap[`topple-${P}`] } = {
  dominoes: ToppleDominoes,
  tictactoe: ToppleTictactoe,
  change: ToppleChange,
  cycle: ToppleCycle,
};
