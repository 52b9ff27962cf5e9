// What Run and Submit do, given a session.
import type { Input } from "../../wasm/js/judge/attempt.js";
import { check, examine, type Finding } from "../../wasm/js/judge/examine.js";
import type { Puzzle } from "../../wasm/js/judge/puzzle.js";
import { JUDGES } from "../../wasm/js/judge/registry.js";
import type { PuzzleName } from "../../wasm/js/judge/types.js";
import { grouped } from "../elements/shared/dom.js";
import { EXERCISES } from "./exercises/registry.js";
import type { Session } from "./session.js";

export interface Sample {
  /** As the function received it, and as text to read again. */
  input: string;
  text: string;
  actual: unknown;
  passed: boolean;
}

export interface Timing {
  label: string;
  milliseconds: number;
}

export interface Results {
  headline: string;
  cases: number;
  finding?: Finding | undefined;
  /** The failing argument, as the function received it. */
  argument?: string;
  samples?: Sample[];
  timings?: Timing[];
  advice?: string | undefined;
}

export interface Trial {
  name: PuzzleName;
  session: Session;
  maxSize: number;
  onProgress(fraction: number): void;
  /** What has been printed so far is of no interest. */
  clearOutput(): void;
}

/** Up to this size, a solution that does not finish is not slow but stuck. */
const SMALL = 200;

const tryOne = async ({ name, session }: Trial, input: Input): Promise<Finding | undefined> =>
  check(JUDGES[name], input, (await session.attempt([input]))?.[0], session.timeLimit);

/** Tries a failing input again with no state from earlier calls, which also gives its own output. */
async function confirmed(trial: Trial, finding: Finding): Promise<Finding> {
  if (finding.failure.kind === "too_slow") return finding;
  trial.session.restart();
  trial.clearOutput();
  const again = await tryOne(trial, finding.input);
  const cause =
    "It is right on this input in a fresh run, so the cause is state left over from earlier calls, such as a variable outside the function.";
  return (
    again ?? { ...finding, failure: { ...finding.failure, message: `${cause} After them: ${finding.failure.message}` } }
  );
}

/** Tries each text in turn, and stops early only if one has to be cut off. */
export async function runSamples(trial: Trial, texts: string[]): Promise<Results> {
  const { session } = trial;
  const puzzle: Puzzle = JUDGES[trial.name];
  const samples: Sample[] = [];
  let first: { finding: Finding; argument: string; index: number } | undefined;
  for (const [index, input] of texts.map(puzzle.read).entries()) {
    const argument = await session.describe(input);
    const outcome = (await session.attempt([input]))?.[0];
    const finding = check(puzzle, input, outcome, session.timeLimit);
    samples.push({
      input: argument || puzzle.write(input),
      text: puzzle.write(input),
      actual: outcome?.value,
      passed: !finding,
    });
    first ??= finding && { finding, argument, index };
    if (!outcome) break;
  }
  // The output of all the samples stays, so the fresh run's is left out.
  if (first?.index)
    first.finding = await session.silently(() => confirmed({ ...trial, clearOutput() {} }, first.finding));
  const right = samples.filter(({ passed }) => passed).length;
  return {
    headline: `${right} of ${texts.length} right${first ? "" : ". Submit to try every case"}`,
    cases: samples.length,
    samples,
    ...first,
  };
}

export async function submit(trial: Trial): Promise<Results> {
  const { name, session, maxSize } = trial;
  const puzzle: Puzzle = JUDGES[name];
  const examination = examine(puzzle, session.timeLimit, maxSize);
  let next = examination.next();
  while (!next.done) {
    const { inputs, timeLimit, progress } = next.value;
    trial.onProgress(progress);
    trial.clearOutput();
    next = examination.next(await session.attempt(inputs, timeLimit));
  }
  const { cases, finding } = next.value;
  if (!finding) {
    trial.clearOutput();
    return { headline: `Passed all ${grouped(cases)} cases`, cases, ...(await timeGrowth(trial)) };
  }
  const size = puzzle.size(finding.input);
  if (finding.failure.kind === "too_slow" && size > SMALL) {
    const headline = `Right on all ${grouped(cases - 1)} cases that it finished, but too slow from ${grouped(size)} ${EXERCISES[name].unit}`;
    return { headline, cases, finding };
  }
  const sure = await confirmed(trial, finding);
  const argument = await session.silently(() => session.describe(finding.input));
  return { headline: `Failed at case ${grouped(cases)}`, cases, finding: sure, argument };
}

async function timeGrowth({ name, session, maxSize }: Trial): Promise<Pick<Results, "timings" | "advice">> {
  const { growth, order, unit } = EXERCISES[name];
  const { size }: Puzzle = JUDGES[name];
  const timings: (Timing & { size: number })[] = [];
  for (const input of growth().filter((each) => size(each) <= maxSize)) {
    const milliseconds = await session.time(input);
    if (milliseconds === undefined) break;
    timings.push({ label: `${grouped(size(input))} ${unit}`, size: size(input), milliseconds });
  }
  // Caches and the collector make a linear solution look a little worse than linear, so there is room for that.
  const [before, last] = timings.slice(-2);
  const [larger, slower] = last ? [last.size / before.size, last.milliseconds / before.milliseconds] : [0, 0];
  if (larger < 10 || slower < larger ** (order + 0.6)) return { timings };
  const need = order ? "in step with the size" : "not at all";
  return {
    timings,
    advice: `Its time grows faster than it need: ${larger} times the size took ${Math.round(slower)} times as long. It could grow ${need}.`,
  };
}
