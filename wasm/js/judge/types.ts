import type { Board, ListNode } from "../index.js";

/** The function that each puzzle asks for. */
export interface Solutions {
  dominoes: (row: string) => unknown;
  tictactoe: (board: Board) => unknown;
  change: (cents: number) => unknown;
  cycle: (head: ListNode<number | string> | null) => unknown;
}

export type PuzzleName = keyof Solutions;

export interface Failure {
  /** Text that the matching element's `value` accepts. */
  input: string;
  expected: unknown;
  /** What the solution returned; `undefined` if it threw or was stopped. */
  actual: unknown;
  message: string;
}

export interface Verdict {
  passed: boolean;
  /** How many cases were tried, up to the first that failed. */
  cases: number;
  /** The smallest failing input found. */
  failure: Failure | null;
}

export interface JudgeOptions {
  /** The milliseconds that one case may take; 2,000 by default. Only Node can stop a running function. */
  timeLimit?: number | undefined;
}
