// Runs in the worker, and serves the page's requests with one language's engine. It never sees an expected answer.
import type { Form, Input } from "../../../wasm/js/judge/attempt.js";
import { messageOf } from "../../../wasm/js/runtime/describe.js";
import { recorder } from "../trace/recorder.js";
import type { Engine, Fault, Start } from "./engine.js";
import { LONGEST_LINE, MOST_LINES, type Report, type Request } from "./protocol.js";

/** hasCycle, has_cycle and Solution.HasCycle are one name. */
const plain = (name: string): string => name.replace(/.*\.|_/g, "").toLowerCase();

/** Loads the code, and picks the function with a known name, or else the only one that is no helper. */
function load(engine: Engine, code: string, names: Record<string, Form>): Fault | null {
  const { functions, fault } = engine.load(code);
  if (fault) return fault;
  for (const [wanted, form] of Object.entries(names)) {
    const found = functions.find(({ name }) => plain(name) === plain(wanted));
    if (found) return engine.choose(found.name, form);
  }
  const [[usual, form]] = Object.entries(names);
  const others = functions.filter(({ name, isHelper }) => !isHelper && plain(name) !== "main");
  if (others.length === 1) return engine.choose(others[0].name, form);
  return { message: `There is no function called ${usual}; give that name to the one that should be tested` };
}

/** Clocks here are coarse, so a call is repeated for a while. The first round only warms the code up. */
function time(engine: Engine, input: Input): number {
  let calls = 1;
  while (engine.time(input, calls) < 10) calls *= 2;
  return Math.min(engine.time(input, calls), engine.time(input, calls)) / calls;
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

export function serve(start: Start): void {
  self.onmessage = ({ ports: [port] }: MessageEvent) => {
    const report = reporterTo(port);
    let engine: Engine;
    let room = 0;
    const print = (text: string): void => {
      if (room-- > 0) report({ type: "log", text: text.slice(0, LONGEST_LINE) });
    };
    const respond = async (request: Request): Promise<unknown> => {
      const isHeard =
        request.type === "load" ||
        request.type === "trace" ||
        (request.type === "attempt" && request.inputs.length === 1);
      room = isHeard ? MOST_LINES + 1 : 0;
      if (request.type === "load") return load(engine, request.code, request.names);
      if (request.type === "describe") return engine.describe(request.input);
      if (request.type === "attempt") return engine.attempt(request.inputs);
      if (request.type === "time") return time(engine, request.input);
      if (request.type === "trace") return engine.trace(request.input, request.coins, recorder(report));
      engine = await start(request.files, print);
      return null;
    };
    port.onmessage = ({ data }: MessageEvent<Request>) =>
      respond(data).then(
        (value) => report({ type: "response", value }),
        (error) => report({ type: "broke", message: messageOf(error) }),
      );
    report({ type: "started" });
  };
}
