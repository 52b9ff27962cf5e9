// The entry point of "topple-wasm/judge".
import { mustBe } from "../describe.js";
import { ToppleError } from "../index.js";
import { builtin } from "../node.js";
import { attempt, type Solution } from "./attempt.js";
import { examine, PUZZLES, TIME_LIMIT } from "./examine.js";
import type { JudgeOptions, PuzzleName, Solutions, Verdict } from "./types.js";

export { init } from "../index.js";
export type * from "./types.js";

const vm = builtin("node:vm");
let scope: object | undefined;

/** Runs `work`, or gives `null` if Node had to stop it. No Go code runs meanwhile, so none is cut off half-way. */
function within<R>(timeout: number, work: () => R): R | null {
  if (!vm || timeout === Infinity) return work();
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
  if (typeof puzzle !== "string" || !Object.hasOwn(PUZZLES, puzzle))
    refuse("puzzle", puzzle, "dominoes, tictactoe, change or cycle");
  if (typeof solution !== "function") refuse("solution", solution, "a function");
  if (typeof timeLimit !== "number" || !(timeLimit > 0))
    refuse("timeLimit", timeLimit, "a positive number of milliseconds");

  const examination = examine(PUZZLES[puzzle], timeLimit);
  let next = examination.next();
  while (!next.done) {
    const job = next.value;
    next = examination.next(
      within(job.timeLimit, () => job.inputs.map((input) => attempt(puzzle, solution as Solution, input))),
    );
  }
  return next.value;
}
