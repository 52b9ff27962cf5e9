// The one interface behind which every language runs. An engine lives in a worker, and knows no exercise and no DOM.
import type { Arguments, Outcome, Signature } from "../../../wasm/js/judge/call.js";
import type { Recorder } from "./recorder.js";

/** Why code cannot be run, in its language's own words. */
export interface Fault {
  message: string;
  line?: number | undefined;
}

export class CompileError extends Error {
  readonly line: number | undefined;

  constructor({ message, line }: Fault) {
    super(`${message.replace(/\.$/, "")}${line ? ` (line ${line})` : ""}.`);
    this.line = line ?? undefined;
  }
}

export interface Candidate {
  name: string;
  /** Another function uses it. */
  isHelper: boolean;
}

export interface Engine {
  /** Runs the top level of the code afresh, with no state from before, and lists its functions. */
  load(code: string): { functions: Candidate[]; fault?: Fault };
  /** Picks the function to call, and says what it takes and returns. */
  choose(name: string, signature: Signature): Fault | null;
  /** The arguments as the language writes them. It is empty for a list, which no literal can show. */
  describe(args: Arguments): string;
  call(calls: Arguments[]): Outcome[];
  /** The milliseconds that it takes to make one call that many times. */
  time(args: Arguments, times: number): number;
  /** A call that gives `record` a snapshot before each line, for as long as it wants them. */
  trace(args: Arguments, record: Recorder): Outcome;
}

/** The files of a language's runtime, by name. */
export type Files = Record<string, ArrayBuffer>;

/** Starts an engine. What the code prints goes to `print` as it comes, line breaks included. */
export type Start = (files: Files, print: (text: string) => void) => Engine | Promise<Engine>;
