// The way to an engine's worker: a sandboxed frame in a page, or a process in Node. It keeps one worker at a time.
import type { Exchanges, Report, Request, RunEvent } from "../engines/protocol.js";

/** The runtime in the worker stopped. */
export class Crash extends Error {}

/** The frame or the process is gone. The system may end one at any time, and so does a lack of memory. */
export class Lost extends Crash {
  constructor() {
    super("The sandbox was lost; try again.");
  }
}

/** The milliseconds that a worker may take to start, and to answer when it has nothing to do. */
const [START_LIMIT, IDLE_LIMIT] = [20_000, 2000];

interface Waiter {
  /** Without a report, time has run out. */
  resolve(report?: Report): void;
  reject(error: Error): void;
}

export abstract class Transport {
  /** Hears what a solution prints, and its steps. */
  onEvent: (event: RunEvent) => void = () => {};
  private script: string | undefined;
  private waiter: Waiter | undefined;
  private lastRequest: keyof Exchanges | undefined;

  /** Starts a worker, whose reports go to `hear`. With `hasPack`, it is for an interpreter in WebAssembly. */
  protected abstract launch(script: string, hasPack: boolean): void;
  protected abstract post(request: Request): void;
  /** Ends the worker, if there is one. With `isStuck`, it may be in the middle of a loop. */
  protected abstract terminate(isStuck: boolean): void;

  /** Looks out for a loss while a report is due, and returns what ends that. */
  protected watch?(): () => void;

  runs(script: string): boolean {
    return script === this.script;
  }

  /** Starts a worker with that script, in place of any other. */
  async open(script: string, hasPack: boolean): Promise<void> {
    this.close();
    this.lastRequest = "start";
    this.launch(script, hasPack);
    if (!(await this.next(START_LIMIT))) throw new Error("The sandbox did not start; try again.");
    this.script = script;
  }

  /** The response, or `undefined` if it took too long. That ends the worker, as any error does. */
  async ask<Type extends keyof Exchanges>(
    type: Type,
    request: Exchanges[Type][0],
    timeLimit: number,
  ): Promise<Exchanges[Type][1] | undefined> {
    this.lastRequest = type;
    this.post({ type, ...request } as Request);
    const report = await this.next(timeLimit);
    return report?.type === "response" ? (report.value as Exchanges[Type][1]) : undefined;
  }

  /** Ends the wait for a response, as its time limit would. */
  giveUp(): void {
    this.waiter?.resolve();
  }

  /** Stops a solution that is running. A runtime that is starting, or timing a right solution, is left to finish. */
  interrupt(): void {
    if (this.waiter && this.lastRequest !== "start" && this.lastRequest !== "time") this.close();
  }

  /** Ends the worker. A request that is under way rejects. */
  close(): void {
    if (this.waiter) this.fail(new Error("Stopped."));
    else this.end(false);
  }

  /** Ends the worker, and frees the frame or the process that it ran in. */
  dispose(): void {
    this.close();
    this.terminate(true);
  }

  /** Frees a worker that must not serve other code. */
  async disposeIfSpent(): Promise<void> {
    if (this.script && (await this.ask("isSpent", {}, IDLE_LIMIT).catch(() => true)) !== false) this.dispose();
  }

  protected hear(reports: Report[]): void {
    for (const report of reports) {
      if (report.type === "crashed") this.fail(new Crash(report.message));
      else if (report.type === "started" || report.type === "response") this.waiter?.resolve(report);
      else this.onEvent(report);
    }
  }

  protected fail(error: Error): void {
    this.waiter?.reject(error);
    this.end(true);
  }

  private end(isStuck: boolean): void {
    this.script = undefined;
    this.terminate(isStuck);
  }

  private next(timeLimit: number): Promise<Report | undefined> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.giveUp(), timeLimit);
      const stopWatching = this.watch?.();
      const stopWaiting = (): void => {
        clearTimeout(timer);
        stopWatching?.();
        this.waiter = undefined;
      };
      this.waiter = {
        resolve: (report) => {
          stopWaiting();
          if (!report) this.end(true);
          resolve(report);
        },
        reject: (error) => {
          stopWaiting();
          reject(error);
        },
      };
    });
  }
}
