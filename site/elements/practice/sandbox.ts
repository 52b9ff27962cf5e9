// Runs a solution apart from the page. A sandboxed frame has an origin of its own,
// so no DOM or storage to reach; its policy forbids every request; and the worker
// that it starts inherits both, and can be stopped in the middle of a loop.
import frameScript from "script:./sandbox-frame.ts";
import workerScript from "script:./sandbox-worker.ts";
import type { Outcome } from "../../../wasm/js/judge/attempt.js";
import { trusted } from "../shared/dom.js";
import type { Report, Request } from "./protocol.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline'; worker-src blob:";
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${frameScript}</script>`;
/** A frame whose script is forbidden says nothing, so silence for this long means that. */
const FRAME_PATIENCE = 2500;
const FORBIDDEN =
  "This page's Content Security Policy does not allow running code. Practice needs 'unsafe-inline' in script-src and blob: in worker-src.";

export class Sandbox {
  private frame: HTMLIFrameElement | undefined;
  private ports: MessagePort[] = [];
  private listener: ((report: Report) => void) | undefined;

  constructor(
    private readonly parent: ParentNode,
    private readonly code: string,
    private readonly functionName: string,
    private readonly onLog: (text: string) => void,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => {
      this.close();
      this.listener?.({ type: "failed", message: "Stopped" });
    });
  }

  /** The outcomes, or `null` if they took too long. The next request then gets a new worker. */
  async run(request: Request, timeLimit: number): Promise<Outcome[] | null> {
    if (!this.frame) await this.open();
    this.ports[1].postMessage(request);
    const report = await this.next(timeLimit);
    if (report?.type === "outcomes") return report.outcomes.map((outcome) => this.withLine(outcome));
    this.close();
    return null;
  }

  private async open(): Promise<void> {
    this.signal.throwIfAborted();
    const frame = Object.assign(document.createElement("iframe"), { hidden: true });
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = trusted().createHTML(FRAME);
    const channels = [new MessageChannel(), new MessageChannel()];
    this.frame = frame;
    this.ports = channels.map(({ port1 }) => port1);
    for (const port of this.ports) {
      port.onmessage = ({ data }: MessageEvent<Report>) => {
        if (data.type === "log") this.onLog(String(data.text));
        else if (data.type === "framed") clearTimeout(silence);
        else this.listener?.(data);
      };
    }
    let silence: ReturnType<typeof setTimeout> | undefined;
    // The solution starts on line 1, so that an error's line is the editor's.
    const script = `function loadSolution() {${this.code}\n;return ${this.functionName}}\n${workerScript}`;
    frame.onload = () => {
      frame.contentWindow?.postMessage(
        script,
        "*",
        channels.map(({ port2 }) => port2),
      );
      silence = setTimeout(() => this.listener?.({ type: "failed" }), FRAME_PATIENCE);
    };
    this.parent.append(frame);
    if (!(await this.next(20_000))) throw new Error("The sandbox did not start; try again.");
    clearTimeout(silence);
  }

  private next(timeLimit: number): Promise<Report | null> {
    this.signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(resolve, timeLimit, null);
      this.listener = (report) => {
        clearTimeout(timer);
        if (report.type !== "failed") resolve(report);
        else
          reject(
            new Error(report.message ? `${report.message}${report.line ? ` (line ${report.line})` : ""}.` : FORBIDDEN),
          );
      };
    });
  }

  /** Adds the line of the first stack frame that lies in the solution. */
  private withLine(outcome: Outcome): Outcome {
    if (outcome.thrown === undefined) return outcome;
    const lines = Array.from(String(outcome.stack).matchAll(/blob:\S+?:(\d+):\d+/g), (match) => Number(match[1]));
    const line = lines.find((number) => number <= this.code.split("\n").length);
    return line ? { ...outcome, thrown: `${outcome.thrown} (line ${line})` } : outcome;
  }

  private close(): void {
    for (const port of this.ports) port.close();
    this.frame?.remove();
    this.frame = undefined;
  }
}
