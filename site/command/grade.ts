// Judges one file with the page's own judge and engines, in a process of its own.
import { messageOf } from "../../wasm/js/runtime/describe.js";
import { CompileError } from "../practice/engines/engine.js";
import { LANGUAGES } from "../practice/engines/languages.js";
import type { Exercise } from "../practice/exercises/exercise.js";
import { score } from "../practice/run/groups.js";
import { ProcessTransport } from "../practice/run/process.js";
import { record } from "../practice/run/record.js";
import { openSession, type Session, specFor } from "../practice/run/session.js";
import { type Results, submit } from "../practice/run/submit.js";
import { verdictOf } from "../practice/run/verdict.js";
import { answerText } from "../practice/trace/answer.js";
import { Reference } from "./make/reference.js";
import { read, Unreadable, withEncoding } from "./read.js";
import { type Account, exerciseIn, type Grade, type Graded, type Settings, ungraded } from "./task.js";

/** An answer as JSON can hold it. A number that it cannot is written as text. */
const asJson = (answer: unknown = null): unknown =>
  JSON.parse(
    JSON.stringify(answer, (_, part) => {
      if (part instanceof Map) return Object.fromEntries(part);
      return typeof part === "bigint" || (typeof part === "number" && !Number.isFinite(part)) ? String(part) : part;
    }),
  );

function gradeOf(
  file: string,
  { failure, ...verdict }: Omit<Grade, "file" | "groups">,
  groups: Grade["groups"],
): Grade {
  const written = failure && { ...failure, expected: asJson(failure.expected), actual: asJson(failure.actual) };
  return { file, ...verdict, failure: written, groups };
}

async function accountOf(
  session: Session,
  results: Results,
  { pictures }: Exercise,
  explains: boolean,
): Promise<Account> {
  const { headline, finding, argument, space } = results;
  const growth = (!finding && space?.growth) || undefined;
  if (!explains || !finding?.case || finding.kind === "extra_space") return { headline, growth };
  const { text: input, expected } = finding.case;
  const [right, actual] = [expected, finding.outcome.value].map((answer) => answerText(answer, session.spec));
  const trace = await record(session, input, pictures).catch(() => undefined); // the verdict stands without it
  return { headline, answers: [argument || input, right, actual], cause: trace?.cause };
}

/** It serves every file of this thread. Its processes start when a failure is first shrunk, and end with the command. */
let reference: Reference | undefined;

export async function grade(file: string, settings: Settings): Promise<Graded> {
  const { maxSize, timeLimit, constantSpace, packs, reference: source } = settings;
  const exercise = exerciseIn(settings);
  if (source) reference ??= new Reference(source, specFor(exercise), packs[source.language]);
  const transport = new ProcessTransport();
  let code = "";
  try {
    const solution = { ...read(file), exercise };
    if (exercise.languages?.includes(solution.language) === false)
      throw new Unreadable(`This exercise is not offered in ${LANGUAGES[solution.language].label}.`);
    ({ code } = solution);
    let output = "";
    const onOutput = (text: string): void => {
      output = text;
    };
    const session = await openSession(transport, solution, {
      files: packs[solution.language],
      timeLimit,
      onOutput,
      askReference: reference?.ask,
    });
    const results = await submit(session, { maxSize, constantSpace });
    const groups = await session.muted(() => score(session, results, maxSize));
    const account = { output, ...(await accountOf(session, results, exercise, settings.explains)) };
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
