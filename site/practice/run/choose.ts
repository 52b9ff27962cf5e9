// Chooses the function of a file to judge, and the order of its arguments. Where there is a choice, it tries the samples.
import type { Arguments } from "../../../wasm/js/judge/call.js";
import type { Type } from "../../../wasm/js/judge/value.js";
import { counted } from "../../elements/shared/format.js";
import { type Candidate, CompileError } from "../engines/engine.js";

/** The parameters of a function, and what makes its arguments from those of the exercise. */
export interface Form {
  parameters: Type[];
  arrange(args: Arguments): Arguments;
}

/** The function that an exercise asks for. */
export interface Wanted {
  /** Each name that it may have, with its form under that name. The first is the usual one. */
  names: Record<string, Form>;
  /** The name that its starter has. */
  asked: string;
  /** Its first line, in the language of the code. */
  header: string;
  /** The language lets a function be called with any number of arguments. */
  takesAnyArguments: boolean;
}

/** One way to call a file. */
export interface Choice extends Form {
  name: string;
  header: string;
  /** Says so if it is not the function that was asked for. */
  note?: string | undefined;
  /** Says so if it does not take the arguments that it is given. */
  mismatch?: string | undefined;
}

/** How a choice did on the samples: the shares that were right, and that had an answer of the right type. */
export interface Trial {
  right: number;
  answered: number;
}

/** To try a function may take a time limit, so only the likeliest are. */
const MOST_TRIED = 12;
const TEST = /(^|\.)_?([Tt]est|[Mm]ain$)/;

const lastPart = (name: string): string => name.replace(/.*\./, "");
/** hasCycle, has_cycle and Solution.HasCycle are one name. */
export const folded = (name: string): string => lastPart(name).replaceAll("_", "").toLowerCase();

const fits = ({ takes }: Candidate, { parameters: { length } }: Form): boolean =>
  !takes || (takes[0] <= length && length <= takes[1]);

const nameOf = ({ kind, of }: Type): string => `${kind}(${of.map(nameOf)})`;

/** Every order of the parameters in which those of one type keep theirs, the given order first. */
function ordersOf(parameters: string[], left = [...parameters.keys()]): number[][] {
  if (left.length < 2) return [left];
  const firsts = left.filter((i) => i === left.find((j) => parameters[j] === parameters[i]));
  return firsts.flatMap((first) =>
    ordersOf(
      parameters,
      left.filter((i) => i !== first),
    ).map((rest) => [first, ...rest]),
  );
}

/** The likeliest first: what is exported, no test, and called by no other. Of equals, the last in the file. */
function byLikelihood(functions: Candidate[]): Candidate[] {
  const isTest = ({ name }: Candidate): boolean => TEST.test(name);
  const isCalled = (callee: Candidate): boolean =>
    functions.some((each) => each !== callee && !isTest(each) && each.mentions.includes(lastPart(callee.name)));
  const rank = (each: Candidate): number =>
    8 * Number(isTest(each)) + 4 * Number(!each.takes) + 2 * Number(!each.isExported) + Number(isCalled(each));
  return functions.toReversed().sort((a, b) => rank(a) - rank(b));
}

function mismatchOf({ name, takes }: Candidate, { parameters: { length } }: Form, { header }: Wanted): string {
  const [least, most] = takes ?? [length, length];
  const taken = counted(Math.min(Math.max(length, least), most), "parameter");
  return `${name} has ${taken}, but it is called with ${counted(length, "argument")}, as “${header}” is.`;
}

/** For each function that may be meant, the ways to call it. */
function choicesAmong(all: Candidate[], wanted: Wanted): Choice[][] {
  // A later function hides its namesake.
  const functions = [...new Map(all.map((each) => [each.name, each])).values()];
  const { asked, header } = wanted;
  const usual = wanted.names[asked];
  const waysFor = (each: Candidate, form: Form, note?: string): Choice[] => {
    const mismatch = fits(each, form) ? undefined : mismatchOf(each, form, wanted);
    return ordersOf(form.parameters.map(nameOf)).map((order) => {
      const ordered = <T>(items: T[]): T[] => order.map((i) => items[i]);
      const arrange = (args: Arguments): Arguments => ordered(form.arrange(args));
      return { name: each.name, header, parameters: ordered(form.parameters), arrange, note, mismatch };
    });
  };
  const named = Object.entries(wanted.names).flatMap(([name, form]) =>
    functions
      .filter((each) => folded(each.name) === folded(name))
      .sort((a, b) => Number(b.name === asked) - Number(a.name === asked))
      .map((each) => waysFor(each, form)),
  );
  const fitting = named.find(([{ mismatch }]) => !mismatch);
  if (fitting) return [fitting];
  const others = byLikelihood(functions).filter(({ takes }) => takes?.[1] !== 0);
  const possible = others.filter((each) => fits(each, usual)).slice(0, MOST_TRIED);
  const unnamed = (each: Candidate): Choice[] => waysFor(each, usual, `Judged ${each.name}, in place of ${asked}.`);
  const misfits = possible.some(({ takes }) => takes) ? [] : others.filter(({ takes }) => takes).map(unnamed);
  return [...[...named, ...misfits].slice(0, 1), ...possible.map(unnamed)];
}

const noFunction = ({ header }: Wanted): CompileError =>
  new CompileError({ message: `There is no function to judge. Start the one to be tested with “${header}”` });

/** It rejects with a CompileError if there is no function that can be called. So may `trial`, for one choice. */
export async function choose(
  functions: Candidate[],
  wanted: Wanted,
  trial: (choice: Choice) => Promise<Trial>,
): Promise<Choice> {
  const groups = choicesAmong(functions, wanted);
  const isCallable = ({ mismatch }: Choice): boolean => !mismatch || wanted.takesAnyArguments;
  const isSure = ({ name }: Choice): boolean => functions.some((each) => each.name === name && each.takes);
  const [first] = groups.flat();
  if (!first) throw noFunction(wanted);
  if (groups.flat().length === 1 && isCallable(first) && (isSure(first) || !first.note)) return first;

  /** The best way to call each function, or why there is none. */
  const best: ((Trial & { choice: Choice }) | CompileError)[] = [];
  for (const group of groups) {
    const tried: (Trial & { choice: Choice })[] = [];
    let error = isCallable(group[0]) ? undefined : new CompileError({ message: group[0].mismatch as string });
    for (const choice of group.filter(isCallable)) {
      try {
        tried.push({ choice, ...(await trial(choice)) });
        if (tried.at(-1)?.right === 1) return choice;
      } catch (cause) {
        if (!(cause instanceof CompileError)) throw cause;
        error ??= isSure(choice) || !choice.note ? cause : noFunction(wanted);
      }
    }
    best.push(tried.sort((a, b) => b.right + b.answered - a.right - a.answered)[0] ?? error);
  }
  // None is right. A function that has the name is then the one meant, and otherwise the likeliest that answers.
  const meant = (first.note && best.find((each) => "answered" in each && each.answered)) || best[0];
  if (meant instanceof CompileError) throw meant;
  return meant.choice;
}
