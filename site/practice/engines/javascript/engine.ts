// Runs JavaScript in the worker. The sandbox forbids eval, so the solution is a part of the worker's own script.
import { call, listIn, type Outcome, type Signature, thrownBy, valuesOf } from "../../../../wasm/js/judge/call.js";
import type { Candidate } from "../engine.js";
import { serve } from "../serve.js";
import { written } from "./snapshot.js";
import { Hooks } from "./tracer.js";

type Callable = (...args: unknown[]) => unknown;

/** prepare.ts writes this. `run` runs the solution's top level, and returns what it declares. */
declare const solutionText: {
  run(module: object, exports: object, require: unknown, ListNode: unknown, hooks: Hooks): Record<string, unknown>;
  helpers: string[];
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

/** The functions that a value offers: itself, or the methods of a class or an object. */
function callablesOf(name: string, value: unknown): [string, Callable][] {
  const isClass =
    typeof value === "function" && (/^class\b/.test(String(value)) || Object.keys(value.prototype ?? {}).length > 0);
  if (typeof value === "function" && !isClass) return [[name, value as Callable]];
  const methodsOf = (owner: object, receiver: () => unknown): [string, Callable][] =>
    Object.entries(Object.getOwnPropertyDescriptors(owner)).flatMap(([key, { value: method }]) =>
      typeof method === "function" && key !== "constructor"
        ? [[`${name}.${key}`, (...args) => method.apply(receiver(), args)]]
        : [],
    );
  const own = value instanceof Object ? methodsOf(value, () => value) : [];
  return isClass ? [...own, ...methodsOf(value.prototype, () => new (value as new () => unknown)())] : own;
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
  let callables = new Map<string, Callable>();
  const hooks = new Hooks();
  let solution: Callable;
  let signature: Signature;
  const invoke = (values: unknown[]): unknown => solution(...values);
  return {
    load() {
      const module = { exports: {} };
      let declared: Record<string, unknown>;
      try {
        declared = solutionText.run(module, module.exports, refuseModule, ListNode, hooks);
      } catch (error) {
        const { thrown, line } = withLine(thrownBy(error));
        return { functions: [], fault: { message: thrown as string, line } };
      }
      // What is exported is what is meant, if no function has a known name.
      const exported = callablesOf((module.exports as { name?: string }).name || "exports", module.exports);
      const all = Object.entries(declared).flatMap(([name, value]) =>
        /^(List)?Node$/.test(name) ? [] : callablesOf(name, value),
      );
      callables = new Map([...all, ...exported]);
      const isHelper = (name: string): boolean =>
        exported.length === 1
          ? name !== exported[0][0]
          : name.startsWith("exports.") || solutionText.helpers.includes(name.replace(/.*\./, ""));
      return { functions: Array.from(callables.keys(), (name): Candidate => ({ name, isHelper: isHelper(name) })) };
    },
    choose(name, chosen) {
      [solution, signature] = [callables.get(name) as Callable, chosen];
      return null;
    },
    describe(args) {
      const values = listIn(args) ? [] : valuesOf(signature, args).values;
      return values.map((value) => written(value)).join(", ");
    },
    call: (calls) => calls.map((args) => withLine(call(signature, args, invoke))),
    time(args, times) {
      const { values } = valuesOf(signature, args);
      const start = performance.now();
      for (let i = 0; i < times; i++) Reflect.apply(solution, undefined, values);
      return performance.now() - start;
    },
    trace: (args, record) =>
      withLine(call(signature, args, (values, nodes) => hooks.watch(nodes, record, () => invoke(values)))),
  };
});
