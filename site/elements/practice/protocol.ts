// The messages between the page and the sandbox.
import type { Input, Outcome } from "../../../wasm/js/judge/attempt.js";
import type { PuzzleName } from "../../../wasm/js/judge/types.js";

export interface Request {
  puzzle: PuzzleName;
  inputs: Input[];
  /** Asks for the milliseconds that a call takes, as each outcome's value. */
  timed: boolean;
}

export type Report =
  | { type: "framed" | "started" }
  | { type: "failed"; message?: string; line?: number }
  | { type: "log"; text: string }
  | { type: "outcomes"; outcomes: Outcome[] };

/** A solution's output is cut after this many lines, each of at most this length. */
export const MOST_LINES = 100;
export const LONGEST_LINE = 500;
