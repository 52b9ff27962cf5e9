// Loads the wasm for an element, and keeps the run or the error that its input gives.
import type { ReactiveController, ReactiveElement } from "lit";
import { init, ToppleError } from "../../../wasm/js/index.js";
import { differ, type Input } from "./input.js";
import type { Texts } from "./run.js";

export interface Reading<R> {
  /** The input that this is the reading of. It is absent while the input waits for the wasm. */
  texts?: Texts;
  /** The last good run, which stays while the input is bad. */
  run?: R;
  error: ToppleError | null;
}

/** After this many milliseconds without a byte, the reader is offered another try. */
const STALL = 4000;

/** One load serves every connected element, so that those out of sight also print. */
const connected = new Set<ReactiveElement>();

export class Solver<R> implements ReactiveController {
  /** How the download is going, while there is one. */
  loading: { percent: number; stalled: boolean } | undefined;
  private loaded = false;
  private failure: ToppleError | null = null;
  private endWatch: (() => void) | undefined;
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
      return run ? { texts, run, error: null } : { run: this.latest.run, error: this.failure };
    }
  }

  /** The run that a page's build worked out for the figure's example, which serves until the wasm has loaded. */
  private builtIn(texts: Texts): R | undefined {
    const json = this.host.querySelector("[data-example]")?.textContent;
    if (!json || differ(texts, this.input.defaults)) return undefined;
    return JSON.parse(json, (_, value) => (value?.int32 ? Int32Array.from(value.int32) : value));
  }

  /** With `restart`, a download that is under way starts again. */
  async load(restart = false): Promise<void> {
    if (this.loaded || (this.loading && !restart)) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const report = (fraction: number, stalled = false): void => {
      this.loading = { percent: Math.floor(100 * fraction), stalled };
      this.host.requestUpdate();
      clearTimeout(timer);
      if (!stalled) timer = setTimeout(report, STALL, fraction, true);
    };
    this.failure = null;
    this.endWatch?.();
    this.endWatch = () => clearTimeout(timer);
    report(0);
    try {
      await init({ restart, onProgress: (fraction) => report(fraction) });
      this.loaded = true;
      for (const host of connected) host.requestUpdate();
    } catch (error) {
      this.failure = error as ToppleError;
      this.host.requestUpdate();
    }
    clearTimeout(timer);
    this.loading = undefined;
  }
}
