// topple judge
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { ToppleError } from "../../wasm/js/index.js";
import { spaceRefusalOf, specOf } from "../../wasm/js/judge/exercise.js";
import { messageOf, mustBe, oneOf } from "../../wasm/js/runtime/describe.js";
import { counted } from "../elements/shared/format.js";
import { EXTENSIONS, languageOf } from "../practice/engines/extensions.js";
import { PACKS } from "../practice/engines/packs.js";
import { readExerciseFile } from "../practice/exercises/authored/file.js";
import { emptyGroups } from "../practice/run/groups.js";
import { specFor } from "../practice/run/session.js";
import { type Command, type Flags, Misuse } from "./arguments.js";
import { FORMATS } from "./formats.js";
import { makeExercise } from "./make/exercise.js";
import { openPack, packFolder } from "./packs.js";
import { readText } from "./read.js";
import { exerciseIn, type Graded, isNotJudged, type Settings, ungraded } from "./task.js";

/** Ten minutes. Some waits are several times the limit, and a timer cannot wait for a month. */
const LONGEST_TIME_LIMIT = 600_000;

function numberIn(flags: Flags, name: string, least: number, most = Infinity): number | undefined {
  const text = flags[name];
  if (text === undefined) return undefined;
  const number = /^\d+([,_]\d{3})*$/.test(text) ? Number(text.replace(/\D/g, "")) : Number.NaN;
  if (least <= number && number <= most) return number;
  throw new Misuse(mustBe(`--${name}`, text, `a whole number${most < Infinity ? ` from ${least} to ${most}` : ""}`));
}

/** A file that `make` has written may have been given spaces since. */
const LONGEST_EXERCISE = 20_000_000;

/** The first word is an exercise's name, its reference, or the file that `make` wrote. */
async function exerciseAt(word: string, { runtimes }: Flags): Promise<Pick<Settings, "exercise" | "reference">> {
  if (/\.json$/i.test(word)) {
    if (!existsSync(word)) throw new Misuse(`${word} is missing.`, false);
    return { exercise: readExerciseFile(readText(word, LONGEST_EXERCISE), word), reference: undefined };
  }
  if (!languageOf(word)) return { exercise: specOf(word).name, reference: undefined };
  const { file, source, definition, hidden } = await makeExercise(word, packFolder(runtimes), true);
  return { exercise: { ...file, ...definition, cases: [...file.cases, ...hidden] }, reference: source };
}

async function settingsOf(word: string, files: string[], flags: Flags): Promise<Omit<Settings, "explains">> {
  const chosen = await exerciseAt(word, flags);
  const spec = specFor(exerciseIn(chosen));
  const [maxSize = Infinity, timeLimit] = [
    numberIn(flags, "max-size", 0),
    numberIn(flags, "time-limit", 1, LONGEST_TIME_LIMIT),
  ];
  const constantSpace = "constant-space" in flags;
  const refusal = constantSpace && spaceRefusalOf(spec);
  if (refusal) throw new Misuse(`--${refusal}`);
  const languages = new Set<string | undefined>([...files.map(languageOf), chosen.reference?.language]);
  if (!files.some(languageOf)) throw new Misuse(`Give files whose names end in ${oneOf(Object.keys(EXTENSIONS))}.`);
  const wanted = Object.entries(PACKS).filter(([language]) => languages.has(language));
  const opened = wanted.map(async ([language, pack]) => [language, await openPack(packFolder(flags.runtimes), pack)]);
  const packs = Object.fromEntries(await Promise.all(opened));
  return { ...chosen, maxSize, timeLimit, constantSpace, emptyGroups: emptyGroups(spec, maxSize), packs };
}

/** It rejects if the thread ends first. */
function gradeOn(thread: Worker, file: string): Promise<Graded> {
  return new Promise((resolve, reject) => {
    for (const event of ["message", "error", "exit"]) thread.removeAllListeners(event);
    thread.on("message", resolve).on("error", reject);
    thread.on("exit", (code) => reject(new Error(`it exited with ${code}`)));
    thread.postMessage(file);
  });
}

/** Grades as many files at once as there are cores, and tells of each as it ends. */
async function gradeAll(
  files: string[],
  settings: Settings,
  tell: (index: number, graded: Graded) => void,
): Promise<void> {
  const waiting = files.entries();
  const work = async (): Promise<void> => {
    let thread: Worker | undefined;
    for (const [index, file] of waiting) {
      let graded: Graded;
      try {
        thread ??= new Worker(join(__dirname, "grader.cjs"), { workerData: settings });
        graded = await gradeOn(thread, file);
      } catch (error) {
        thread = undefined;
        graded = ungraded(file, "not_judged", `The grader's thread stopped: ${messageOf(error)}`, settings);
      }
      tell(index, graded);
    }
    await thread?.terminate();
  };
  await Promise.all(Array.from({ length: Math.min(files.length, availableParallelism()) }, work));
}

const print = (lines: string[] = []): boolean => process.stdout.write(lines.map((line) => `${line}\n`).join(""));

/** Writes a line that the next one replaces, if somebody is watching. */
const showProgress = (text: string): boolean => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);

export const judge: Command = {
  options: { format: true, "max-size": true, "time-limit": true, "constant-space": false, runtimes: true },
  async run([exercise, ...files], flags) {
    const { format: name = "text" } = flags;
    if (!files.length) throw new Misuse("Give an exercise and at least one file.");
    if (!Object.hasOwn(FORMATS, name)) throw new Misuse(mustBe("--format", name, oneOf(Object.keys(FORMATS))));
    const settings = await settingsOf(exercise, files, flags).catch((error) => {
      throw error instanceof ToppleError ? new Misuse(error.message) : error;
    });
    const format = FORMATS[name](files);
    const early = new Map<number, Graded>();
    let printed = 0;
    let passed = 0;
    let notJudged = 0;
    const progress = (): string => `Judged ${printed + early.size} of ${files.length}…`;
    print(format.start);
    showProgress(progress());
    await gradeAll(files, { ...settings, explains: name === "text" && files.length === 1 }, (index, graded) => {
      early.set(index, graded);
      passed += Number(graded.grade.passed);
      notJudged += Number(isNotJudged(graded.grade));
      showProgress("");
      for (let next = early.get(printed); next; next = early.get(printed)) {
        early.delete(printed++);
        print(format.each(next, printed === files.length));
      }
      if (printed < files.length) showProgress(progress());
    });
    print(format.end?.(passed));
    if (notJudged) throw new Misuse(`${counted(notJudged, "file")} could not be judged, because Topple failed.`, false);
    return passed === files.length ? 0 : 1;
  },
};
