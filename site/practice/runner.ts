// Runs trials for one element, one at a time, and keeps what the last one found.
import type { ReactiveController, ReactiveElement } from "lit";
import { init } from "../../wasm/js/index.js";
import { JUDGES } from "../../wasm/js/judge/registry.js";
import { FUNCTION_OF, type PuzzleName } from "../../wasm/js/puzzles.js";
import { EXERCISES } from "./exercises/registry.js";
import { type Language, withoutInvisibles } from "./languages/language.js";
import { runtimeAt } from "./languages/runtime.js";
import { MOST_LINES } from "./sandbox/protocol.js";
import { Sandbox } from "./sandbox/sandbox.js";
import { Session } from "./session.js";
import type { Results, Trial } from "./trials.js";

export interface Task {
  puzzle: PuzzleName;
  language: Language;
  /** Where the language's runtime is, if it has one. */
  runtime: URL | undefined;
  code: string;
  maxSize: number;
}

export class Runner implements ReactiveController {
  running: AbortController | undefined;
  progress = 0;
  results: Results | undefined;
  error: unknown;
  output: string[] = [];
  private readonly sandbox: Sandbox;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
    this.sandbox = new Sandbox(host, (text) => {
      if (this.output.length <= MOST_LINES)
        this.set({ output: [...this.output, this.output.length < MOST_LINES ? text : "… the rest is cut."] });
    });
  }

  hostDisconnected(): void {
    this.stop();
    this.sandbox.close();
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

  /** It rejects with what it also keeps as `error`, or when it is stopped. */
  async start(
    { puzzle, language, runtime, code, maxSize }: Task,
    work: (trial: Trial) => Promise<Results>,
  ): Promise<Results> {
    this.clear();
    const running = new AbortController();
    const { signal } = running;
    this.set({ running });
    try {
      const [files = {}] = await Promise.all([runtime && runtimeAt(runtime, true).files, init()]);
      const names = { [FUNCTION_OF[puzzle]]: JUDGES[puzzle].form, ...EXERCISES[puzzle].otherNames };
      const session = new Session(this.sandbox, { language, code: withoutInvisibles(code), names, files }, signal);
      const onProgress = (progress: number): void => this.set({ progress });
      const results = await work({
        name: puzzle,
        session,
        maxSize,
        onProgress,
        clearOutput: () => this.set({ output: [] }),
      });
      signal.throwIfAborted();
      this.set({ results });
      return results;
    } catch (error) {
      signal.throwIfAborted();
      this.set({ error });
      throw error;
    } finally {
      if (!signal.aborted) {
        if (!runtime) this.sandbox.close();
        this.set({ running: undefined });
      }
    }
  }

  private set(changes: Partial<Runner>): void {
    Object.assign(this, changes);
    this.host.requestUpdate();
  }
}
