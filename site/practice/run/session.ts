// One try of one solution. It keeps the code loaded in a worker, through time limits and crashes.
import type { Arguments, Outcome, ParameterForm, Signature } from "../../../wasm/js/judge/call.js";
import { type ExerciseSpec, specOf } from "../../../wasm/js/judge/exercise.js";
import { CompileError, type Files } from "../engines/engine.js";
import { LANGUAGES, type Language, type LanguageName } from "../engines/languages.js";
import { Output } from "../engines/output.js";
import type { RunEvent } from "../engines/protocol.js";
import { Recording } from "../trace/recording.js";
import { Crash, type Transport } from "./transport.js";

/** The milliseconds that a runtime may take to start. */
const START_LIMIT = 60_000;

/** What an exercise and its function are called. */
export interface Naming {
  name: string;
  functionName: string;
  /** Other names under which the function is known, each with the parameters that it has there. */
  otherNames?: Record<string, ParameterForm[]>;
}

export interface Solution {
  exercise: Naming;
  language: LanguageName;
  code: string;
}

export interface SessionOptions {
  /** The language's runtime, if it has one. */
  files?: Files | undefined;
  /** The milliseconds that one call may take. By default, the language's own limit. */
  timeLimit?: number | undefined;
  /** The milliseconds for which a trace goes on past its last kept step. By default, half of the time limit. */
  patience?: number;
  signal?: AbortSignal;
  /** Is given all of the output whenever that changes. */
  onOutput?(text: string): void;
}

/** Web pages and chat tools slip in characters that look like a space or like nothing, and that no language accepts. */
const withoutInvisibles = (code: string): string =>
  code
    .replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000\u2028\u2029]/g, " ")
    .replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, "");

/** For `catch`: gives a crash as a value, and lets any other error through. */
function crashOnly(error: unknown): Crash {
  if (error instanceof Crash) return error;
  throw error;
}

/** The wasm must have loaded. */
export class Session {
  readonly spec: ExerciseSpec;
  readonly language: Language;
  readonly timeLimit: number;
  private readonly code: string;
  private output = new Output();
  private isMuted = false;
  /** The script of the worker that has the code loaded, and whether that is the traced one. */
  private loaded: { script: string; traced: boolean } | undefined;

  constructor(
    private readonly transport: Transport,
    readonly solution: Solution,
    private readonly options: SessionOptions = {},
  ) {
    this.spec = specOf(solution.exercise.name);
    this.language = LANGUAGES[solution.language];
    this.timeLimit = options.timeLimit ?? this.language.timeLimit;
    this.code = withoutInvisibles(solution.code);
    transport.onEvent = (event) => this.hear(event);
  }

  /** Forgets all that earlier calls left behind. */
  restart(): void {
    this.loaded = undefined;
  }

  clearOutput(): void {
    if (!this.output.text) return;
    this.output = new Output();
    this.options.onOutput?.("");
  }

  /** Does some work, and drops what it prints. */
  async muted<R>(work: () => Promise<R>): Promise<R> {
    this.isMuted = true;
    try {
      return await work();
    } finally {
      this.isMuted = false;
    }
  }

  /** The outcomes, or `null` if they took too long, or if it is not known which of several crashed the runtime. */
  async call(calls: Arguments[], timeLimit = this.timeLimit): Promise<Outcome[] | null> {
    await this.load();
    const outcomes = await this.transport.ask("call", { calls }, timeLimit).catch(crashOnly);
    if (outcomes instanceof Crash) return calls.length > 1 ? null : [{ thrown: outcomes.message }];
    return outcomes ?? null;
  }

  /** Past its last kept step a run goes on for its answer, but not for long, because somebody is waiting. */
  async trace(args: Arguments): Promise<Recording> {
    const { transport, timeLimit } = this;
    const recording = new Recording();
    let patience: ReturnType<typeof setTimeout> | undefined;
    transport.onEvent = (event) => {
      recording.take(event);
      if (event.type === "full")
        patience = setTimeout(() => transport.giveUp(), this.options.patience ?? timeLimit / 2);
    };
    try {
      await this.load(true);
      const outcome = await transport.ask("trace", { args }, 3 * timeLimit).catch(crashOnly);
      recording.finish(outcome instanceof Crash ? { thrown: outcome.message } : outcome);
      return recording;
    } finally {
      clearTimeout(patience);
      transport.onEvent = (event) => this.hear(event);
      this.restart();
    }
  }

  async describe(args: Arguments): Promise<string> {
    await this.load();
    return (await this.transport.ask("describe", { args }, this.timeLimit)) ?? "";
  }

  /** The milliseconds that one call takes, unless it could not be timed. */
  async time(args: Arguments): Promise<number | undefined> {
    await this.load();
    const milliseconds = await this.transport.ask("time", { args }, 3 * this.timeLimit).catch(crashOnly);
    return milliseconds instanceof Crash ? undefined : milliseconds;
  }

  private hear(event: RunEvent): void {
    if (event.type === "print" && !this.isMuted && this.output.add(event.text))
      this.options.onOutput?.(this.output.text);
  }

  private names(): Record<string, Signature> {
    const { functionName, otherNames } = this.solution.exercise;
    const { parameters, returns } = this.spec;
    const all = Object.entries({ [functionName]: parameters, ...otherNames });
    return Object.fromEntries(all.map(([name, forms]) => [name, { parameters: forms, returns }]));
  }

  private async load(traced = false): Promise<void> {
    const { transport, language, code } = this;
    const { files = {}, signal } = this.options;
    signal?.throwIfAborted();
    if (this.loaded?.traced === traced && transport.runs(this.loaded.script)) return;
    const script = language.script?.(code, traced) ?? new TextDecoder().decode(files["worker.js"]);
    // A runtime is slow to start, so it stays. JavaScript's state is in its worker, which is quick to replace.
    if (!language.pack || !transport.runs(script)) {
      await transport.open(script);
      if ((await transport.ask("start", { files }, START_LIMIT)) === undefined)
        throw new Error(`${language.label} did not start; try again.`);
    }
    signal?.throwIfAborted();
    const fault = await transport.ask("load", { code, names: this.names() }, 2 * language.timeLimit).catch(crashOnly);
    if (fault !== null) throw new CompileError(fault ?? { message: "The code outside the function did not finish" });
    this.loaded = { script, traced };
  }
}
