import type { PuzzleName } from "../puzzles.js";
import type { ArgumentOf } from "./attempt.js";
import type { JUDGES } from "./registry.js";

export type { PuzzleName };

/** The function that each puzzle asks for. */
export type Solutions = {
  [P in PuzzleName]: (argument: ArgumentOf<(typeof JUDGES)[P]["form"]>) => unknown;
};

export interface Failure {
  kind: "wrong_answer" | "threw" | "too_slow" | "changed_input";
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
  /** Leaves out larger cases. */
  maxSize?: number | undefined;
}
