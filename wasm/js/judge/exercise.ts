// The crossing to core/judge, which has the exercises, their cases and answers, and all that is said of a failure.
import { init } from "../index.js";
import { mustBe, oneOf } from "../runtime/describe.js";
import { REQUESTS, type Requests, unmarked } from "../runtime/protocol.js";
import { type Arguments, listIn, type Outcome, type Signature } from "./call.js";
import { invalid } from "./errors.js";
import { type Dialect, joined, outcomeFields } from "./fields.js";
import type { ExerciseName, Failure } from "./types.js";

/** A `judge.Exercise`. */
export interface ExerciseSpec extends Signature, Dialect {
  name: ExerciseName;
  samples: string[];
  /** What an input's size counts. */
  unit: string;
  /** The time of a good solution grows as this power of the size. */
  order: number;
}

/** One input, with a right answer to it. */
export interface Case {
  text: string;
  size: number;
  args: Arguments;
  expected: unknown;
}

/** A failure, with the case and the line that it is about. Only a lack of time for all cases together has no case. */
export interface Finding {
  case: Case | null;
  failure: Omit<Failure, "kind" | "input"> & { kind: Failure["kind"] | "extra_space"; input: string | null };
  /** The message without its subject, if it starts with what the solution did. */
  predicate?: string;
  line?: number | undefined;
  thrown?: string | undefined;
  exhausted?: Outcome["exhausted"];
}

/** Asks for the outcomes of some calls, or for `null` if together they take more milliseconds than the limit. */
export interface Job {
  calls: Arguments[];
  timeLimit: number;
  /** No state of earlier calls may reach these. */
  fresh: boolean;
  /** How much of the work is done, from 0. It is 1 while a failure is being shrunk. */
  progress: number;
}

export interface Limits {
  /** The milliseconds that one call may take. */
  timeLimit: number;
  /** Those that all of the calls together may take. */
  totalLimit?: number;
  /** Larger cases are left out. */
  maxSize: number;
  /** Only counts the right answers among the cases from one index up to another, until one is too slow. */
  counted?: [from: number, to: number] | undefined;
}

export interface Counts {
  /** How many cases were tried, and how many of those were right. */
  cases: number;
  right: number;
  /** How many there are, and how many of the first of them are small. */
  total: number;
  small: number;
}

/** `near` is a sentence if the solution passed with little time to spare. */
export type Examined = Counts & { near: string; finding?: Finding };

type Fault = Pick<Failure, "kind" | "message"> & { predicate: string };
type Verdict = Examined & { failure: Fault | null; case: Case | null; outcomeId: number };

const CALLS_IN_A_JOB = 500;
/** Go is told no more outcomes of a job once they pass this many characters. It asks again for those that it needs. */
const LONGEST_REPORT = 1_000_000;

const requests = (): Requests => Reflect.get(init, REQUESTS);

const ask = <R extends object>(name: string, ...fields: Parameters<typeof joined>[0]): R =>
  requests().requestWithText(name, joined(fields));

/** Changes a list's values from Go's notation into what they stand for. */
function unmarkValues(args: Arguments): Arguments {
  const list = listIn(args);
  if (list?.values) list.values = (list.values as string[]).map(unmarked);
  return args;
}

const caseOf = (sent: Case): Case => ({ ...sent, args: unmarkValues(sent.args) });

function findingOf(tried: Case | null, { kind, message, predicate }: Fault, outcome: Outcome | undefined): Finding {
  const failure = { kind, input: tried?.text ?? null, expected: tried?.expected, actual: outcome?.value, message };
  return {
    case: tried,
    failure,
    predicate,
    line: outcome?.line,
    thrown: outcome?.thrown,
    exhausted: outcome?.exhausted,
  };
}

let specs: ExerciseSpec[] | undefined;

/** It throws a ToppleError for any other name, and until the wasm has loaded. */
export function specOf(name: unknown): ExerciseSpec {
  specs ??= ask<ExerciseSpec[]>("exercises");
  const spec = specs.find((each) => each.name === name);
  if (spec) return spec;
  const message = mustBe("The exercise", name, oneOf(specs.map((each) => each.name)));
  throw invalid("unknown_name", "puzzle", message);
}

/** It throws a ToppleError for text that is refused. */
export const readCase = ({ name }: ExerciseSpec, text: string): Case => caseOf(ask("readCase", name, text));

/** The inputs of growing size on which a right solution is timed. */
export const timedCases = ({ name }: ExerciseSpec): Case[] => ask<Case[]>("timedCases", name).map(caseOf);

/** An input of that size in each shape, on which space is measured. Most exercises have none. */
export const weighedCases = ({ name }: ExerciseSpec, size: number): Case[] =>
  ask<Case[]>("weighedCases", name, size).map(caseOf);

/** Compares one outcome with Go's answer. */
export function check(spec: ExerciseSpec, tried: Case, outcome: Outcome): Finding | undefined {
  const { failure } = ask<{ failure: Fault | null }>(
    "check",
    spec.name,
    tried.text,
    ...outcomeFields(0, outcome, spec),
  );
  return failure ? findingOf(tried, failure, outcome) : undefined;
}

/** The coin that a key such as "25" or "quarters" stands for. */
export const coinOf = (key: string): number | null => ask<{ coin: number | null }>("coinOf", key).coin;

/**
 * Runs Go's examination, which pauses at each job. So it serves both a plain call, and a sandbox that answers by
 * messages. An examination that is left unfinished must be ended with `return()`.
 */
export function* examine(
  spec: ExerciseSpec,
  { timeLimit, totalLimit = 0, maxSize, counted = [0, 0] }: Limits,
): Generator<Job, Examined, Outcome[] | null> {
  const { name } = spec;
  const go = requests().startOwnInstance();
  const told: Outcome[] = [];
  try {
    let next = go.request<Job | Verdict>(
      "examine",
      joined([...counted, totalLimit, name]),
      timeLimit,
      maxSize,
      CALLS_IN_A_JOB,
    );
    while ("calls" in next) {
      let report = "";
      for (const outcome of (yield { ...next, calls: next.calls.map(unmarkValues) }) ?? []) {
        if (report.length > LONGEST_REPORT) break;
        report += joined(outcomeFields(told.push(outcome), outcome, spec));
      }
      next = go.request<Job | Verdict>("resume", report);
    }
    const { failure, case: tried, outcomeId, ...counts } = next;
    if (failure) return { ...counts, finding: findingOf(tried && caseOf(tried), failure, told[outcomeId - 1]) };
    if (counts.total) return counts;
    const message = `A size limit of ${maxSize} leaves out every case of ${name}.`;
    throw invalid("out_of_range", "maxSize", message);
  } finally {
    go.stop();
  }
}
