// Decides, from the outline of a file, which function is judged and which statements that needs. The rest only drives
// it, as a `main` or a test does, and is skipped. Each language writes the outline, and these rules serve them all.
import type { Signature } from "../../../wasm/js/judge/call.js";
import { counted } from "../../elements/shared/format.js";
import type { Fault } from "./engine.js";

/** A name is one of the file's top level, or with a dot before it, a member of any object. */
type Name = string;

/** Stands among `changes` for what all code depends on, such as a built-in prototype or the limit on recursion. */
export const ENVIRONMENT = "*";

export interface Candidate {
  /** With any owners before it, as in "Solution.hasCycle". */
  name: string;
  /** The least and the most arguments that it takes. */
  takes: [least: number, most: number];
  /** It can be seen to return a value. */
  returns: boolean;
  uses: Name[];
  isExported?: boolean;
}

/** One statement of the top level. */
export interface Statement {
  /** A declaration only gives a name to a function or a type. An action runs code. */
  kind: "import" | "declaration" | "action";
  lines: [first: number, last: number];
  /** What it gives a value to, in whole or in part. */
  defines: Name[];
  uses: Name[];
  /** What it may change by a call, or by a function that it holds. */
  changes: Name[];
  functions: Candidate[];
  /** It runs only when the file is a program, as under `if __name__ == "__main__"`. */
  isGuarded?: boolean;
  /** Why it cannot be run here. */
  refusal?: string;
}

/** The function that an exercise asks for. */
export interface Wanted {
  /** Each name that it may have, with its signature under that name. The first is the usual one. */
  names: Record<string, Signature>;
  /** Its first line, in the language of the code. */
  header: string;
}

export interface Plan {
  chosen: Candidate;
  signature: Signature;
  /** The indexes of the statements to run. */
  kept: number[];
  /** A sentence about the lines that are not run, if there are any but imports. */
  skipped: string | undefined;
  /** Says so if the function does not take the arguments that it will be given. */
  mismatch: string | undefined;
}

const TEST = /(^|\.)(_?([Tt]est(s|ing)?|Benchmark|Example|Fuzz)(?![a-z])|[Mm]ain$)|(_t|T)est(s|Case)?(\.|$)/;
/** A statement that reaches one of these talks to a terminal or a page. */
const TERMINAL = /^(input|raw_input|exit|quit|prompt|process|Deno|document|\.(std(in|out|err)|argv|_?exit))$/;
const NODE_TYPES = ["ListNode", "Node"];

/** hasCycle, has_cycle and Solution.HasCycle are one name. */
const plain = (name: string): string => name.replace(/.*\.|_/g, "").toLowerCase();

/** The name by which other code calls a function. */
const keyOf = ({ name }: Candidate): Name => name.replace(/.*\./, ".");

/** Some names, and all that they lead to. */
function closure(names: Name[], next: (name: Name) => Name[]): Set<Name> {
  const all = new Set(names);
  for (const name of all) for (const each of next(name)) all.add(each);
  return all;
}

const fits = ({ takes: [least, most] }: Candidate, { parameters: { length } }: Signature): boolean =>
  least <= length && length <= most;

/** Takes the function with a known name, or else the one that no other calls. A later one hides its namesake. */
function choose(all: Candidate[], { names }: Wanted): [Candidate, Signature] | undefined {
  const functions = [...new Map(all.map((each) => [each.name, each])).values()].filter(({ name }) => !TEST.test(name));
  const named = Object.entries(names).flatMap(([name, signature]) =>
    functions
      .filter((each) => plain(each.name) === plain(name))
      .map((each): [Candidate, Signature] => [each, signature]),
  );
  const fitting = named.find(([each, signature]) => fits(each, signature));
  if (fitting) return fitting;

  const [[usual, signature]] = Object.entries(names);
  const usesOf = (key: Name): Name[] => functions.flatMap((each) => (keyOf(each) === key ? each.uses : []));
  const calls = (caller: Candidate, callee: Candidate): boolean =>
    caller !== callee && closure(caller.uses, usesOf).has(keyOf(callee));
  const taking = functions.filter(({ name, takes }) => takes[1] && !/Node\./.test(name));
  const answering = taking.filter(({ returns }) => returns);
  const outermost = answering.filter((each) => !answering.some((other) => calls(other, each) && !calls(each, other)));
  const possible = outermost.filter((each) => fits(each, signature) && named.every(([known]) => calls(each, known)));
  const subject = plain(usual.replace(/.*(?=[A-Z])/, ""));
  const only = (some: Candidate[]): Candidate | undefined => (some.length === 1 ? some[0] : undefined);
  const found =
    only(answering.filter((each) => each.isExported && fits(each, signature))) ??
    only(possible) ??
    possible.find(({ name }) => plain(name).startsWith(plain(usual))) ??
    only(possible.filter(({ name }) => plain(name).includes(subject)));
  const last = found ?? (named.length ? undefined : (only(outermost) ?? only(taking.filter(({ takes }) => takes[0]))));
  return last ? [last, signature] : named[0];
}

/** The statements that give the function, and all that it uses, their values. */
function neededBy(chosen: Candidate, statements: Statement[], roots: Name[]): Set<Statement> {
  const home = statements.find(({ functions }) => functions.includes(chosen)) as Statement;
  const declarations = statements.filter(({ kind }) => kind === "declaration");
  const functionNames = new Set(declarations.flatMap(({ functions }) => functions.map(({ name }) => name)));
  const declaring = (name: Name): Statement[] => declarations.filter(({ defines }) => defines.includes(name));
  const firstToDefine = (name: Name): Statement | undefined => statements.find(({ defines }) => defines.includes(name));

  // What follows the first line that drives the function belongs to that driving.
  let isLate = false;
  const effects = new Map(
    statements.map((statement, index) => {
      const { kind, defines, uses, changes, isGuarded } = statement;
      const reach = [...closure(uses, (name) => declaring(name).flatMap((each) => each.uses))];
      const isDriving = (name: Name): boolean => name === keyOf(chosen) || TERMINAL.test(name) || TEST.test(name);
      const drives = kind === "action" && reach.some(isDriving) && !defines.some((name) => home.defines.includes(name));
      isLate ||= drives && index > statements.indexOf(home);
      const changed = [...changes, ...reach.flatMap(declaring).flatMap((each) => each.changes)];
      const alters = drives ? [] : [...defines, ...changed.filter((name) => !functionNames.has(name))];
      return [statement, { alters, isLate: isLate || Boolean(isGuarded) }];
    }),
  );
  const isNeededFor = (statement: Statement, name: Name): boolean => {
    const first = firstToDefine(name);
    if (statement.kind !== "action") return statement.defines.includes(name);
    const own = effects.get(statement);
    const isInStep = own?.isLate === Boolean(first && effects.get(first)?.isLate);
    return statement === first || (isInStep && own.alters.includes(name));
  };

  const needed = new Set([home]);
  closure([...roots, ...home.defines, ...home.uses], (name) =>
    statements.flatMap((statement) => {
      if (needed.has(statement) || !isNeededFor(statement, name)) return [];
      needed.add(statement);
      return statement.uses;
    }),
  );
  return needed;
}

/** "Skipped lines 3 and 8–10, …", for each run of statements that are not needed. */
function sentenceAbout(statements: Statement[], needed: Set<Statement>): string | undefined {
  const runs: Statement["lines"][] = [];
  for (const [i, statement] of statements.entries()) {
    if (needed.has(statement)) continue;
    const first = i && !needed.has(statements[i - 1]) ? runs.pop()?.[0] : undefined;
    runs.push([first ?? statement.lines[0], statement.lines[1]]);
  }
  if (statements.every((statement) => needed.has(statement) || statement.kind === "import")) return undefined;
  const texts = runs.map(([first, last]) => (first === last ? `${first}` : `${first}–${last}`));
  const noun = /^\d+$/.test(texts.join()) ? "line" : "lines";
  return `Skipped ${noun} ${new Intl.ListFormat("en-GB").format(texts)}, which the function does not need.`;
}

export function planFor(statements: Statement[], wanted: Wanted): Plan | Fault {
  const [chosen, signature] =
    choose(
      statements.flatMap(({ functions }) => functions),
      wanted,
    ) ?? [];
  if (!chosen || !signature) {
    const [usual] = Object.keys(wanted.names);
    return { message: `There is no function called ${usual}. Start the one to be tested with “${wanted.header}”` };
  }
  const { parameters } = signature;
  const needed = neededBy(chosen, statements, [ENVIRONMENT, ...(parameters.includes("list") ? NODE_TYPES : [])]);
  const refused = statements.find((statement) => statement.refusal && needed.has(statement));
  if (refused) return { message: refused.refusal as string, line: refused.lines[0] };
  const taken = counted(Math.min(Math.max(parameters.length, chosen.takes[0]), chosen.takes[1]), "parameter");
  const given = counted(parameters.length, "argument");
  return {
    chosen,
    signature,
    kept: statements.flatMap((statement, index) => (needed.has(statement) ? index : [])),
    skipped: sentenceAbout(statements, needed),
    mismatch: fits(chosen, signature)
      ? undefined
      : `${chosen.name} has ${taken}, but it is called with ${given}, as “${wanted.header}” is.`,
  };
}
