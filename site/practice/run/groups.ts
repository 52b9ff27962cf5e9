// The groups of cases in which right answers are counted.
import { type Case, type ExerciseSpec, examine, readCase } from "../../../wasm/js/judge/exercise.js";

export interface Group {
  name: "samples" | "small" | "large";
  cases: number;
  right: number;
}

export const samplesOf = (spec: ExerciseSpec, maxSize: number): Case[] =>
  spec.samples.map((text) => readCase(spec, text)).filter(({ size }) => size <= maxSize);

/** The groups of a solution that gets nothing right. It throws a ToppleError if the size leaves out every case. */
export function emptyGroups(spec: ExerciseSpec, maxSize: number): Group[] {
  const examination = examine(spec, { timeLimit: 1, maxSize });
  let next = examination.next();
  while (!next.done) next = examination.next(null);
  const { small, total } = next.value;
  const sizes = { samples: samplesOf(spec, maxSize).length, small, large: total - small };
  return Object.entries(sizes).map(([name, cases]) => ({ name: name as Group["name"], cases, right: 0 }));
}
