// The public API. The global `Topple` holds exactly these.
export { init } from "./boundary.js";
export { calculateChange, explainChange } from "./change.js";
export { explainCycle, hasCycle, makeList, readList } from "./cycle.js";
export { dominoesAt, explainDominoes, pushDominoes } from "./dominoes.js";
export { type ErrorCode, ToppleError } from "./error.js";
export { explainTicTacToe, isValidTicTacToe } from "./tictactoe.js";
export type * from "./types.js";
