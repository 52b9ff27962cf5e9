/** A cell of a board. */
export type Mark = "X" | "O" | "";

/** Three rows of three cells. */
export type Board = Mark[][];

type LooseCell = string | null | undefined;

/** A board, three row strings, nine cells, or text. */
export type BoardInput = string | readonly (LooseCell | readonly LooseCell[])[];

/** A row as text, or one domino an item. */
export type RowInput = string | readonly string[];

/** Whole cents, or text such as `"$2.53"`. */
export type AmountInput = number | string;

/** Coin values in any order, or text such as `"1, 3, 4"`. */
export type CoinsInput = string | readonly number[] | ReadonlySet<number> | (ArrayLike<number> & ArrayBufferView);

/** The number of each coin, keyed by face value. */
export type Change = Record<number, number>;

export interface ListNode<T> {
  val: T;
  next: ListNode<T> | null;
}

export interface ListOptions<N> {
  /** The property that links a node to the next, or a function that finds it. `"next"` by default. */
  next?: string | symbol | ((node: N) => object | null | undefined) | undefined;
}

export interface WrittenList {
  /** Each node's value as it was written. */
  values: string[];
  /** The index that the last node links to, or -1. */
  pos: number;
}

export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOptions {
  /** Where the wasm is. By default, `topple.wasm` beside the script. */
  wasm?: WasmSource | PromiseLike<WasmSource> | undefined;
}

export interface DominoesExplanation {
  /** The row as read. */
  start: string;
  /** The row at rest. */
  result: string;
  /** When the last domino falls; 0 if none does. */
  seconds: number;
  /** Each domino's second: 0 if pushed, -1 if it never falls. */
  fallsAt: Int32Array;
  /** The indexes held up from both sides. */
  balanced: Int32Array;
  message: string;
}

export interface TicTacToeExplanation {
  valid: boolean;
  /** The board as read. */
  board: Board;
  status: "ongoing" | "x_won" | "o_won" | "draw" | "invalid";
  /** The first rule that an invalid board breaks. */
  reason: "too_many_x" | "too_many_o" | "two_winners" | "played_after_win" | null;
  /** Each complete line as three cells, 0 to 8 by rows. */
  lines: [number, number, number][];
  /** Cells in an order that legally reaches a valid board. */
  moves: number[] | null;
  /** For an invalid board, a valid one with the fewest cells changed. */
  nearest: Board | null;
  message: string;
}

export interface ChangeExplanation {
  /** The amount as read, in cents. */
  amount: number;
  /** Largest first. */
  coins: number[];
  /** `null`, like `count`, when the amount cannot be made. */
  change: Change | null;
  count: number | null;
  /** What largest-coin-first takes; `null` when it gets stuck. */
  greedy: { change: Change; count: number } | null;
  /** What largest-first had taken when it got stuck; `null` when it does not. */
  stuck: Change | null;
  /** The smallest amount that these coins can make but largest-first gets wrong. */
  greedyFailsAt: number | null;
  message: string;
}

/** Where the tortoise and the hare are, with -1 for past the end. */
export interface CycleStep {
  phase: "meet" | "entry";
  slow: number;
  fast: number;
}

export interface CycleExplanation {
  hasCycle: boolean;
  /** The number of distinct nodes. */
  length: number;
  /** The index at which the loop starts, or -1. */
  entry: number;
  cycleLength: number;
  /** Each phase opens with its starting places. `null` above 1,000 nodes. */
  steps: CycleStep[] | null;
  message: string;
}
