// Runs trials for one element, one at a time, and keeps what the last one found.
import type { ReactiveController, ReactiveElement } from "lit";
import { init } from "../../wasm/js/index.js";
import { JUDGES } from "../../wasm/js/judge/registry.js";
import { FUNCTION_OF, type PuzzleName } from "../../wasm/js/puzzles.js";
import { EXERCISES } from "./exercises/registry.js";
import { type Language, withoutInvisibles } from "./languages/language.js";
import { runtimeAt } from "./languages/runtime.js";
import { withLine } from "./sandbox/protocol.js";
import { Sandbox } from "./sandbox/sandbox.js";
import { Session } from "./session.js";
import { findIndexes } from "./trace/indexes.js";
import { subjectOf } from "./trace/subjects.js";
import { Trace } from "./trace/trace.js";
import type { Results, Trial } from "./trials.js";

export interface Task {
  puzzle: PuzzleName;
  language: Language;
  /** Where the language's runtime is, if it has one. */
  runtime: URL | undefined;
  code: string;
}

export class Runner implements ReactiveController {
  running: AbortController | undefined;
  progress = 0;
  results: Results | undefined;
  trace: Trace | undefined;
  error: unknown;
  output: string[] = [];
  private readonly sandbox: Sandbox;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
    this.sandbox = new Sandbox(host);
  }

  hostDisconnected(): void {
    this.stop();
    this.sandbox.close();
  }

  /** Gets ready for a try that is likely to come. */
  prepare(): void {
    if (this.host.isConnected) this.sandbox.prepare();
  }

  stop(): void {
    if (!this.running) return;
    this.running.abort(new Error("Stopped."));
    this.sandbox.close();
    this.set({ error: this.running.signal.reason, running: undefined });
  }

  /** Stops, and forgets what was found. */
  clear(): void {
    this.stop();
    this.set({ progress: 0, results: undefined, error: undefined, output: [] });
  }

  closeTrace(): void {
    this.set({ trace: undefined });
  }

  /** It rejects with what it also keeps as `error`, or when it is stopped. */
  start(task: Task, maxSize: number, work: (trial: Trial) => Promise<Results>): Promise<Results> {
    this.clear();
    this.closeTrace();
    this.sandbox.onNews = (news) => news.type === "log" && this.set({ output: withLine(this.output, news.text) });
    return this.run("results", task, (open) =>
      work({
        name: task.puzzle,
        session: open(),
        maxSize,
        onProgress: (progress) => this.set({ progress }),
        clearOutput: () => this.set({ output: [] }),
      }),
    );
  }

  /** Records a run on one input, and keeps the results of the last try. It rejects as `start` does. */
  record(task: Task, text: string, coins?: string): Promise<Trace> {
    this.stop();
    return this.run("trace", task, async (open) => {
      const subject = subjectOf(task.puzzle, text, coins);
      const [recording, indexes] = await Promise.all([
        open().trace(subject.input, subject.coins),
        // While the worker starts, which it does only once this task has ended.
        new Promise((resolve) => setTimeout(resolve)).then(() => findIndexes(task.code, task.language)),
      ]);
      return new Trace(task.code, task.language, subject, recording, indexes);
    });
  }

  private async run<Kind extends "results" | "trace", Found extends Runner[Kind]>(
    kind: Kind,
    { puzzle, language, runtime, code }: Task,
    work: (open: () => Session) => Promise<Found>,
  ): Promise<Found> {
    const running = new AbortController();
    const { signal } = running;
    this.set({ running, progress: 0, error: undefined });
    try {
      this.prepare();
      const [files = {}] = await Promise.all([runtime && runtimeAt(runtime, true).files, init()]);
      const names = { [FUNCTION_OF[puzzle]]: JUDGES[puzzle].form, ...EXERCISES[puzzle].otherNames };
      const solution = { language, code: withoutInvisibles(code), names, files, traced: kind === "trace" };
      const found = await work(() => new Session(this.sandbox, solution, signal));
      signal.throwIfAborted();
      this.set({ [kind]: found });
      return found;
    } catch (error) {
      signal.throwIfAborted();
      this.set({ error });
      throw error;
    } finally {
      if (!signal.aborted) {
        if (!runtime) this.sandbox.endWorker();
        this.set({ running: undefined });
      }
    }
  }

  private set(changes: Partial<Runner>): void {
    Object.assign(this, changes);
    this.host.requestUpdate();
  }
}
