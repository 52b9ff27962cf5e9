// What the Go half offers. The Go files named here say what each argument means.
import type { ErrorCode, ErrorPlace } from "./error.js";
import type { TicTacToeExplanation } from "./types.js";

/** What either door returns in place of a result. `takeFailure` has the cause. */
export const FAILED = -1;
export type Failed = typeof FAILED;

/** The first door: wasm/exports.go and wasm/buffer.go. */
export interface Exports {
  mem: WebAssembly.Memory;
  run(argc: number, argv: number): void;
  reserve(size: number): number;
  maxText(): number;
  pushDominoes(length: number): number;
  dominoesAt(length: number, second: number): number;
  readBoard(length: number): number;
  isValidBoard(cells: number): number;
  readAmount(length: number): number;
  readCoins(length: number): number;
  calculateChange(amount: number, coins: number): number;
  usChange(amount: number): number;
  hasCycle(): number;
  measureNodes(): number;
  measureText(length: number): number;
}

/** An array in Go's memory, valid until the next call. */
export interface Lent {
  address: number;
  length: number;
}

export interface Way {
  counts: number[];
  count: number;
}

/** The second door: wasm/explain.go. */
export interface Explanations {
  takeFailure(): ErrorPlace & { code: ErrorCode; message: string };
  explainDominoes(
    length: number,
  ): Failed | { start: Lent; result: Lent; seconds: number; fallsAt: Lent; balanced: Lent; message: string };
  explainTicTacToe(cells: number):
    | Failed
    | (Pick<TicTacToeExplanation, "valid" | "status" | "reason" | "moves" | "message"> & {
        lines: TicTacToeExplanation["lines"] | null;
        nearest: number | null;
      });
  explainChange(
    amount: number,
    coins: number,
  ):
    | Failed
    | {
        amount: number;
        coins: number[];
        best: Way | null;
        greedy: Way | null;
        stuck: Way | null;
        greedyFailsAt: number;
        message: string;
      };
  explainCycle(
    length: number,
    entry: number,
  ): Failed | { hasCycle: boolean; cycleLength: number; steps: Lent | null; message: string };
  readList(length: number): Failed | { lines: Lent; pos: number };
}
