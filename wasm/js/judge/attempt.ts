// Calls a solution on one input. This also runs in the practice sandbox, so it must not need the wasm.
import { describe } from "../describe.js";
import type { PuzzleName } from "./types.js";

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
  damage?: string;
}

export type Solution = (argument: unknown) => unknown;

interface Argument {
  value: unknown;
  damage?(): string | undefined;
}

function listArgument({ values, pos }: ListInput): Argument {
  const nodes = values.map((val) => ({ val, next: null as object | null }));
  const nextOf = (i: number): object | null => nodes[i + 1 < nodes.length ? i + 1 : pos] ?? null;
  nodes.forEach((node, i) => {
    node.next = nextOf(i);
  });
  const damage = (): string | undefined => {
    for (const [i, node] of nodes.entries()) {
      if (node.next !== nextOf(i)) return `changed the link of node ${i + 1}`;
      if (node.val !== values[i]) return `changed the value of node ${i + 1}`;
      if (Reflect.ownKeys(node).length > 2) return `added a property to node ${i + 1}`;
    }
    return undefined;
  };
  return { value: nodes[0] ?? null, damage };
}

export function argumentFor(puzzle: PuzzleName, input: Input): Argument {
  if (typeof input === "object") return listArgument(input);
  if (puzzle !== "tictactoe") return { value: input };
  return {
    value: String(input)
      .split("/")
      .map((row) => Array.from(row, (cell) => (cell === "." ? "" : cell))),
  };
}

/** Copies an answer at once, because a solution may reuse the object. */
function snapshot(value: unknown): Outcome {
  if (value instanceof Promise) {
    value.catch(() => {});
    return { description: "a promise" };
  }
  const description = describe(value);
  try {
    return {
      value: ["string", "boolean", "number"].includes(typeof value) ? value : structuredClone(value),
      description,
    };
  } catch {
    return { description };
  }
}

export function thrownBy(error: unknown): Outcome {
  if (!(error instanceof Error)) return { thrown: describe(error) };
  return { thrown: `${error.name}: ${error.message}`.slice(0, 300), stack: String(error.stack) };
}

export function attempt(puzzle: PuzzleName, solution: Solution, input: Input): Outcome {
  const argument = argumentFor(puzzle, input);
  try {
    return { ...snapshot(solution(argument.value)), damage: argument.damage?.() };
  } catch (error) {
    return thrownBy(error);
  }
}
