// Calls a solution on one input. This also runs in the practice sandbox, so it must not need the wasm.

import type { Board, ListNode } from "../index.js";
import { describe, isError } from "../runtime/describe.js";
import { isA } from "../runtime/realm.js";

export interface ListInput {
  values: (number | string)[];
  pos: number;
}

/** A row, a board such as "XO./.../...", an amount or a list: plain data, from which each call gets a fresh argument. */
export type Input = string | number | ListInput;

/** What happened, as data that can be posted from a worker. */
export interface Outcome {
  value?: unknown;
  /** Names the value, which may have been impossible to copy. */
  description?: string;
  thrown?: string;
  stack?: string;
  /** The line of the solution that threw. */
  line?: number | undefined;
  damage?: string;
}

export type Solution = (argument: unknown) => unknown;

interface Argument<A = unknown> {
  value: A;
  damage?(): string | undefined;
}

type Node = ListNode<number | string>;

function listArgument({ values, pos }: ListInput): Argument<Node | null> {
  const nodes = values.map((val): Node => ({ val, next: null }));
  const nextOf = (i: number): Node | null => nodes[i + 1 < nodes.length ? i + 1 : pos] ?? null;
  nodes.forEach((node, i) => {
    node.next = nextOf(i);
  });
  const damage = (): string | undefined => {
    for (const [i, node] of nodes.entries()) {
      if (node.next !== nextOf(i)) return `changed the link of node ${i}`;
      if (node.val !== values[i]) return `changed the value of node ${i}`;
      if (Reflect.ownKeys(node).length > 2) return `added a property to node ${i}`;
    }
    return undefined;
  };
  return { value: nodes[0] ?? null, damage };
}

export const boardOf = (rows: string): Board =>
  rows.split("/").map((row) => Array.from(row, (cell) => (cell === "X" || cell === "O" ? cell : "")));

/** The forms of argument, by name, because the name is what a sandbox can be sent. */
const FORMS = {
  text: (value: string): Argument<string> => ({ value }),
  number: (value: number): Argument<number> => ({ value }),
  board: (rows: string): Argument<Board> => ({ value: boardOf(rows) }),
  rows: (rows: string): Argument<string[]> => ({ value: rows.replaceAll(".", " ").split("/") }),
  list: listArgument,
};

export type Form = keyof typeof FORMS;

export type ArgumentOf<F extends Form> = ReturnType<(typeof FORMS)[F]>["value"];

export const argumentFor = (form: Form, input: Input): Argument => FORMS[form](input as never);

/** jsdom has no structuredClone. A right answer is flat, so one level serves. */
function copy(value: unknown): unknown {
  if (typeof structuredClone === "function") return structuredClone(value);
  if (isA<Map<unknown, unknown>>(value, "Map")) return new Map(value);
  return Array.isArray(value) ? [...value] : value && { ...value };
}

/** Copies an answer at once, because a solution may reuse the object. */
function snapshot(value: unknown): Outcome {
  if (isA<Promise<unknown>>(value, "Promise")) {
    value.catch(() => {});
    return { description: "a promise" };
  }
  const description = describe(value);
  try {
    return {
      value: ["string", "boolean", "number"].includes(typeof value) ? value : copy(value),
      description,
    };
  } catch {
    return { description };
  }
}

export function thrownBy(error: unknown): Outcome {
  if (!isError(error)) return { thrown: describe(error) };
  return { thrown: `${error.name}: ${error.message}`.slice(0, 300), stack: String(error.stack) };
}

export function attempt(form: Form, solution: Solution, input: Input): Outcome {
  const argument = argumentFor(form, input);
  try {
    return { ...snapshot(solution(argument.value)), damage: argument.damage?.() };
  } catch (error) {
    return thrownBy(error);
  }
}
