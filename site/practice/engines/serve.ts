// Runs in the worker, and serves a session's requests with one language's engine. It never sees an expected answer.
import type { Arguments, Signature } from "../../../wasm/js/judge/call.js";
import { messageOf } from "../../../wasm/js/runtime/describe.js";
import type { Engine, Fault, Start } from "./engine.js";
import { Output } from "./output.js";
import type { Report, Request } from "./protocol.js";
import { recorder } from "./recorder.js";

/** hasCycle, has_cycle and Solution.HasCycle are one name. */
const plain = (name: string): string => name.replace(/.*\.|_/g, "").toLowerCase();

/** Loads the code, and picks the function with a known name, or else the only one that is no helper. */
function load(engine: Engine, code: string, names: Record<string, Signature>): Fault | null {
  const { functions, fault } = engine.load(code);
  if (fault) return fault;
  for (const [wanted, signature] of Object.entries(names)) {
    const found = functions.find(({ name }) => plain(name) === plain(wanted));
    if (found) return engine.choose(found.name, signature);
  }
  const [[usual, signature]] = Object.entries(names);
  const others = functions.filter(({ name, isHelper }) => !isHelper && plain(name) !== "main");
  if (others.length === 1) return engine.choose(others[0].name, signature);
  return { message: `There is no function called ${usual}; give that name to the one that should be tested` };
}

/** Clocks here are coarse, so a call is repeated for a while. The first round only warms the code up. */
function time(engine: Engine, args: Arguments): number {
  let times = 1;
  while (engine.time(args, times) < 10) times *= 2;
  return Math.min(engine.time(args, times), engine.time(args, times)) / times;
}

/** The milliseconds for which steps are held back. */
const HOLD = 8;

/**
 * A message to another process costs more than a step does, so steps go in batches. A line that never ends takes the
 * held ones with it, so a step goes at once if its line is new, or if the steps have become slow.
 */
function reporterTo(port: MessagePort): (report: Report) => void {
  const held: Report[] = [];
  let sentAt = 0;
  return (report) => {
    held.push(report);
    if (report.type === "step" && report.isRepeat && performance.now() < sentAt + HOLD) return;
    port.postMessage(held.splice(0));
    sentAt = performance.now();
  };
}

const wantsOutput = (request: Request): boolean =>
  request.type === "load" || request.type === "trace" || (request.type === "call" && request.calls.length === 1);

export function serve(start: Start): void {
  self.onmessage = ({ ports: [port] }: MessageEvent) => {
    const report = reporterTo(port);
    let engine: Engine;
    let output: Output | undefined;
    const send = (text: string | undefined): void => {
      if (text) report({ type: "print", text });
    };
    const respond = async (request: Request): Promise<unknown> => {
      if (request.type === "load") return load(engine, request.code, request.names);
      if (request.type === "describe") return engine.describe(request.args);
      if (request.type === "call") return engine.call(request.calls);
      if (request.type === "time") return time(engine, request.args);
      if (request.type === "trace") return engine.trace(request.args, recorder(report));
      engine = await start(request.files, (text) => send(output?.add(text)));
      return null;
    };
    port.onmessage = async ({ data: request }: MessageEvent<Request>) => {
      output = wantsOutput(request) ? new Output() : undefined;
      const ending: Report = await respond(request).then(
        (value) => ({ type: "response", value }),
        (error) => ({ type: "crashed", message: messageOf(error) }),
      );
      send(output?.endLine());
      report(ending);
    };
    report({ type: "started" });
  };
}
