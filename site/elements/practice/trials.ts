// What Run and Submit do, given a sandbox.
import { check, examine, PUZZLES, TIME_LIMIT } from "../../../wasm/js/judge/examine.js";
import type { Failure, PuzzleName } from "../../../wasm/js/judge/types.js";
import { grouped } from "../shared/dom.js";
import { EXERCISES } from "./exercises.js";
import type { Sandbox } from "./sandbox.js";

export interface Sample {
  input: string;
  actual: unknown;
  passed: boolean;
}

export interface Timing {
  label: string;
  milliseconds: number;
}

export interface Results {
  headline: string;
  failure: Failure | null;
  samples?: Sample[];
  timings?: Timing[];
}

/** Tries each text in turn, and stops early only if one has to be cut off. */
export async function runSamples(name: PuzzleName, sandbox: Sandbox, texts: string[]): Promise<Results> {
  const puzzle = PUZZLES[name];
  const samples: Sample[] = [];
  let failure: Failure | null = null;
  for (const input of texts.map(puzzle.read)) {
    const outcomes = await sandbox.run({ puzzle: name, inputs: [input], timed: false }, TIME_LIMIT);
    const finding = check(puzzle, input, outcomes?.[0], TIME_LIMIT);
    samples.push({ input: puzzle.write(input), actual: outcomes?.[0].value, passed: !finding });
    failure ??= finding?.failure ?? null;
    if (!outcomes) break;
  }
  const passed = samples.filter((sample) => sample.passed).length;
  return {
    headline: `${passed} of ${texts.length} right${failure ? "" : ". Submit to try every case"}`,
    failure,
    samples,
  };
}

export async function submit(
  name: PuzzleName,
  sandbox: Sandbox,
  onProgress: (fraction: number) => void,
): Promise<Results> {
  const examination = examine(PUZZLES[name], TIME_LIMIT);
  let next = examination.next();
  while (!next.done) {
    const { inputs, timeLimit, progress } = next.value;
    onProgress(progress);
    next = examination.next(await sandbox.run({ puzzle: name, inputs, timed: false }, timeLimit));
  }
  const { failure } = next.value;
  const cases = grouped(next.value.cases);
  if (failure) return { headline: `Failed at case ${cases}`, failure };

  const timings: Timing[] = [];
  for (const [label, input] of EXERCISES[name].growth()) {
    const milliseconds = (await sandbox.run({ puzzle: name, inputs: [input], timed: true }, TIME_LIMIT))?.[0].value;
    if (typeof milliseconds === "number") timings.push({ label, milliseconds });
  }
  return { headline: `Passed all ${cases} cases`, failure, timings };
}
