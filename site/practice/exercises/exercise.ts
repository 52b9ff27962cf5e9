import type { Form, Input } from "../../../wasm/js/judge/attempt.js";
import type { LanguageName } from "../languages/language.js";

/** What the practice element says about a puzzle. */
export interface Exercise {
  task: string;
  starters: Record<LanguageName, string>;
  /** Other names under which the exercise is known, each with the form of argument that it gets there. */
  otherNames?: Record<string, Form>;
  samples: string[];
  hints: [string, string, string];
  /** What an input's size counts. */
  unit: string;
  /** Inputs of growing size, on which a passing solution is timed, and the power of the size that its time needs. */
  growth(): Input[];
  order: 0 | 1;
}

export const SIZES = [100, 1000, 10_000, 100_000];
