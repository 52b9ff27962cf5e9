// The entry point of "topple-wasm/judge".

import { ToppleError } from "../index.js";
import { mustBe } from "../runtime/describe.js";
import { builtin } from "../runtime/node.js";
import { type Arguments, call, type Outcome } from "./call.js";
import { examine, specOf } from "./exercise.js";
import type { ExerciseName, Failure, JudgeOptions, Solutions, Verdict } from "./types.js";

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

const OPTIONS = ["timeLimit", "maxSize"];
const warned = new Set<string>();

/** A loop over many solutions is told once. */
function warnOfUnknown(options: unknown): void {
  for (const name of Object.keys(typeof options === "object" ? (options ?? {}) : {})) {
    if (OPTIONS.includes(name) || warned.has(name)) continue;
    warned.add(name);
    console.warn(`Topple: judge() ignores the option ${JSON.stringify(name)}. It knows ${OPTIONS.join(" and ")}.`);
  }
}

function refuse(argument: string, found: unknown, accepted: string): never {
  throw new ToppleError("invalid_input", mustBe(`The ${argument}`, found, accepted), { argument });
}

/**
 * Tests a solution on every small input and on large ones, and reports the
 * smallest that breaks it. The solution runs here, with the caller's rights.
 */
export function judge<E extends ExerciseName>(exercise: E, solution: Solutions[E], options?: JudgeOptions): Verdict {
  // This also loads Topple, which the time limit must not cut off if the solution is the first to call it.
  const spec = specOf(exercise);
  warnOfUnknown(options);
  const timeLimit = options?.timeLimit ?? 2000;
  const maxSize = Math.floor(options?.maxSize ?? Infinity);
  if (typeof solution !== "function") refuse("solution", solution, "a function");
  if (typeof timeLimit !== "number" || !(timeLimit > 0))
    refuse("timeLimit", timeLimit, "a positive number of milliseconds");

  const outcomeOf = (args: Arguments): Outcome =>
    call(spec, args, (values) => Reflect.apply(solution, undefined, values));
  const examination = examine(spec, { timeLimit, maxSize: Number.isNaN(maxSize) ? Infinity : maxSize });
  let next = examination.next();
  while (!next.done) {
    const job = next.value;
    next = examination.next(within(job.timeLimit, () => job.calls.map(outcomeOf)));
  }
  const { cases, finding } = next.value;
  return { passed: !finding, cases, failure: (finding?.failure as Failure | undefined) ?? null };
}
