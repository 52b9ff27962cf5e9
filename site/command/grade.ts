// Judges one file with the page's own judge and engines, in a process of its own.
import { entriesOf } from "../../wasm/js/judge/fields.js";
import { messageOf } from "../../wasm/js/runtime/describe.js";
import { CompileError } from "../practice/engines/engine.js";
import { written } from "../practice/engines/javascript/snapshot.js";
import { EXERCISES } from "../practice/exercises/registry.js";
import { ProcessTransport } from "../practice/run/process.js";
import { record } from "../practice/run/record.js";
import { score } from "../practice/run/score.js";
import { Session } from "../practice/run/session.js";
import { type Results, submit } from "../practice/run/submit.js";
import { verdictOf } from "../practice/run/verdict.js";
import { answerText } from "../practice/trace/answer.js";
import { read, Unreadable, withEncoding } from "./read.js";
import { type Account, type Grade, type Graded, type Settings, ungraded } from "./task.js";

/** An answer as JSON can hold it. Anything but a plain value or counts, which may even loop, is written as text. */
function plain(answer: unknown): unknown {
  if (answer === undefined || answer === null) return null;
  if (typeof answer === "string" || typeof answer === "boolean" || Number.isFinite(answer)) return answer;
  const entries = entriesOf(answer);
  const isCounts = entries?.every(([key, count]) => typeof key !== "object" && Number.isFinite(count));
  return entries && isCounts ? Object.fromEntries(entries) : written(answer);
}

function gradeOf(
  file: string,
  { failure, ...verdict }: Omit<Grade, "file" | "groups">,
  groups: Grade["groups"],
): Grade {
  const told = failure && { ...failure, expected: plain(failure.expected), actual: plain(failure.actual) };
  return { file, ...verdict, failure: told, groups };
}

async function accountOf(session: Session, results: Results, { exercise, explains }: Settings): Promise<Account> {
  const { headline, finding, argument, space } = results;
  const growth = (!finding && space?.growth) || undefined;
  if (!explains || !finding?.case || finding.failure.kind === "extra_space") return { headline, growth };
  const { expected, actual } = finding.failure;
  const input = finding.case.text;
  const text = (answer: unknown): string => answerText(answer, session.spec.returns, session.language.words);
  const trace = await record(session, EXERCISES[exercise].shapes, input).catch(() => undefined); // the verdict stands without it
  return { headline, answers: [argument || input, text(expected), text(actual)], cause: trace?.cause };
}

export async function grade(file: string, settings: Settings): Promise<Graded> {
  const { exercise, maxSize, timeLimit, constantSpace, packs } = settings;
  const transport = new ProcessTransport();
  let code = "";
  try {
    const solution = { ...read(file), exercise: EXERCISES[exercise] };
    ({ code } = solution);
    let output = "";
    const onOutput = (text: string): void => {
      output = text;
    };
    const session = new Session(transport, solution, { files: packs[solution.language], timeLimit, onOutput });
    const results = await submit(session, { maxSize, constantSpace });
    const groups = await session.muted(() => score(session, results, maxSize));
    const account = { output, ...(await accountOf(session, results, settings)) };
    return { grade: gradeOf(file, await verdictOf(exercise, results), groups), account };
  } catch (error) {
    if (!(error instanceof CompileError))
      return ungraded(file, error instanceof Unreadable ? "unreadable" : "not_judged", messageOf(error), settings);
    const { line } = error;
    const message = withEncoding(error, code);
    return {
      ...ungraded(file, "does_not_compile", message, settings),
      account: line ? { cause: { line, message } } : {},
    };
  } finally {
    transport.dispose();
  }
}
