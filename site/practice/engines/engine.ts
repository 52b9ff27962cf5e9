// The one interface behind which every language runs. An engine lives in a worker, and knows no exercise and no DOM.
import type { Arguments, Outcome } from "../../../wasm/js/judge/call.js";
import type { Plan, Wanted } from "./outline.js";
import type { Recorder } from "./recorder.js";
import type { Excerpt } from "./value.js";

/** Why code cannot be run, in its language's own words. */
export interface Fault {
  message: string;
  line?: number | undefined;
}

export const isFault = (result: object): result is Fault => "message" in result;

export class CompileError extends Error {
  readonly line: number | undefined;

  constructor({ message, line }: Fault) {
    super(`${message.replace(/\.$/, "")}${line ? ` (line ${line})` : ""}.`);
    this.line = line ?? undefined;
  }
}

/** What there is to say of code that has loaded. */
export type Loaded = Pick<Plan, "skipped" | "mismatch">;

/** With `refusal`, the function was not called, because its language cannot hold the arguments. */
export type EngineOutcome = Outcome & { refusal?: string };

/** How much a variable leads to: items of any kind, and among those, nodes of the input. */
export type Weight = [items: number, nodes: number];

/**
 * The most that each variable held during a call, and the most calls that were under way. A field has a name such as
 * `self.seen`, and the name "" stands for properties that were added to the input's nodes.
 */
export interface Weights {
  depth: number;
  held: Record<string, Weight>;
}

export interface Engine {
  /** Finds the function, and runs the statements that it needs afresh, with no state from before. */
  load(code: string, wanted: Wanted): Loaded | Fault;
  /** The arguments as the language writes them. None of them is a list, which no literal can show. */
  describe(args: Arguments): string;
  call(calls: Arguments[]): EngineOutcome[];
  /** The milliseconds that it takes to make one call that many times. */
  time(args: Arguments, times: number): number;
  /** A call that gives `record` a snapshot before each line and as each call ends, for as long as it wants them. */
  trace(args: Arguments, record: Recorder, excerpt: Excerpt): EngineOutcome;
  /**
   * A call that weighs the variables. That is slow, so it is done on a line's first visit, and then whenever the line
   * has had half as many visits again.
   */
  weigh(args: Arguments): Weights;
  /** Whether the worker holds what a load cannot undo, such as much memory, and so must not serve other code. */
  isSpent(): boolean;
}

/** The files of a language's runtime, by name. */
export type Files = Record<string, ArrayBuffer>;

/** Starts an engine. What the code prints goes to `print` as it comes, line breaks included. */
export type Start = (files: Files, print: (text: string) => void) => Engine | Promise<Engine>;
