// Calls a JavaScript function on one input. Practice's sandbox runs this too, so it must not need the wasm.

import type { Board, ListNode } from "../index.js";
import { describe, isError } from "../runtime/describe.js";
import { isA } from "../runtime/realm.js";

/** The forms of core/judge, and `rows`, which is a board as three strings with spaces. */
export type ParameterForm = "text" | "number" | "numbers" | "board" | "rows" | "list";
export type ReturnForm = "text" | "boolean" | "counts" | "counts_or_none" | "node";

export interface Signature {
  parameters: ParameterForm[];
  returns: ReturnForm;
}

/** A list whose last node links to `pos`. Without values, each node holds its index. */
export interface ListShape {
  length: number;
  pos: number;
  values: (number | string)[] | null;
}

/** Plain data for each parameter, from which every call gets fresh values. A board is text such as "XO./.../...". */
export type Arguments = (string | number | number[] | ListShape)[];

/** What a call did, as data that can be posted from a worker. */
export interface Outcome {
  /** A copy of what it returned. For the form `node`, it is the node's index, or -1 for none. */
  value?: unknown;
  /** Names the value, which may have been impossible to copy. */
  description?: string;
  thrown?: string;
  stack?: string;
  /** The line of the solution that threw. */
  line?: number | undefined;
  /** How it changed the list that it was given. */
  damage?: string | undefined;
  /** What it ran out of. */
  exhausted?: "stack" | "memory" | undefined;
  /** Its time in milliseconds, or the limit if it had to be stopped. */
  took?: number;
  stoppedAfter?: number;
}

export const hasThrown = ({ thrown, exhausted }: Outcome): boolean => Boolean(thrown ?? exhausted);

export type Node = ListNode<number | string>;

export const valueAt = ({ values }: ListShape, index: number): number | string => values?.[index] ?? index;

export const nextOf = ({ length, pos }: ListShape, index: number): number => (index + 1 < length ? index + 1 : pos);

export const listIn = (args: Arguments): ListShape | undefined =>
  args.find((each): each is ListShape => typeof each === "object" && "pos" in each);

/** Makes a node of a solution's own class. It is then given its `val` and `next`. */
export type NodeMaker = (value: number | string) => object;

function nodesOf(list: ListShape, makeNode: NodeMaker = () => ({})): Node[] {
  const nodes: Node[] = [];
  for (let i = 0; i < list.length; i++) nodes.push(makeNode(valueAt(list, i)) as Node);
  for (const [i, node] of nodes.entries()) {
    node.val = valueAt(list, i);
    node.next = nodes[nextOf(list, i)] ?? null;
  }
  return nodes;
}

/** Notes how the nodes are, and returns what later says how they have changed. */
function watchNodes(nodes: Node[], list: ListShape): () => string | undefined {
  const keys = Reflect.ownKeys(nodes[0] ?? {});
  const others = keys.filter((key) => key !== "val" && key !== "next");
  const held = others.map((key) => nodes.map((node) => Reflect.get(node, key)));
  return () => {
    for (const [i, node] of nodes.entries()) {
      if (node.next !== (nodes[nextOf(list, i)] ?? null)) return `changed the link of node ${i}`;
      if (node.val !== valueAt(list, i)) return `changed the value of node ${i}`;
      if (Reflect.ownKeys(node).length > keys.length) return `added a property to node ${i}`;
      for (let k = 0; k < others.length; k++)
        if (!Object.is(Reflect.get(node, others[k]), held[k][i])) return `changed a property of node ${i}`;
    }
    return undefined;
  };
}

const boardOf = (rows: string): Board =>
  rows.split("/").map((row) => Array.from(row, (cell) => (cell === "X" || cell === "O" ? cell : "")));

/** Fresh values to call a function with, and the nodes of the list among them. */
export function valuesOf(
  { parameters }: Signature,
  args: Arguments,
  makeNode?: NodeMaker,
): { values: unknown[]; nodes: Node[] } {
  const list = listIn(args);
  const nodes = list ? nodesOf(list, makeNode) : [];
  const values = parameters.map((form, i) => {
    if (form === "list") return nodes[0] ?? null;
    if (form === "board") return boardOf(args[i] as string);
    if (form === "rows") return (args[i] as string).replaceAll(".", " ").split("/");
    return form === "numbers" ? [...(args[i] as number[])] : args[i];
  });
  return { values, nodes };
}

/** jsdom has no structuredClone. A right answer is flat, so one level serves. */
function copy(value: unknown): unknown {
  if (typeof structuredClone === "function") return structuredClone(value);
  if (isA<Map<unknown, unknown>>(value, "Map")) return new Map(value);
  return Array.isArray(value) ? [...value] : value && { ...value };
}

/** Copies an answer at once, because a solution may reuse the object. */
function copied(value: unknown): Outcome {
  const description = describe(value);
  try {
    return { value: ["string", "boolean", "number"].includes(typeof value) ? value : copy(value), description };
  } catch {
    return { description };
  }
}

function placed(value: unknown, nodes: Node[]): Outcome {
  if (value === null || value === undefined) return { value: -1 };
  const index = nodes.indexOf(value as Node);
  if (index >= 0) return { value: index };
  const isNode = typeof value === "object" && "next" in value;
  return { description: isNode ? "a node that is not in the list" : describe(value) };
}

function returned(value: unknown, form: ReturnForm, nodes: Node[]): Outcome {
  if (!isA<Promise<unknown>>(value, "Promise")) return form === "node" ? placed(value, nodes) : copied(value);
  value.catch(() => {});
  return { description: "a promise" };
}

const recurse = (): number => recurse() + 1;
let overflow: string | undefined;

/** No property marks a lack of stack, so this compares an error with one that the engine is made to throw. */
export function isStackOverflow(error: unknown): boolean {
  try {
    if (!overflow) recurse();
  } catch (provoked) {
    overflow = String(provoked);
  }
  return isError(error) && `${error.name}: ${error.message}` === overflow;
}

export function thrownBy(error: unknown): Outcome {
  if (!isError(error)) return { thrown: describe(error) };
  const thrown = `${error.name}: ${error.message}`.slice(0, 300);
  return { thrown, stack: String(error.stack), exhausted: isStackOverflow(error) ? "stack" : undefined };
}

/** `invoke` gives the values to the solution, and returns what that returns. */
export function call(
  signature: Signature,
  args: Arguments,
  invoke: (values: unknown[], nodes: Node[]) => unknown,
  makeNode?: NodeMaker,
  outcomeOfThrow = thrownBy,
): Outcome {
  try {
    const { values, nodes } = valuesOf(signature, args, makeNode);
    const list = listIn(args);
    const damage = list && watchNodes(nodes, list);
    return { ...returned(invoke(values, nodes), signature.returns, nodes), damage: damage?.() };
  } catch (error) {
    return outcomeOfThrow(error);
  }
}
