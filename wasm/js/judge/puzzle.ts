import type { Form, Input, Outcome } from "./attempt.js";

/** What the judge needs to know about a puzzle. The answers come from Go. */
export interface Puzzle<I extends Input = Input, F extends Form = Form> {
  /** How an input becomes the solution's argument. */
  form: F;
  /** Every case, smallest first. It is the same on every run. */
  cases(): I[];
  /** Reads text as the matching element does, and writes text that it reads. */
  read(text: string): I;
  write(input: I): string;
  expected(input: I): unknown;
  /** The first difference between a right answer and the outcome, as a sentence. */
  difference(expected: unknown, outcome: Outcome, input: I): string | undefined;
  size(input: I): number;
  /** Inputs that are about `by` smaller, or as large but simpler. */
  smaller(input: I, by: number): Iterable<I>;
}

/** Random whole numbers below a bound, from a fixed seed. */
export function seeded(seed: number): (bound: number) => number {
  return (bound) => {
    seed = (seed * 48271) % 2147483647;
    return Math.floor((seed / 2147483647) * bound);
  };
}

export const times = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, i) => make(i));

/** Every string of the marks with that length. */
export const allStrings = (marks: string, length: number): string[] =>
  length === 0 ? [""] : allStrings(marks, length - 1).flatMap((start) => Array.from(marks, (mark) => start + mark));

export const wrongType = ({ description }: Outcome, wanted: string): string =>
  `The solution returned ${description}, but it must return ${wanted}.`;

export function booleanDifference(expected: unknown, outcome: Outcome, why: () => string): string | undefined {
  if (typeof outcome.value !== "boolean") return wrongType(outcome, "true or false");
  return outcome.value === expected
    ? undefined
    : `The solution returned ${outcome.value}, but the answer is ${expected}. ${why()}`;
}
