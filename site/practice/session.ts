// One try of one solution: it keeps the code loaded in a sandbox, through time limits and crashes.
import type { Form, Input, Outcome } from "../../wasm/js/judge/attempt.js";
import { CompileError, type Language } from "./languages/language.js";
import type { Files } from "./languages/runtime.js";
import { Broken, type Sandbox } from "./sandbox/sandbox.js";
import { Recording } from "./trace/recording.js";

/** The milliseconds that a runtime may take to start. */
const START_LIMIT = 60_000;

export interface Solution {
  language: Language;
  code: string;
  names: Record<string, Form>;
  files: Files;
  /** It will be traced, and nothing else. */
  traced: boolean;
}

export class Session {
  private loaded = false;
  private readonly script: string;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly solution: Solution,
    private readonly signal: AbortSignal,
  ) {
    const { language, code, files, traced } = solution;
    this.script = language.script?.(code, traced) ?? new TextDecoder().decode(files["worker.js"]);
  }

  get timeLimit(): number {
    return this.solution.language.timeLimit;
  }

  /** Forgets all that earlier calls left behind. */
  restart(): void {
    this.loaded = false;
  }

  /** The outcomes, or `null` if they took too long, or if it is not known which of several broke the runtime. */
  async attempt(inputs: Input[], timeLimit = this.timeLimit): Promise<Outcome[] | null> {
    await this.load();
    try {
      return (await this.sandbox.ask("attempt", { inputs }, timeLimit)) ?? null;
    } catch (error) {
      if (!(error instanceof Broken)) throw error;
      return inputs.length > 1 ? null : [{ thrown: error.message }];
    }
  }

  /** Does some work, and drops what it prints. */
  async silently<R>(work: () => Promise<R>): Promise<R> {
    const { sandbox } = this;
    const { onNews } = sandbox;
    sandbox.onNews = () => {};
    return work().finally(() => {
      if (!this.signal.aborted) sandbox.onNews = onNews;
    });
  }

  /** Past its last kept step a run goes on for its answer, but not for long, because somebody is waiting. */
  async trace(input: Input, coins: number[] | undefined): Promise<Recording> {
    const { sandbox, timeLimit } = this;
    const recording = new Recording();
    let patience: ReturnType<typeof setTimeout> | undefined;
    sandbox.onNews = (news) => {
      recording.take(news);
      if (news.type === "full") patience = setTimeout(() => sandbox.giveUp(), timeLimit / 2);
    };
    await this.load();
    const outcome = await sandbox
      .ask("trace", { input, coins }, 3 * timeLimit)
      .catch((error) => (error instanceof Broken ? { thrown: error.message } : Promise.reject(error)))
      .finally(() => clearTimeout(patience));
    recording.finish(outcome);
    return recording;
  }

  async describe(input: Input): Promise<string> {
    await this.load();
    return (await this.sandbox.ask("describe", { input }, this.timeLimit)) ?? "";
  }

  async time(input: Input): Promise<number | undefined> {
    await this.load();
    return this.sandbox
      .ask("time", { input }, 3 * this.timeLimit)
      .catch((error) => (error instanceof Broken ? undefined : Promise.reject(error)));
  }

  private async load(): Promise<void> {
    const { sandbox, script, signal } = this;
    const { language, code, names, files } = this.solution;
    signal.throwIfAborted();
    if (this.loaded && sandbox.runs(script)) return;
    // A runtime is slow to start, so it stays. JavaScript's state is in its worker, which is quick to replace.
    if (!language.runtime || !sandbox.runs(script)) {
      await sandbox.open(script);
      if ((await sandbox.ask("start", { files }, START_LIMIT)) === undefined)
        throw new Error(`${language.label} did not start; try again.`);
    }
    const fault = await sandbox
      .ask("load", { code, names }, 2 * this.timeLimit)
      .catch((error) => (error instanceof Broken ? error : Promise.reject(error)));
    if (fault !== null) throw new CompileError(fault ?? { message: "The code outside the function did not finish" });
    this.loaded = true;
  }
}
