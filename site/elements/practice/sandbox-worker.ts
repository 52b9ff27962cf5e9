// Runs in the worker, after the solution's own text. It never sees an expected answer.
import { describe } from "../../../wasm/js/describe.js";
import {
  argumentFor,
  attempt,
  type Input,
  type Outcome,
  type Solution,
  thrownBy,
} from "../../../wasm/js/judge/attempt.js";
import type { PuzzleName } from "../../../wasm/js/judge/types.js";
import { LONGEST_LINE, MOST_LINES, type Report, type Request } from "./protocol.js";

/** Runs the top level of the solution's text. sandbox.ts writes it. */
declare function loadSolution(): Solution;

function show(value: unknown): string {
  if (typeof value !== "object" || value instanceof Error) return String(value);
  let budget = 200; // a list may be long, or loop
  const seen = new Set<unknown>();
  const shorten = (_: string, part: unknown): unknown => {
    if (typeof part !== "object" || part === null) return typeof part === "bigint" ? `${part}n` : part;
    if (budget-- < 0 || seen.has(part)) return "…";
    seen.add(part);
    return Symbol.iterator in part ? Array.from(part as Iterable<unknown>).slice(0, 200) : part;
  };
  try {
    return JSON.stringify(value, shorten);
  } catch {
    return describe(value);
  }
}

function captureConsole(report: (message: Report) => void): void {
  let lines = 0;
  const log = (...values: unknown[]): void => {
    if (lines++ <= MOST_LINES) report({ type: "log", text: values.map(show).join(" ").slice(0, LONGEST_LINE) });
  };
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log, dir: log, table: log, trace: log });
}

/** Clocks here are coarse, so a call is repeated for a while. */
function time(puzzle: PuzzleName, solution: Solution, input: Input): Outcome {
  const { value } = argumentFor(puzzle, input);
  for (let calls = 1; ; calls *= 2) {
    const start = performance.now();
    for (let i = 0; i < calls; i++) Reflect.apply(solution, undefined, [value]);
    const elapsed = performance.now() - start;
    if (elapsed >= 10) return { value: elapsed / calls };
  }
}

self.onmessage = ({ ports: [port] }: MessageEvent) => {
  const report = (message: Report): void => port.postMessage(message);
  let solution: Solution | undefined;
  captureConsole(report);
  port.onmessage = ({ data: { puzzle, inputs, timed } }: MessageEvent<Request>) => {
    let outcomes: Outcome[];
    try {
      solution ??= loadSolution();
      outcomes = inputs.map((input) => (timed ? time : attempt)(puzzle, solution as Solution, input));
    } catch (error) {
      outcomes = inputs.map(() => thrownBy(error));
    }
    report({ type: "outcomes", outcomes });
  };
  report({ type: "started" });
};
