// Runs JavaScript in the worker. The sandbox forbids eval, so the solution is a part of the worker's own script.
import { argumentFor, attempt, type Form, type Outcome, thrownBy } from "../../../../wasm/js/judge/attempt.js";
import type { Candidate } from "../../sandbox/engine.js";
import { serve } from "../../sandbox/worker.js";
import { show } from "../../show.js";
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
    print(values.map((value) => (typeof value === "string" ? value : show(value))).join(" "));
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log, dir: log, table: log, trace: log });
  let callables = new Map<string, Callable>();
  const hooks = new Hooks();
  let solution: Callable;
  let form: Form;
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
      [solution, form] = [callables.get(name) as Callable, chosen];
      return null;
    },
    describe: (input) => (form === "list" ? "" : show(argumentFor(form, input).value)),
    attempt: (inputs) => inputs.map((input) => withLine(attempt(form, solution, input))),
    time(input, calls) {
      const { value } = argumentFor(form, input);
      const start = performance.now();
      for (let i = 0; i < calls; i++) Reflect.apply(solution, undefined, [value]);
      return performance.now() - start;
    },
    trace(input, coins, record) {
      const watched = (argument: unknown): unknown =>
        hooks.watch(input, argument, record, () => solution(argument, ...(coins ? [coins] : [])));
      return withLine(attempt(form, watched, input));
    },
  };
});
