// Runs JavaScript in the worker. The sandbox forbids eval, so the solution is a part of the worker's own script.
import {
  call,
  type NodeMaker,
  type Outcome,
  type Signature,
  thrownBy,
  valuesOf,
} from "../../../../wasm/js/judge/call.js";
import type { Loaded } from "../engine.js";
import { serve } from "../serve.js";
import { Hooks } from "./hooks.js";
import { scaleOf } from "./scale.js";
import { written } from "./snapshot.js";
import { tracerOf } from "./tracer.js";

type Solution = (...args: unknown[]) => unknown;
type NodeClass = new (value: unknown) => object;

/** prepare.ts writes this. `run` runs the solution's top level, and returns its function and its class of nodes. */
declare const solutionText: {
  run(module: object, exports: object, require: unknown, ListNode: unknown, hooks: Hooks): [Solution, NodeClass];
  signature: Signature;
  loaded: Loaded;
  lines: number;
};

class ListNode {
  constructor(
    public val: unknown = 0,
    public next: unknown = null,
  ) {}
}

function refuseModule(name: string): never {
  throw new Error(`${JSON.stringify(name)} cannot be loaded here; a solution must stand alone`);
}

/** Adds the line of the first stack frame that lies in the solution. */
function withLine({ stack, ...outcome }: Outcome): Outcome {
  const lines = Array.from(String(stack).matchAll(/blob:\S+?:(\d+):\d+/g), (match) => Number(match[1]));
  return stack ? { ...outcome, line: lines.find((line) => line <= solutionText.lines) } : outcome;
}

serve((_, print) => {
  const log = (...values: unknown[]): void =>
    print(`${values.map((value) => (typeof value === "string" ? value : written(value))).join(" ")}\n`);
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log, dir: log, table: log, trace: log });
  const { signature } = solutionText;
  const hooks = new Hooks();
  let solution: Solution;
  let makeNode: NodeMaker;
  const invoke = (values: unknown[]): unknown => solution(...values);
  return {
    load() {
      const module = { exports: {} };
      try {
        const [found, Node] = solutionText.run(module, module.exports, refuseModule, ListNode, hooks);
        [solution, makeNode] = [found, (value) => new Node(value)];
        return solutionText.loaded;
      } catch (error) {
        const { thrown, line } = withLine(thrownBy(error));
        return { message: thrown as string, line };
      }
    },
    describe: (args) =>
      valuesOf(signature, args)
        .values.map((value) => written(value))
        .join(", "),
    call: (calls) => calls.map((args) => withLine(call(signature, args, invoke, makeNode))),
    time(args, times) {
      const { values } = valuesOf(signature, args, makeNode);
      const start = performance.now();
      for (let i = 0; i < times; i++) Reflect.apply(solution, undefined, values);
      return performance.now() - start;
    },
    trace(args, record, excerpt) {
      const watched = (values: unknown[], nodes: object[]): unknown =>
        hooks.watch(tracerOf(nodes, record, excerpt), () => invoke(values));
      return withLine(call(signature, args, watched, makeNode));
    },
    weigh(args) {
      const { values, nodes } = valuesOf(signature, args, makeNode);
      const [observer, weights] = scaleOf(nodes);
      hooks.watch(observer, () => invoke(values));
      return weights;
    },
    isSpent: () => true,
  };
});
