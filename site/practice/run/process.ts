// Runs a solution in a Node process of its own, so that no exit, loop or lack of memory there reaches the caller.
// It is no sandbox: the process has the caller's rights.

import processScript from "script:./process-script.ts";
import { type ChildProcess, spawn } from "node:child_process";
import type { Report, Request } from "../engines/protocol.js";
import type { Launch } from "./process-script.js";
import { Lost, Transport } from "./transport.js";

export class ProcessTransport extends Transport {
  private child: ChildProcess | undefined;

  protected launch(script: string, hasPack: boolean): void {
    this.child ??= this.spawn();
    this.child.send({ script, hasPack } satisfies Launch);
  }

  protected post(request: Request): void {
    this.child?.send(request);
  }

  /** A process is slower to start than a worker, so one that is in good order is kept. */
  protected terminate(isStuck: boolean): void {
    if (!isStuck) return;
    this.child?.kill("SIGKILL");
    this.child = undefined;
  }

  private spawn(): ChildProcess {
    const child = spawn(process.execPath, ["--input-type=commonjs", "-e", processScript], {
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      serialization: "advanced",
    });
    const onLoss = (): void => {
      if (this.child === child) this.fail(new Lost());
    };
    child.on("message", (reports: Report[]) => this.child === child && this.hear(reports));
    return child.on("error", onLoss).on("exit", onLoss);
  }
}
