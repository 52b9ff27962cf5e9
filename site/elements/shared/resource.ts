// Something that a page downloads, and how that is going.
import { html, nothing, type TemplateResult } from "lit";
import type { Download } from "../../../wasm/js/runtime/download.js";
import { button } from "./controls.js";

/** After this many milliseconds without a byte, the reader is offered another try. */
const STALL = 4000;

export type ResourceState =
  | { status: "unwanted" | "ready" }
  | { status: "loading"; percent: number; stalled: boolean }
  | { status: "failed"; error: Error };

export class Resource<R> {
  state: ResourceState = { status: "unwanted" };
  private latest: { promise: Promise<R>; controller: AbortController } | undefined;
  private stall: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly get: (download: Download) => Promise<R>,
    private readonly onChange: () => void,
  ) {}

  /** All callers share one download. After a failure it starts afresh, and with `restart` it does so while under way. */
  load(restart = false): Promise<R> {
    const { latest, state } = this;
    if (latest && state.status !== "failed" && !restart) return latest.promise;
    const controller = new AbortController();
    this.report(0);
    this.latest = { controller, promise: this.attempt(controller, Boolean(latest)) };
    latest?.controller.abort();
    return this.latest.promise;
  }

  /** As `load`, for a caller that shows the state and so has no use for an error. */
  start(restart = false): void {
    this.load(restart).catch(() => {});
  }

  private async attempt(controller: AbortController, fresh: boolean): Promise<R> {
    const { signal } = controller;
    const onProgress = (fraction: number): unknown => signal.aborted || this.report(fraction);
    try {
      const result = await this.get({ onProgress, controller, fresh });
      this.enter({ status: "ready" });
      return result;
    } catch (error) {
      if (signal.aborted && this.latest) return this.latest.promise;
      controller.abort();
      this.enter({ status: "failed", error: error as Error });
      throw error;
    }
  }

  private report(fraction: number, stalled = false): void {
    this.enter({ status: "loading", percent: Math.floor(100 * fraction), stalled });
    if (!stalled) this.stall = setTimeout(() => this.report(fraction, true), STALL);
  }

  private enter(state: ResourceState): void {
    clearTimeout(this.stall);
    this.state = state;
    this.onChange();
  }
}

/** The progress of a download, or its failure, with the way out. */
export function renderResource(resource: Resource<unknown>, label: string): TemplateResult {
  const { state } = resource;
  const retry = button({ label: "Try again", act: () => resource.start(true) });
  if (state.status === "failed") return html`<p class="bad" role="alert">⚠ ${state.error.message}</p>${retry}`;
  const { percent, stalled } = state.status === "loading" ? state : { percent: 0, stalled: false };
  return html`<p role=${stalled ? "status" : nothing}>${stalled ? "The download has stalled." : label}</p>
    <progress aria-label="Download" max="100" value=${percent}></progress>${stalled ? retry : nothing}`;
}
