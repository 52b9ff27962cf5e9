// Runs in the process that process.ts starts. An engine's script runs in a worker thread, so that this thread is always
// free to pass its reports on, and to end the process when its parent has gone.
import type { Report, Request } from "../engines/protocol.js";

/** Starts a worker in place of any other. Every other message is a request for that worker. */
export interface Launch {
  script: string;
  hasPack: boolean;
}

const { Worker } = process.getBuiltinModule("node:worker_threads");

/** With this much stack, a recursion in Python ends at about the depth at which it does in Chromium. */
const STACK_MB = 2;

/** A process that holds more bytes than this has run out of memory, so that it cannot starve the others. */
const MOST_MEMORY = 2e9;

/** Makes the thread look like a browser's worker, and runs the script in it. This function travels as text. */
function runAsInBrowser(): void {
  const { parentPort, workerData } = process.getBuiltinModule("node:worker_threads");
  const { script, hasPack }: Launch = workerData;
  const { runInThisContext } = process.getBuiltinModule("node:vm");
  process.on("unhandledRejection", () => {});
  if (hasPack) {
    // Pyodide uses the fetch classes. Node loads them on first use, and they need `process` then.
    void new Response();
    // A runtime here serves one solution, so V8 should not spend a core on optimising what only starts it.
    // Once a flag has changed, Node must compile its own modules afresh, so this comes after they have loaded.
    process.getBuiltinModule("node:v8").setFlagsFromString("--wasm-tiering-budget=100000000");
  }
  for (const name of ["process", "require", "module", "exports"]) Reflect.deleteProperty(globalThis, name);
  const location = new URL("blob:worker");
  Object.assign(globalThis, { self: globalThis, WorkerGlobalScope: Object, location });
  runInThisContext(script, { filename: location.href });
  self.onmessage?.({ ports: [parentPort] } as unknown as MessageEvent);
}

const tell = (reports: Report[]): unknown => process.send?.(reports);

let worker: InstanceType<typeof Worker> | undefined;

setInterval(() => {
  if (process.memoryUsage.rss() > MOST_MEMORY) tell([{ type: "crashed", message: "out of memory" }]);
}, 100);
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
process.on("message", (message: Launch | Request) => {
  if ("type" in message)
    return worker?.postMessage(message, message.type === "start" ? Object.values(message.files) : []);
  worker?.removeAllListeners().terminate();
  worker = new Worker(`(${runAsInBrowser})()`, {
    eval: true,
    workerData: message,
    resourceLimits: { stackSizeMb: STACK_MB },
  });
  worker.on("message", tell).on("error", (error) => tell([{ type: "crashed", message: String(error) }]));
});
