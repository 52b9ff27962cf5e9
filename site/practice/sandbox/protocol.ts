// The messages between the page and the sandbox.
import type { Form, Input, Outcome } from "../../../wasm/js/judge/attempt.js";
import type { TraceReport } from "../trace/recorder.js";
import type { Fault } from "./engine.js";

/** Each request, with its response. */
export interface Exchanges {
  start: [{ files: Record<string, ArrayBuffer> }, null];
  /** `names` maps each name that the function may have to the form of its argument. The first is the usual one. */
  load: [{ code: string; names: Record<string, Form> }, Fault | null];
  describe: [{ input: Input }, string];
  /** What is printed is sent only for a single input. */
  attempt: [{ inputs: Input[] }, Outcome[]];
  /** The milliseconds that one call takes. */
  time: [{ input: Input }, number];
  /** Its steps are sent as they happen. */
  trace: [{ input: Input; coins?: number[] | undefined }, Outcome];
}

export type Request = { [Type in keyof Exchanges]: { type: Type } & Exchanges[Type][0] }[keyof Exchanges];

/** What a solution tells as it runs. */
export type News = { type: "log"; text: string } | TraceReport;

export type Report =
  | News
  | { type: "framed" | "started" }
  | { type: "failed"; message?: string }
  | { type: "response"; value: unknown }
  /** The runtime itself stopped, as from a lack of stack, and is of no more use. */
  | { type: "broke"; message: string };

/** A solution's output is cut after this many lines, each of at most this length. */
export const MOST_LINES = 100;
export const LONGEST_LINE = 500;

/** The output with one more line, if there is room. */
export const withLine = (output: string[], line: string): string[] =>
  output.length > MOST_LINES ? output : [...output, output.length < MOST_LINES ? line : "… the rest is cut."];
