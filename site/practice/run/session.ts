// One try of one solution. It keeps the code loaded in a worker, through time limits and crashes.
import { ToppleError } from "../../../wasm/js/index.js";
import { type Arguments, listIn, type Outcome, type ParameterForm } from "../../../wasm/js/judge/call.js";
import { type ExerciseSpec, specOf } from "../../../wasm/js/judge/exercise.js";
import { CompileError, type EngineOutcome, type Files, isFault, type Loaded, type Weights } from "../engines/engine.js";
import { LANGUAGES, type Language, type LanguageName } from "../engines/languages.js";
import type { Wanted } from "../engines/outline.js";
import { Output } from "../engines/output.js";
import type { Exchanges, RunEvent } from "../engines/protocol.js";
import { Recording } from "../trace/recording.js";
import { Crash, Lost, type Transport } from "./transport.js";

/** The milliseconds that a runtime may take to start. */
const START_LIMIT = 60_000;

/** What an exercise and its function are called. */
export interface Naming {
  name: string;
  functionName: string;
  /** Other names under which the function is known, each with the parameters that it has there. */
  otherNames?: Record<string, ParameterForm[]>;
  starters: Record<LanguageName, string>;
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

/** Blanks a Markdown fence that the code starts with, and all from the one that closes it. Lines keep their numbers. */
function withoutFence(code: string): string {
  const [opening, fence] = code.match(/^\s*(`{3,}|~{3,})[^`\n]*/) ?? [];
  if (!opening) return code;
  const [inside] = code.slice(opening.length).split(new RegExp(`^[ \\t]*${fence}`, "m"));
  return opening.replace(/.+/g, "") + inside;
}

/** A sandbox that is lost twice in one call was ended by that call, which only a lack of memory can do. */
const thrownBy = (crash: Crash): Outcome => ({ thrown: crash instanceof Lost ? "out of memory" : crash.message });

function accepted({ refusal, ...outcome }: EngineOutcome): Outcome {
  if (refusal) throw new ToppleError("invalid_input", refusal, { argument: "list" });
  return outcome;
}

const scriptIn = (files: Files): string => new TextDecoder().decode(files["worker.js"]);

async function start(transport: Transport, script: string, files: Files): Promise<void> {
  await transport.open(script, "worker.js" in files);
  if ((await transport.ask("start", { files }, START_LIMIT)) === undefined)
    throw new Error("The language did not start; try again.");
}

/** Starts the runtime in a pack's files, unless it is running. That is slow, so it then serves many solutions. */
export async function startRuntime(transport: Transport, files: Files): Promise<void> {
  const script = scriptIn(files);
  if (!transport.runs(script)) await start(transport, script, files);
}

/** The wasm must have loaded. */
export class Session {
  readonly spec: ExerciseSpec;
  readonly language: Language;
  readonly timeLimit: number;
  /** What there is to say of the code, once it has loaded. */
  notes: Partial<Loaded> = {};
  /** The code that is run, which has the lines of the solution's. */
  readonly code: string;
  private output = new Output();
  private isMuted = false;
  /** The script of the worker that has the code loaded, and whether that is the traced one. */
  private loaded: { script: string; traced: boolean } | undefined;

  constructor(
    private readonly transport: Transport,
    readonly solution: Solution,
    private readonly options: SessionOptions = {},
  ) {
    this.spec = { ...specOf(solution.exercise.name), language: solution.language };
    this.language = LANGUAGES[solution.language];
    this.timeLimit = options.timeLimit ?? this.language.timeLimit;
    this.code = withoutFence(withoutInvisibles(solution.code));
    transport.onEvent = (event) => this.hear(event);
  }

  /** Forgets all that earlier calls left behind. */
  restart(): void {
    this.loaded = undefined;
  }

  clearOutput(): void {
    if (!this.output.text || this.isMuted) return;
    this.output = new Output();
    this.options.onOutput?.("");
  }

  /** Does some work, and drops what it prints. */
  async muted<R>(work: () => Promise<R>): Promise<R> {
    const { isMuted } = this;
    this.isMuted = true;
    try {
      return await work();
    } finally {
      this.isMuted = isMuted;
    }
  }

  /** The outcomes, or `null` if they took too long, or if it is not known which of several crashed the runtime. */
  async call(calls: Arguments[], timeLimit = this.timeLimit): Promise<Outcome[] | null> {
    const outcomes = await this.ask("call", { calls }, timeLimit);
    if (outcomes instanceof Crash) return calls.length > 1 ? null : [thrownBy(outcomes)];
    return outcomes?.map(accepted) ?? null;
  }

  /** Past its last kept step a run goes on for its answer, but not for long, because somebody is waiting. */
  async trace(args: Arguments, place?: number): Promise<Recording> {
    const { transport, timeLimit } = this;
    let recording = new Recording();
    let patience: ReturnType<typeof setTimeout> | undefined;
    transport.onEvent = (event) => {
      recording.take(event);
      if (event.type === "full")
        patience = setTimeout(() => transport.giveUp(), this.options.patience ?? timeLimit / 2);
    };
    const forget = (): void => {
      clearTimeout(patience);
      recording = new Recording();
    };
    try {
      const outcome = await this.ask("trace", { args, place }, 3 * timeLimit, forget);
      recording.finish(outcome instanceof Crash ? thrownBy(outcome) : outcome && accepted(outcome));
      return recording;
    } finally {
      clearTimeout(patience);
      transport.onEvent = (event) => this.hear(event);
      this.restart();
    }
  }

  /** The arguments as the language writes them, or "" if no literal can show them. */
  async describe(args: Arguments): Promise<string> {
    const text = listIn(args) ? "" : await this.ask("describe", { args }, this.language.timeLimit);
    return typeof text === "string" ? text : "";
  }

  /** The milliseconds that one call takes, unless it could not be timed. */
  async time(args: Arguments): Promise<number | undefined> {
    const milliseconds = await this.ask("time", { args }, this.timeLimit);
    return milliseconds instanceof Crash ? undefined : milliseconds;
  }

  /** What a fresh run holds, unless it did not end. */
  async weigh(args: Arguments): Promise<Weights | undefined> {
    this.restart();
    const weights = await this.ask("weigh", { args }, this.language.timeLimit);
    this.restart();
    return weights instanceof Crash ? undefined : weights;
  }

  /** Makes sure that a worker has the code. It rejects with a CompileError if that cannot be run. */
  async load(traced = false): Promise<void> {
    this.options.signal?.throwIfAborted();
    if (this.loaded?.traced === traced && this.transport.runs(this.loaded.script)) return;
    await this.loadAfresh(traced).catch((error) =>
      error instanceof Lost ? this.loadAfresh(traced) : Promise.reject(error),
    );
  }

  /** Makes a request of the loaded code, and once more if the sandbox is lost. A crash is given as a value. */
  private async ask<Type extends keyof Exchanges>(
    type: Type,
    request: Exchanges[Type][0],
    timeLimit: number,
    beforeAgain?: () => void,
  ): Promise<Exchanges[Type][1] | Crash | undefined> {
    for (let isLast = false; ; isLast = true) {
      await this.load(type === "trace" || type === "weigh");
      try {
        return await this.transport.ask(type, request, timeLimit);
      } catch (error) {
        if (!(error instanceof Crash)) throw error;
        if (isLast || !(error instanceof Lost)) return error;
        beforeAgain?.();
      }
    }
  }

  private hear(event: RunEvent): void {
    if (event.type === "print" && !this.isMuted && this.output.add(event.text))
      this.options.onOutput?.(this.output.text);
  }

  private wanted(): Wanted {
    const { exercise, language } = this.solution;
    const { parameters, returns } = this.spec;
    const all = Object.entries({ [exercise.functionName]: parameters, ...exercise.otherNames });
    const names = Object.fromEntries(all.map(([name, forms]) => [name, { parameters: forms, returns }]));
    return { names, header: exercise.starters[language].match(/^(?:function|def|func) .*[^ :{\n]/m)?.[0] ?? "" };
  }

  private async loadAfresh(traced: boolean): Promise<void> {
    const { transport, language, code } = this;
    const { files = {}, signal } = this.options;
    const wanted = this.wanted();
    const script = language.script?.(code, wanted, traced) ?? scriptIn(files);
    if (language.pack) await transport.disposeIfSpent();
    // JavaScript's state is in its worker, which is quick to replace.
    if (!language.pack || !transport.runs(script)) await start(transport, script, files);
    signal?.throwIfAborted();
    const loaded = await transport.ask("load", { code, wanted }, 2 * language.timeLimit).catch((error) => {
      throw error instanceof Crash && !(error instanceof Lost) ? new CompileError(error) : error;
    });
    if (!loaded || isFault(loaded))
      throw new CompileError(loaded ?? { message: "The code outside the function did not finish" });
    [this.notes, this.loaded] = [loaded, { script, traced }];
  }
}
