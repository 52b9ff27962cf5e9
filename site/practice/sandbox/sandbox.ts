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
/** One that has stood idle may have lost its process, as to another solution's lack of memory. Then it is replaced. */
const IDLE_PATIENCE = 500;
const FORBIDDEN =
  "This page's Content Security Policy does not allow running code. Practice needs 'unsafe-inline' in script-src and blob: in worker-src.";

/** The runtime in the sandbox stopped. */
export class Broken extends Error {}

interface Frame {
  element: HTMLIFrameElement;
  isLoaded: boolean;
  onLoad?: (() => void) | undefined;
}

export class Sandbox {
  /** Hears what a solution prints, and its steps. */
  onNews: (news: News) => void = () => {};
  private frame: Frame | undefined;
  private silence: ReturnType<typeof setTimeout> | undefined;
  private script: string | undefined;
  /** The frame's and the worker's. */
  private ports: MessagePort[] = [];
  private listener: ((report?: Report) => void) | undefined;

  constructor(private readonly host: ReactiveElement) {}

  runs(script: string): boolean {
    return script === this.script;
  }

  /** Starts the frame, which can cost a process and is the slow part of `open`. Nothing runs in it yet. */
  prepare(): Frame {
    if (this.frame) return this.frame;
    const element = Object.assign(document.createElement("iframe"), { hidden: true });
    element.sandbox.add("allow-scripts");
    element.srcdoc = trusted().createHTML(FRAME);
    const frame: Frame = { element, isLoaded: false };
    element.onload = () => {
      frame.isLoaded = true;
      frame.onLoad?.();
    };
    this.frame = frame;
    this.host.renderRoot.append(element);
    return frame;
  }

  /** Starts a worker with that script, in place of any other. */
  async open(script: string): Promise<void> {
    this.endWorker();
    this.send(script);
    if (!(await this.next(20_000))) throw new Error("The sandbox did not start; try again.");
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

  /** Keeps the frame for the next try. */
  endWorker(): void {
    const { listener, frame, ports } = this;
    if (ports.length) frame?.element.contentWindow?.postMessage(null, "*");
    for (const port of ports) port.close();
    if (frame) frame.onLoad = undefined;
    clearTimeout(this.silence);
    [this.ports, this.script, this.listener] = [[], undefined, undefined];
    listener?.({ type: "failed", message: "Stopped" });
  }

  close(): void {
    this.dropFrame();
    this.endWorker();
  }

  private dropFrame(): void {
    this.frame?.element.remove();
    this.frame = undefined;
  }

  private send(script: string): void {
    const frame = this.prepare();
    const channels = [new MessageChannel(), new MessageChannel()];
    this.ports = channels.map(({ port1 }) => port1);
    for (const port of this.ports) port.onmessage = ({ data }: MessageEvent<Report[]>) => this.hear(data);
    const post = (patience: number, onSilence: () => void): void => {
      const theirs = channels.map(({ port2 }) => port2);
      frame.element.contentWindow?.postMessage(script, "*", theirs);
      this.silence = setTimeout(onSilence, patience);
    };
    const replace = (): void => {
      for (const port of this.ports) port.close();
      this.dropFrame();
      this.send(script);
    };
    if (frame.isLoaded) post(IDLE_PATIENCE, replace);
    else frame.onLoad = () => post(FRAME_PATIENCE, () => this.listener?.({ type: "failed" }));
  }

  private hear(reports: Report[]): void {
    for (const report of reports) {
      if (report.type === "framed") clearTimeout(this.silence);
      else if (report.type === "log" || report.type === "step" || report.type === "full") this.onNews(report);
      else this.listener?.(report);
    }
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
