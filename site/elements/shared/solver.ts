// Loads the wasm for an element, and keeps the run or the error that its input gives.
import type { ReactiveController, ReactiveElement } from "lit";
import { init, ToppleError } from "../../../wasm/js/index.js";
import { differ, type Input } from "./input.js";
import { Resource } from "./resource.js";
import type { Texts } from "./run.js";

export interface Reading<R> {
  /** The input that this is the reading of. It is absent while the input waits for the wasm. */
  texts?: Texts;
  /** The last good run, which stays while the input is bad. */
  run?: R;
  error: ToppleError | null;
}

/** One load serves every connected element, so that those out of sight also print. */
const connected = new Set<ReactiveElement>();

export class Solver<R> implements ReactiveController {
  readonly wasm = new Resource(
    async ({ fresh, onProgress }) => {
      await init({ restart: fresh, onProgress });
      for (const host of connected) host.requestUpdate();
    },
    () => this.host.requestUpdate(),
  );
  private latest: Reading<R> = { error: null };

  constructor(
    private readonly host: ReactiveElement,
    private readonly input: Input,
    private readonly solve: (texts: Texts) => R,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    connected.add(this.host);
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    connected.delete(this.host);
  }

  /** Derived from the input when it is asked for, so that a program can set a value and read its answer at once. */
  get reading(): Reading<R> {
    const { texts } = this.input;
    if (texts === this.latest.texts || !this.host.isConnected) return this.latest;
    const reading = this.read(texts);
    if (reading.texts) this.latest = reading;
    return reading;
  }

  private read(texts: Texts): Reading<R> {
    try {
      return { texts, run: this.solve(texts), error: null };
    } catch (error) {
      if (!(error instanceof ToppleError)) throw error;
      if (error.code !== "not_ready") return { texts, run: this.latest.run, error };
      const run = this.builtIn(texts);
      const { state } = this.wasm;
      const failure = state.status === "failed" ? (state.error as ToppleError) : null;
      return run ? { texts, run, error: null } : { run: this.latest.run, error: failure };
    }
  }

  /** The run that a page's build worked out for the figure's example, which serves until the wasm has loaded. */
  private builtIn(texts: Texts): R | undefined {
    const json = this.host.querySelector("[data-example]")?.textContent;
    if (!json || differ(texts, this.input.defaults)) return undefined;
    return JSON.parse(json, (_, value) => (value?.int32 ? Int32Array.from(value.int32) : value));
  }
}
