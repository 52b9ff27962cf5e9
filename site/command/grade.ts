// Judges one file with the page's own judge and engines, in a process of its own.
import { readFileSync, statSync } from "node:fs";
import { entriesOf } from "../../wasm/js/judge/fields.js";
import { messageOf, oneOf } from "../../wasm/js/runtime/describe.js";
import { grouped } from "../elements/shared/format.js";
import { CompileError } from "../practice/engines/engine.js";
import { written } from "../practice/engines/javascript/snapshot.js";
import { EXERCISES } from "../practice/exercises/registry.js";
import { ProcessTransport } from "../practice/run/process.js";
import { record } from "../practice/run/record.js";
import { score } from "../practice/run/score.js";
import { Session, type Solution } from "../practice/run/session.js";
import { type Results, submit } from "../practice/run/submit.js";
import { untried, verdictOf } from "../practice/run/verdict.js";
import { answerText } from "../practice/trace/answer.js";
import { type Account, EXTENSIONS, type Grade, type Graded, languageOf, type Settings } from "./task.js";

const MOST_BYTES = 1_000_000;

class Unreadable extends Error {}

function read(file: string): Pick<Solution, "language" | "code"> {
  const [language, stats] = [languageOf(file), statSync(file, { throwIfNoEntry: false })];
  if (!stats) throw new Unreadable("The file is missing.");
  if (!stats.isFile()) throw new Unreadable("It is not a file.");
  if (!language) throw new Unreadable(`The file's name must end in ${oneOf(Object.keys(EXTENSIONS))}.`);
  if (stats.size > MOST_BYTES)
    throw new Unreadable(
      `The file is too large: it has ${grouped(stats.size)} bytes, and the limit is ${grouped(MOST_BYTES)}.`,
    );
  const code = new TextDecoder().decode(readFileSync(file)).replace(/\r\n?/g, "\n");
  if (!code.trim()) throw new Unreadable("The file is empty.");
  return { language, code };
}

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
  const { headline, finding, argument, skipped, space } = results;
  const notes = [skipped ?? [], (!finding && space?.growth) || []].flat();
  if (!explains || !finding || finding.failure.kind === "extra_space") return { headline, notes };
  const { input, expected, actual } = finding.failure;
  const text = (answer: unknown): string => answerText(answer, session.spec.returns, session.language.words);
  const trace = await record(session, EXERCISES[exercise].shapes, input).catch(() => undefined); // the verdict stands without it
  return { headline, notes, answers: [argument || input, text(expected), text(actual)], cause: trace?.cause };
}

export async function grade(file: string, settings: Settings): Promise<Graded> {
  const { exercise, maxSize, timeLimit, constantSpace, emptyGroups, packs } = settings;
  const transport = new ProcessTransport();
  try {
    const solution = { ...read(file), exercise: EXERCISES[exercise] };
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
    const isUnreadable = error instanceof Unreadable || Object.hasOwn(error as object, "syscall");
    const kind = error instanceof CompileError ? "does_not_compile" : isUnreadable ? "unreadable" : "threw";
    const [message, line] = [messageOf(error), error instanceof CompileError && error.line];
    return {
      grade: gradeOf(file, untried(exercise, kind, message), emptyGroups),
      account: line ? { cause: { line, message } } : {},
    };
  } finally {
    transport.dispose();
  }
}
