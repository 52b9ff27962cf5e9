// What Run and Submit do, given a session.
import { type Case, check, examine, type Finding, readCase } from "../../../wasm/js/judge/exercise.js";
import { grouped } from "../../elements/shared/format.js";
import type { PracticeVerdict } from "../../elements/types.js";
import { CompileError } from "../engines/engine.js";
import type { Session } from "./session.js";

export interface Sample {
  /** As the function received it, and as text to read again. */
  argument: string;
  text: string;
  actual: unknown;
  passed: boolean;
}

export interface Results {
  headline: string;
  cases: number;
  finding?: Finding | undefined;
  /** The failing arguments, as the function received them. */
  argument?: string;
  samples?: Sample[];
}

export interface SubmitOptions {
  /** Larger cases are left out. */
  maxSize?: number | undefined;
  onProgress?(fraction: number): void;
}

/** Up to this size, a solution that does not finish is not slow but stuck. */
const SMALL = 200;

const LEFTOVER_STATE =
  "It is right on this input in a fresh run, so the cause is state left over from earlier calls, " +
  "such as a variable outside the function.";

async function tryCase(session: Session, tried: Case): Promise<{ actual: unknown; finding: Finding | undefined }> {
  const outcome = (await session.call([tried.args]))?.[0];
  return { actual: outcome?.value, finding: check(session.spec, tried, outcome ?? session.timeLimit) };
}

/** Tries a failing input again with no state from earlier calls. */
async function confirmed(session: Session, finding: Finding): Promise<Finding> {
  session.restart();
  const message = `${LEFTOVER_STATE} After them: ${finding.failure.message}`;
  return (await tryCase(session, finding.case)).finding ?? { ...finding, failure: { ...finding.failure, message } };
}

/** Tries each text in turn, and stops early only if one has to be cut off. */
export async function runSamples(session: Session, texts: string[]): Promise<Results> {
  const samples: Sample[] = [];
  let first: { finding: Finding; argument: string; isAfterOthers: boolean } | undefined;
  for (const tried of texts.map((text) => readCase(session.spec, text))) {
    const argument = (await session.describe(tried.args)) || tried.text;
    const { actual, finding } = await tryCase(session, tried);
    first ??= finding && { finding, argument, isAfterOthers: samples.length > 0 };
    samples.push({ argument, text: tried.text, actual, passed: !finding });
    if (finding?.failure.kind === "too_slow") break;
  }
  const score = `${samples.filter(({ passed }) => passed).length} of ${texts.length} right`;
  if (!first) return { headline: `${score}. Submit to try every case`, cases: samples.length, samples };
  const { finding, argument, isAfterOthers } = first;
  const isInDoubt = isAfterOthers && finding.failure.kind !== "too_slow";
  // The output of all the samples stays, so the fresh run's is left out.
  const sure = isInDoubt ? await session.muted(() => confirmed(session, finding)) : finding;
  return { headline: score, cases: samples.length, samples, finding: sure, argument };
}

export async function submit(session: Session, options: SubmitOptions = {}): Promise<Results> {
  const { spec, timeLimit } = session;
  const examination = examine(spec, { timeLimit, maxSize: options.maxSize ?? Infinity });
  let next = examination.next();
  try {
    while (!next.done) {
      const job = next.value;
      options.onProgress?.(job.progress);
      session.clearOutput();
      next = examination.next(await session.call(job.calls, job.timeLimit));
    }
  } finally {
    examination.return({ cases: 0 });
  }
  const { cases, finding } = next.value;
  if (finding) return failed(session, cases, finding);
  session.clearOutput();
  return { headline: `Passed all ${grouped(cases)} cases`, cases };
}

async function failed(session: Session, cases: number, finding: Finding): Promise<Results> {
  const headline = `Failed at case ${grouped(cases)}`;
  const { size, args } = finding.case;
  if (finding.failure.kind === "too_slow") {
    const right = `Right on all ${grouped(cases - 1)} cases that it finished`;
    const slow = `${right}, but too slow from ${grouped(size)} ${session.spec.unit}`;
    return { headline: size > SMALL ? slow : headline, cases, finding };
  }
  // The fresh run also gives this input's own output.
  session.clearOutput();
  const sure = await confirmed(session, finding);
  return { headline, cases, finding: sure, argument: await session.muted(() => session.describe(args)) };
}

/** What programs are told of a Submit. It rejects if that was stopped, or its runtime did not load. */
export async function verdictOf(submitted: Promise<Results>): Promise<PracticeVerdict> {
  try {
    const { cases, finding } = await submitted;
    return { passed: !finding, cases, failure: finding?.failure ?? null };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const { message } = error;
    const failure = { kind: "does_not_compile", input: null, expected: undefined, actual: undefined, message } as const;
    return { passed: false, cases: 0, failure };
  }
}
