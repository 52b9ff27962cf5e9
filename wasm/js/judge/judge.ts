// The entry point of "topple-wasm/judge".

import { readRow, ToppleError } from "../index.js";
import { isPuzzle, PUZZLE_CHOICES } from "../puzzles.js";
import { mustBe } from "../runtime/describe.js";
import { builtin } from "../runtime/node.js";
import { attempt, type Solution } from "./attempt.js";
import { examine, TIME_LIMIT } from "./examine.js";
import { JUDGES } from "./registry.js";
import type { JudgeOptions, PuzzleName, Solutions, Verdict } from "./types.js";

export { init } from "../index.js";
export type * from "./types.js";

const vm = builtin("node:vm");
/** Node can wait no longer, which is 49 days. */
const LONGEST_TIMEOUT = 2 ** 32 - 1;
let scope: object | undefined;

/** Runs `work`, or gives `null` if Node had to stop it. */
function within<R>(timeout: number, work: () => R): R | null {
  if (!vm || timeout > LONGEST_TIMEOUT) return work();
  scope ??= vm.createContext({});
  try {
    return vm.runInContext<R>("work()", Object.assign(scope, { work }), { timeout: Math.ceil(timeout) });
  } catch (error) {
    if ((error as { code?: string }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return null;
    throw error;
  }
}

function refuse(argument: string, found: unknown, accepted: string): never {
  throw new ToppleError("invalid_input", mustBe(`The ${argument}`, found, accepted), { argument });
}

/**
 * Tests a solution on every small input and on large ones, and reports the
 * smallest that breaks it. The solution runs here, with the caller's rights.
 */
export function judge<P extends PuzzleName>(puzzle: P, solution: Solutions[P], options?: JudgeOptions): Verdict {
  const timeLimit = options?.timeLimit ?? TIME_LIMIT;
  if (!isPuzzle(puzzle)) refuse("puzzle", puzzle, PUZZLE_CHOICES);
  if (typeof solution !== "function") refuse("solution", solution, "a function");
  if (typeof timeLimit !== "number" || !(timeLimit > 0))
    refuse("timeLimit", timeLimit, "a positive number of milliseconds");

  // Topple loads now, because the time limit must not cut that off if the solution is the first to call it.
  readRow("");
  const examination = examine(JUDGES[puzzle], timeLimit, options?.maxSize ?? Infinity);
  let next = examination.next();
  while (!next.done) {
    const job = next.value;
    next = examination.next(
      within(job.timeLimit, () => job.inputs.map((input) => attempt(JUDGES[puzzle].form, solution as Solution, input))),
    );
  }
  const { cases, finding } = next.value;
  return { passed: !finding, cases, failure: finding?.failure ?? null };
}
