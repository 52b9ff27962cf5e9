// One try of one solution to an exercise: the program that is found in its code, and what Go knows of the exercise.
import type { Arguments, Outcome } from "../../../wasm/js/judge/call.js";
import { check, type ExerciseSpec, readCases, specOf, withAnswer } from "../../../wasm/js/judge/exercise.js";
import { isOfKind } from "../../../wasm/js/judge/value.js";
import { LANGUAGES, type LanguageName } from "../engines/languages.js";
import type { Pictures } from "../trace/shapes.js";
import { type Choice, choose, type Form, type Trial, type Wanted } from "./choose.js";
import { cleaned } from "./pasted.js";
import { type Callee, Program, type ProgramOptions } from "./program.js";
import type { Transport } from "./transport.js";
import { type Code, functionsIn } from "./workers.js";

/** What a run needs of an exercise. */
export interface RunnableExercise {
  name: string;
  functionName: string;
  /** Other names under which the function is known, each with the form that its arguments have there. */
  otherNames?: Record<string, Form>;
  starters: Record<LanguageName, string>;
  /** Go knows Topple's own exercises by name, and an author's only through this. */
  spec?: ExerciseSpec;
  /** Names that a solution may not use unless it defines them. */
  forbid?: string[];
  /** By default they follow from its types. */
  pictures?: Pictures;
}

/** The wasm must have loaded. */
export const specFor = ({ name, spec }: RunnableExercise): ExerciseSpec => spec ?? specOf(name);

export interface Solution {
  exercise: RunnableExercise;
  language: LanguageName;
  code: string;
  /** What an author's starter calls the function. */
  functionName?: string;
}

export type SessionOptions = ProgramOptions & Pick<Code, "files" | "signal">;

export function calleeOf(choice: Choice, spec: ExerciseSpec): Callee {
  const { returns, reportsArguments } = spec;
  const interpret = (outcome: Outcome, args: Arguments): Outcome => {
    if (!outcome.after) return outcome;
    const order = choice.arrange([...args.keys()]);
    const after = args.map((_, i) => (outcome.after as Arguments)[order.indexOf(i)]);
    return withAnswer(spec, { ...outcome, after });
  };
  return { ...choice, signature: { parameters: choice.parameters, returns, reportsArguments }, interpret };
}

export class Session extends Program {
  constructor(
    code: Code,
    readonly solution: Solution,
    readonly spec: ExerciseSpec,
    readonly choice: Choice,
    options: SessionOptions,
  ) {
    super(code, calleeOf(choice, spec), options);
  }

  /** The same try from its start, which that signal stops, and whose output goes nowhere. */
  with(signal: AbortSignal): Session {
    const { code, solution, spec, choice, timeLimit } = this;
    return new Session({ ...code, signal }, solution, spec, choice, { timeLimit });
  }
}

function wantedBy({ exercise, language, functionName }: Solution, { parameters }: ExerciseSpec): Wanted {
  const { takesAnyArguments = false, followsDeclaredTypes } = LANGUAGES[language];
  const header = exercise.starters[language].match(/^(?:function|def|func) .*[^ :{\n]/m)?.[0] ?? "";
  const [usual = ""] = header.match(/\w+(?=\()/) ?? [];
  const asked = functionName ?? usual;
  const form: Form = { parameters, arrange: (args) => args };
  const others = Object.entries(exercise.otherNames ?? {}).map(([name, own]) => [
    name,
    followsDeclaredTypes ? form : own,
  ]);
  const names = { [asked]: form, [usual]: form, ...Object.fromEntries(others) };
  return { names, asked, header: header.replace(usual, () => asked), takesAnyArguments };
}

/** A sample has the whole time limit, or a right solution that is slow to start could be called in the wrong way. */
async function trialOf(session: Session): Promise<Trial> {
  const { spec } = session;
  const trial = { right: 0, answered: 0 };
  for (const sample of readCases(spec)) {
    const outcomes = await session.call([sample.args]);
    if (!outcomes || outcomes[0].exhausted) break;
    trial.right += Number(!check(spec, sample, outcomes[0]));
    trial.answered += Number(isOfKind(outcomes[0].value, spec.returns));
  }
  return { right: trial.right / spec.samples.length, answered: trial.answered / spec.samples.length };
}

/** Finds the function to judge. It rejects with a CompileError if there is none. The wasm must have loaded. */
export async function openSession(transport: Transport, solution: Solution, options: SessionOptions): Promise<Session> {
  const { files, signal, timeLimit } = options;
  const code = { text: cleaned(solution.code), language: LANGUAGES[solution.language], transport, files, signal };
  const spec = { ...specFor(solution.exercise), language: solution.language };
  const wanted = wantedBy(solution, spec);
  const trial = (choice: Choice): Promise<Trial> => trialOf(new Session(code, solution, spec, choice, { timeLimit }));
  const choice = await choose(await functionsIn(code, wanted.asked), wanted, trial);
  return new Session(code, solution, spec, choice, options);
}
