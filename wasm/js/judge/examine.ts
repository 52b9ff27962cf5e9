// The judge's procedure. It is a generator, so that one procedure serves a
// plain call in Node and a sandbox that answers by messages.
import type { Input, Outcome } from "./attempt.js";
import type { Puzzle } from "./puzzle.js";
import type { Failure } from "./types.js";

export const TIME_LIMIT = 2000;

/** A batch that takes longer than this share of the time limit is run again one case at a time, to find the slow one. */
const BATCH_PATIENCE = 0.5;
const BATCH_CASES = 500;
const BATCH_SIZE = 20_000;
const MOST_SHRINKING_TRIES = 3000;

/** Asks for the outcomes of some inputs, or for `null` if they take more than the limit. */
export interface Job {
  inputs: Input[];
  timeLimit: number;
  /** How much of the examination is done, from 0 to 1. */
  progress: number;
}

export type Examination<R> = Generator<Job, R, Outcome[] | null>;

export interface Finding {
  input: Input;
  failure: Failure;
  line: number | undefined;
  /** Where time or stack runs out differs from run to run, so such a failure is not shrunk. */
  repeatable: boolean;
}

/** Compares one outcome with Go's answer. */
export function check(
  puzzle: Puzzle,
  input: Input,
  outcome: Outcome | undefined,
  timeLimit: number,
): Finding | undefined {
  const expected = puzzle.expected(input);
  const outOfStack = /call stack|too much recursion|recursion depth|stack overflow/i.test(outcome?.thrown ?? "");
  let message: string | undefined;
  if (!outcome)
    message = `The solution was stopped after ${timeLimit / 1000} s on this input; it loops forever, or is too slow for the size.`;
  else if (outOfStack)
    message = `The solution ran out of stack (${outcome.thrown}); it recurses forever, or too deeply for the size.`;
  else if (outcome.thrown !== undefined)
    message = `The solution threw ${outcome.thrown.replace(/\.$/, "")}${outcome.line ? ` (line ${outcome.line})` : ""}.`;
  else if (outcome.damage) message = `The solution ${outcome.damage}, but it must leave the list as it found it.`;
  else message = puzzle.difference(expected, outcome, input);
  if (!message) return undefined;
  const kind = !outcome
    ? "too_slow"
    : outcome.thrown !== undefined
      ? "threw"
      : outcome.damage
        ? "changed_input"
        : "wrong_answer";
  const failure: Failure = { kind, input: puzzle.write(input), expected, actual: outcome?.value, message };
  return { input, failure, line: outcome?.line, repeatable: Boolean(outcome) && !outOfStack };
}

export function* examine(
  puzzle: Puzzle,
  timeLimit: number,
  maxSize: number,
): Examination<{ cases: number; finding?: Finding }> {
  const cases = puzzle.cases().filter((input) => !(puzzle.size(input) > maxSize));
  let singlyUntil = 0;
  for (let done = 0; done < cases.length; ) {
    let end = done + 1;
    for (
      let size = puzzle.size(cases[done]);
      done >= singlyUntil && end < Math.min(cases.length, done + BATCH_CASES);
      end++
    ) {
      size += puzzle.size(cases[end]);
      if (size > BATCH_SIZE) break;
    }
    const inputs = cases.slice(done, end);
    const patience = inputs.length > 1 ? BATCH_PATIENCE * timeLimit : timeLimit;
    const outcomes = yield { inputs, timeLimit: patience, progress: done / cases.length };
    if (!outcomes && inputs.length > 1) {
      singlyUntil = end;
      continue;
    }
    for (const [i, input] of inputs.entries()) {
      const finding = check(puzzle, input, outcomes?.[i], timeLimit);
      done++;
      if (finding) return { cases: done, finding: yield* shrink(puzzle, finding, timeLimit) };
    }
  }
  return { cases: cases.length };
}

/** Cuts ever smaller pieces from a failing input for as long as it still fails. */
function* shrink(puzzle: Puzzle, smallest: Finding, timeLimit: number): Examination<Finding> {
  let tries = 0;
  let by = 2 ** Math.floor(Math.log2(puzzle.size(smallest.input)));
  while (smallest.repeatable && by >= 1) {
    const before = smallest;
    for (const input of puzzle.smaller(before.input, by)) {
      const outcomes = yield { inputs: [input], timeLimit, progress: 1 };
      if (!outcomes || ++tries > MOST_SHRINKING_TRIES) return smallest;
      const finding = check(puzzle, input, outcomes[0], timeLimit);
      if (!finding?.repeatable) continue;
      smallest = finding;
      break;
    }
    if (smallest === before) by /= 2;
  }
  return smallest;
}
