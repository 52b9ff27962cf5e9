// The one interface behind which every language runs, inside the sandbox's worker.
import type { Form, Input, Outcome } from "../../../wasm/js/judge/attempt.js";
import type { Recorder } from "../trace/recorder.js";

/** Why code cannot be run, in its language's own words. */
export interface Fault {
  message: string;
  line?: number | undefined;
}

export interface Candidate {
  name: string;
  /** Another function uses it. */
  isHelper: boolean;
}

export interface Engine {
  /** Runs the top level of the code afresh, with no state from before, and lists its functions. */
  load(code: string): { functions: Candidate[]; fault?: Fault };
  /** Picks the function to call, and the form of its argument. */
  choose(name: string, form: Form): Fault | null;
  /** The argument for an input, as the language writes it. It is empty for a list, which no literal can show. */
  describe(input: Input): string;
  attempt(inputs: Input[]): Outcome[];
  /** The milliseconds that some calls take. */
  time(input: Input, calls: number): number;
  /** An attempt that gives `record` a snapshot before each line, for as long as it wants them. `coins` is a second argument. */
  trace(input: Input, coins: number[] | undefined, record: Recorder): Outcome;
}

/** Starts an engine from its runtime's files. What the code prints goes to `print`, a line at a time. */
export type Start = (files: Record<string, ArrayBuffer>, print: (line: string) => void) => Engine | Promise<Engine>;
