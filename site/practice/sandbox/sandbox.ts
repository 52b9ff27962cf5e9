// Runs a solution apart from the page. A sandboxed frame has an origin of its own,
// so no DOM or storage to reach; its policy forbids every request; and the worker
// that it starts inherits both, and can be stopped in the middle of a loop.
import frameScript from "script:./frame.ts";
import type { ReactiveElement } from "lit";
import { trusted } from "../../elements/shared/dom.js";
import type { Exchanges, News, Report } from "./protocol.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${frameScript}</script>`;
/** A frame whose script is forbidden says nothing, so silence for this long means that. */
const FRAME_PATIENCE = 2500;
const FORBIDDEN =
  "This page's Content Security Policy does not allow running code. Practice needs 'unsafe-inline' in script-src and blob: in worker-src.";

/** The runtime in the sandbox stopped. */
export class Broken extends Error {}

export class Sandbox {
  /** Hears what a solution prints, and its steps. */
  onNews: (news: News) => void = () => {};
  private frame: HTMLIFrameElement | undefined;
  private script: string | undefined;
  private ports: MessagePort[] = [];
  private listener: ((report?: Report) => void) | undefined;

  constructor(private readonly host: ReactiveElement) {}

  runs(script: string): boolean {
    return script === this.script;
  }

  /** Starts a worker with that script, in place of any other. */
  async open(script: string): Promise<void> {
    this.close();
    const frame = Object.assign(document.createElement("iframe"), { hidden: true });
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = trusted().createHTML(FRAME);
    const channels = [new MessageChannel(), new MessageChannel()];
    this.frame = frame;
    this.ports = channels.map(({ port1 }) => port1);
    let silence: ReturnType<typeof setTimeout> | undefined;
    for (const port of this.ports) {
      port.onmessage = ({ data }: MessageEvent<Report>) => {
        if (data.type === "framed") clearTimeout(silence);
        else if (data.type === "log" || data.type === "step" || data.type === "full") this.onNews(data);
        else this.listener?.(data);
      };
    }
    frame.onload = () => {
      frame.contentWindow?.postMessage(
        script,
        "*",
        channels.map(({ port2 }) => port2),
      );
      silence = setTimeout(() => this.listener?.({ type: "failed" }), FRAME_PATIENCE);
    };
    this.host.renderRoot.append(frame);
    if (!(await this.next(20_000).finally(() => clearTimeout(silence))))
      throw new Error("The sandbox did not start; try again.");
    this.script = script;
  }

  /** The response, or `undefined` if it took too long. That closes the sandbox, as any error does. */
  async ask<Type extends keyof Exchanges>(
    type: Type,
    request: Exchanges[Type][0],
    timeLimit: number,
  ): Promise<Exchanges[Type][1] | undefined> {
    this.ports[1].postMessage({ type, ...request });
    const report = await this.next(timeLimit);
    return report?.type === "response" ? (report.value as Exchanges[Type][1]) : undefined;
  }

  /** Ends the wait for a response, as its time limit would. */
  giveUp(): void {
    this.listener?.();
  }

  close(): void {
    const { listener } = this;
    for (const port of this.ports) port.close();
    this.frame?.remove();
    [this.frame, this.script, this.listener] = [undefined, undefined, undefined];
    listener?.({ type: "failed", message: "Stopped" });
  }

  private next(timeLimit: number): Promise<Report | undefined> {
    return new Promise((resolve, reject) => {
      const settle = (report?: Report): void => {
        clearTimeout(timer);
        this.listener = undefined;
        if (report?.type === "broke") reject(new Broken(report.message));
        else if (report?.type === "failed") reject(new Error(report.message ? `${report.message}.` : FORBIDDEN));
        else resolve(report);
        if (report?.type !== "response" && report?.type !== "started") this.close();
      };
      const timer = setTimeout(settle, timeLimit);
      this.listener = settle;
    });
  }
}
