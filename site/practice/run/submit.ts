// What Run and Submit do, given a session.
import { ToppleError } from "../../../wasm/js/index.js";
import {
  type Case,
  type Counts,
  check,
  type Examined,
  examine,
  type Finding,
  type Limits,
  readCase,
} from "../../../wasm/js/judge/exercise.js";
import { counted, grouped } from "../../elements/shared/format.js";
import { CompileError } from "../engines/engine.js";
import type { Session } from "./session.js";
import { sentencesAbout } from "./skips.js";
import { checkSpace, hasSpace, type Space } from "./space.js";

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
  /** Those of Go's examination, if it was run. */
  counts?: Counts;
  finding?: Finding | undefined;
  /** The failing arguments, as the function received them. */
  argument?: string;
  samples?: Sample[];
  /** The name of the function that was called. */
  judged: string;
  /** Sentences about how it was judged, such as the lines that were skipped. */
  notes: string[];
  /** Of a Submit whose answers were all right, if its exercise is about space. */
  space?: Space;
}

export interface SubmitOptions {
  /** Larger cases are left out. */
  maxSize?: number | undefined;
  /** Space that grows is a failure. */
  constantSpace?: boolean | undefined;
  /** Inputs to try first, as text. */
  samples?: string[] | undefined;
  /** The milliseconds that all of the cases together may take. */
  totalLimit?: number | undefined;
  /** Is told the share of the work or of the time that has gone, whichever is more, and 1 while a failure is shrunk. */
  onProgress?(fraction: number): void;
}

/** Up to this size, a headline does not call a solution right but slow. */
const SMALL = 200;
/** All cases together may take this many times what one may. */
const TOTAL_LIMITS = 2.5;
/**
 * Leftover state is blamed only if this many fresh runs are all right, and this many replays of the earlier calls all
 * bring the failure back, so that luck is not taken for it.
 */
const [FRESH_RUNS, REPLAYS] = [6, 4];

const LEFTOVER_STATE =
  "It is right on this input in a fresh run, so the cause is state left over from earlier calls, " +
  "such as a variable outside the function. After them:";
const UNSTEADY = "It does not do the same on this input every time. Once:";

/** An input is blamed for its time only in a fresh run. */
export async function tryCase(
  session: Session,
  tried: Case,
): Promise<{ actual: unknown; finding: Finding | undefined }> {
  const wasFresh = session.isFresh;
  const outcomes = await session.call([tried.args]);
  if (!outcomes && !wasFresh) return session.muted(() => tryCase(session, tried));
  const [outcome] = outcomes ?? [{ stoppedAfter: session.timeLimit }];
  return { actual: outcome.value, finding: check(session.spec, tried, outcome) };
}

const howJudged = ({ choice, skips }: Session, near = ""): Pick<Results, "judged" | "notes"> => ({
  judged: choice?.name as string,
  notes: [choice?.note ?? "", ...sentencesAbout(skips), near].filter(Boolean),
});

const reworded = (finding: Finding, ...sentences: (string | false | undefined)[]): Finding => ({
  ...finding,
  failure: { ...finding.failure, message: sentences.filter(Boolean).join(" ") },
});

/** Tries a failing input again with no state from earlier calls. `replay` makes those calls again, in their order. */
async function confirmed(
  session: Session,
  finding: Finding,
  replay: () => Promise<Finding | undefined>,
): Promise<Finding> {
  const afresh = async (): Promise<Finding | undefined> => {
    session.restart();
    return (await tryCase(session, finding.case as Case)).finding;
  };
  const { kind, input, message } = finding.failure;
  const fresh = await afresh();
  if (fresh || finding.exhausted) return fresh ?? finding;
  const isStateToBlame = async (): Promise<boolean> => {
    for (let run = 1; run < FRESH_RUNS; run++) if (await afresh()) return false;
    for (let run = 0; run < REPLAYS; run++) {
      session.restart();
      const again = (await replay())?.failure;
      if (again?.input !== input || again.message !== message) return false;
    }
    return true;
  };
  const isLeftover = kind === "wrong_answer" && (await session.muted(isStateToBlame));
  return reworded(finding, isLeftover ? LEFTOVER_STATE : UNSTEADY, message);
}

/** To run out of time or of memory again would only keep the reader waiting. */
export const isCostly = ({ failure, exhausted }: Finding): boolean =>
  failure.kind === "too_slow" || exhausted === "memory";

/** Adds what the session knows of a failure's cause. */
function explained({ language, choice, skips, code }: Session, finding: Finding): Finding {
  const { fault } = skips.find(({ reason }) => reason === "threw") ?? {};
  const thrown = fault && `Before that, the code outside the function threw ${new CompileError(fault).message}`;
  return reworded(finding, finding.failure.message, choice?.mismatch, thrown, language.ownLimit?.(finding, code));
}

/** Tries each text in turn, and stops early only if one has to be cut off. */
export async function runSamples(session: Session, texts: string[]): Promise<Results> {
  const cases = texts.map((text) => readCase(session.spec, text));
  const samples: Sample[] = [];
  let first: { finding: Finding; index: number } | undefined;
  for (const [index, tried] of cases.entries()) {
    const argument = (await session.describe(tried.args)) || tried.text;
    const { actual, finding } = await tryCase(session, tried);
    first ??= finding && { finding, index };
    samples.push({ argument, text: tried.text, actual, passed: !finding });
    if (finding && isCostly(finding)) break;
  }
  const score = `${samples.filter(({ passed }) => passed).length} of ${texts.length} right`;
  const results = { cases: samples.length, samples, ...howJudged(session) };
  if (!first) return { ...results, headline: `${score}. Submit to try every case` };
  const { finding, index } = first;
  const replay = async (): Promise<Finding | undefined> => {
    for (const earlier of cases.slice(0, index)) await tryCase(session, earlier);
    return (await tryCase(session, cases[index])).finding;
  };
  // The output of all the samples stays, so the fresh run's is left out.
  const sure = index && !isCostly(finding) ? await session.muted(() => confirmed(session, finding, replay)) : finding;
  return { ...results, headline: score, finding: explained(session, sure), argument: samples[index].argument };
}

/** Runs Go's examination within the time that all cases together may take. */
export async function examined(session: Session, options: SubmitOptions & Pick<Limits, "counted">): Promise<Examined> {
  const { spec, timeLimit, language } = session;
  const { maxSize = Infinity, totalLimit = TOTAL_LIMITS * Math.max(timeLimit, language.timeLimit) } = options;
  const start = performance.now();
  const examination = examine(spec, { timeLimit, totalLimit, maxSize, counted: options.counted });
  let next = examination.next();
  const report = (): void => {
    const timeGone = Math.min(0.99, (performance.now() - start) / totalLimit);
    if (!next.done) options.onProgress?.(Math.max(next.value.progress, timeGone));
  };
  const ticker = setInterval(report, 100);
  try {
    while (!next.done) {
      session.clearOutput();
      if (next.value.fresh) session.restart();
      next = examination.next(await session.call(next.value.calls, next.value.timeLimit));
    }
    return next.value;
  } catch (error) {
    // The judge's own inputs are never at fault, so code that cannot take one cannot be run.
    throw error instanceof ToppleError && error.argument === "list" ? new CompileError(error) : error;
  } finally {
    clearInterval(ticker);
    examination.return(undefined as never);
  }
}

/** Adds the check of space to a pass. */
async function withSpace(session: Session, passed: Results, isRequired = false): Promise<Results> {
  const space = await checkSpace(session);
  if (!space.growth || !isRequired) return { ...passed, space };
  const { text: input, expected } = space.case;
  const message = `${space.growth} This exercise allows no extra space that grows with the list.`;
  const failure = { kind: "extra_space", input, expected, actual: expected, message } as const;
  const headline = `Right on all ${counted(passed.cases, "case")}, but it uses extra space`;
  return { ...passed, headline, space, finding: { case: space.case, failure } };
}

export async function submit(session: Session, options: SubmitOptions = {}): Promise<Results> {
  const { samples = [] } = options;
  if (samples.length) {
    const tried = await runSamples(session, samples);
    const cases = (tried.samples?.findIndex(({ passed }) => !passed) ?? 0) + 1;
    if (tried.finding) return { ...tried, cases, headline: `Failed at case ${cases}` };
    session.restart();
  }
  const { finding, near, ...counts } = await examined(session, options);
  const cases = samples.length + counts.cases;
  const results = { cases, counts, ...howJudged(session, near) };
  if (!finding || !isCostly(finding)) session.clearOutput();
  if (!finding) {
    const passed = { ...results, headline: `Passed all ${counted(cases, "case")}` };
    return hasSpace(session.spec) ? withSpace(session, passed, options.constantSpace) : passed;
  }
  const finished = `Right on all ${grouped(samples.length + counts.right)} cases that it finished, but too slow`;
  if (!finding.case) return { ...results, headline: finished, finding };
  const { size, args } = finding.case;
  const isSlow = finding.failure.kind === "too_slow" && size > SMALL;
  const headline = isSlow
    ? `${finished} from ${grouped(size)} ${session.spec.unit}`
    : `Failed at case ${grouped(cases)}`;
  if (isCostly(finding)) return { ...results, headline, finding: explained(session, finding) };
  const argument = await session.describe(args);
  // The fresh run also gives this input's own output.
  const sure = await confirmed(session, finding, async () => (await examined(session, options)).finding);
  return { ...results, headline, finding: explained(session, sure), argument };
}
