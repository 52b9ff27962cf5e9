// One try of one solution. It keeps the code loaded in a worker, through time limits and crashes.
import { ToppleError } from "../../../wasm/js/index.js";
import { type Arguments, listIn, type Outcome, type ParameterForm } from "../../../wasm/js/judge/call.js";
import { check, type ExerciseSpec, readCase, specOf } from "../../../wasm/js/judge/exercise.js";
import {
  type Candidate,
  CompileError,
  Crash,
  type EngineOutcome,
  type Fault,
  type Files,
  isFault,
  type Skip,
  type Weights,
} from "../engines/engine.js";
import { LANGUAGES, type Language, type LanguageName } from "../engines/languages.js";
import { Output } from "../engines/output.js";
import type { Exchanges, RunEvent } from "../engines/protocol.js";
import { Recording } from "../trace/recording.js";
import { type Choice, choose, type Trial, type Wanted } from "./choose.js";
import { cleaned } from "./pasted.js";
import { errorForNeeding } from "./skips.js";
import { Lost, type Transport } from "./transport.js";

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
  /** What an author's starter calls the function. */
  functionName?: string;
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

function accepted({ refusal, needs, ...outcome }: EngineOutcome): Outcome {
  if (refusal) throw new ToppleError("invalid_input", refusal, { reason: "wrong_type", argument: "list" });
  if (needs) throw errorForNeeding(needs);
  return outcome;
}

/** Does some work, and once more if the sandbox is lost. If that happens twice, only a lack of memory is its doing. */
async function surviving<R>(work: () => Promise<R>): Promise<R | Crash> {
  for (let isLast = false; ; isLast = true) {
    try {
      return await work();
    } catch (error) {
      if (error instanceof Crash) return error;
      if (!(error instanceof Lost) || (isLast && !error.mayBeMemory)) throw error;
      if (isLast) return new Crash({ exhausted: "memory" });
    }
  }
}

const scriptIn = (files: Files): string => new TextDecoder().decode(files["worker.js"]);

async function start(transport: Transport, script: string, files: Files): Promise<void> {
  try {
    await transport.open(script, "worker.js" in files);
    if (await transport.ask("start", { files }, START_LIMIT)) return;
  } catch (error) {
    // No code of the solution's has run, so nothing here is its doing.
    if (error instanceof Lost) throw new Lost(false);
    if (!(error instanceof Crash)) throw error;
  }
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
  /** The function that is judged and the statements that were skipped, once the code has loaded. */
  choice: Choice | undefined;
  skips: Skip[] = [];
  /** No call has been made since the code was loaded. */
  isFresh = true;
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
    this.code = cleaned(solution.code);
    transport.onEvent = (event) => this.hear(event);
  }

  /** Forgets all that earlier calls left behind. */
  restart(): void {
    this.loaded = undefined;
    this.isFresh = true;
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
    const response = await this.ask("call", () => ({ calls: calls.map(this.ordered) }), timeLimit);
    this.isFresh = !response || response instanceof Crash;
    if (response instanceof Crash) return calls.length > 1 ? null : [response.outcome];
    return response?.value.map((each) => ({ ...accepted(each), took: response.took / calls.length })) ?? null;
  }

  /** Past its last kept step a run goes on for its answer, but not for long, because somebody is waiting. */
  async trace(args: Arguments, place?: number): Promise<Recording> {
    const { transport, timeLimit } = this;
    let recording = new Recording();
    let patience: ReturnType<typeof setTimeout> | undefined;
    const begin = (): Exchanges["trace"][0] => {
      clearTimeout(patience);
      recording = new Recording();
      transport.onEvent = (event) => {
        recording.take(event);
        if (event.type === "full")
          patience = setTimeout(() => transport.giveUp(), this.options.patience ?? timeLimit / 2);
      };
      return { args: this.ordered(args), place };
    };
    try {
      const response = await this.ask("trace", begin, 3 * timeLimit);
      recording.finish(response instanceof Crash ? response.outcome : response && accepted(response.value));
      return recording;
    } finally {
      clearTimeout(patience);
      transport.onEvent = (event) => this.hear(event);
      this.restart();
    }
  }

  /** The arguments as the language writes them, or "" if no literal can show them. */
  async describe(args: Arguments): Promise<string> {
    return (!listIn(args) && (await this.valueOf("describe", () => ({ args: this.ordered(args) })))) || "";
  }

  /** The milliseconds that one call takes, unless it could not be timed. */
  time(args: Arguments): Promise<number | undefined> {
    return this.valueOf("time", () => ({ args: this.ordered(args) }));
  }

  /** What each call of a fresh run holds, unless that did not end. */
  async weigh(calls: Arguments[]): Promise<Weights[] | undefined> {
    this.restart();
    const weights = await this.valueOf("weigh", () => ({ calls: calls.map(this.ordered) }));
    this.restart();
    return weights;
  }

  /** The most bytes that a call holds, if that can be counted. */
  peakBytes(args: Arguments): Promise<number | undefined> {
    return this.valueOf("peakBytes", () => ({ args: this.ordered(args) }));
  }

  private readonly ordered = (args: Arguments): Arguments => (this.choice as Choice).order.map((i) => args[i]);

  /** Makes a request of the loaded code. It rejects with a CompileError if that cannot be run. */
  private ask<Type extends keyof Exchanges>(type: Type, request: () => Exchanges[Type][0], timeLimit: number) {
    return surviving(async () => {
      await this.load(type === "trace" || type === "weigh");
      return this.transport.ask(type, request(), timeLimit);
    });
  }

  private async valueOf<Type extends keyof Exchanges>(
    type: Type,
    request: () => Exchanges[Type][0],
  ): Promise<Exchanges[Type][1] | undefined> {
    const response = await this.ask(type, request, Math.max(this.timeLimit, this.language.timeLimit));
    return response instanceof Crash ? undefined : response?.value;
  }

  private hear(event: RunEvent): void {
    if (event.type === "print" && !this.isMuted && this.output.add(event.text))
      this.options.onOutput?.(this.output.text);
  }

  private get wanted(): Wanted {
    const { exercise, language, functionName } = this.solution;
    const { parameters } = this.spec;
    const header = exercise.starters[language].match(/^(?:function|def|func) .*[^ :{\n]/m)?.[0] ?? "";
    const [usual = ""] = header.match(/\w+(?=\()/) ?? [];
    const asked = functionName ?? usual;
    return {
      names: { [asked]: parameters, [usual]: parameters, ...exercise.otherNames },
      asked,
      header: header.replace(usual, () => asked),
      takesAnyArguments: Boolean(this.language.takesAnyArguments),
    };
  }

  /** Makes sure that a worker has the code. */
  private async load(traced: boolean): Promise<void> {
    this.options.signal?.throwIfAborted();
    if (!this.choice) {
      const trial = (choice: Choice): Promise<Trial> => this.muted(() => this.trial(choice));
      const choice = await choose(await this.functions(), this.wanted, trial).catch((error) => {
        this.use(undefined);
        throw error;
      });
      if (choice !== this.choice) this.use(choice);
      this.restart();
    }
    const { name, parameters } = this.choice as Choice;
    while (this.loaded?.traced !== traced || !this.transport.runs(this.loaded.script)) {
      const omitted = this.skips.filter(({ reason }) => reason === "drives" || reason === "terminal");
      const signature = { parameters, returns: this.spec.returns };
      const target = { name, signature, header: this.wanted.header, omitted };
      const script = await this.startWorker(this.language.script?.(this.code, target, traced));
      const skips = await this.prepare("load", { code: this.code, target });
      this.skips = skips.map(({ hasBegun, ...skip }) => skip);
      if (!skips.some(({ hasBegun }) => hasBegun)) this.loaded = { script, traced };
    }
  }

  private use(choice: Choice | undefined): void {
    this.choice = choice;
    this.skips = [];
    this.restart();
  }

  private async trial(choice: Choice): Promise<Trial> {
    const { spec } = this;
    const trial = { right: 0, answered: 0 };
    this.use(choice);
    for (const text of spec.samples) {
      const sample = readCase(spec, text);
      const outcomes = await this.call([sample.args]);
      if (!outcomes || outcomes[0].exhausted) break;
      trial.right += Number(!check(spec, sample, outcomes[0]));
      trial.answered += Number(typeof outcomes[0].value === typeof sample.expected);
    }
    return { right: trial.right / spec.samples.length, answered: trial.answered / spec.samples.length };
  }

  private async functions(): Promise<Candidate[]> {
    if (this.language.functions) return this.language.functions(this.code);
    await this.startWorker();
    return this.prepare("functions", { code: this.code });
  }

  /** JavaScript's state is in its worker, which is quick to replace. A pack's worker is kept while it is fit. */
  private async startWorker(ownScript?: string): Promise<string> {
    const { transport } = this;
    const { files = {}, signal } = this.options;
    const script = ownScript ?? scriptIn(files);
    if (!ownScript) await transport.disposeIfSpent();
    if (ownScript || !transport.runs(script)) await start(transport, script, files);
    signal?.throwIfAborted();
    return script;
  }

  /** Makes a request whose failure means that the code cannot be run. */
  private async prepare<Type extends "functions" | "load">(
    type: Type,
    request: Exchanges[Type][0],
  ): Promise<Exclude<Exchanges[Type][1], Fault>> {
    const response = await this.transport.ask(type, request, 2 * this.language.timeLimit).catch((error) => {
      throw error instanceof Crash ? new CompileError(error) : error;
    });
    const value = response?.value ?? { message: "The code outside the function did not finish" };
    if (isFault(value)) throw new CompileError(value);
    return value as Exclude<Exchanges[Type][1], Fault>;
  }
}
