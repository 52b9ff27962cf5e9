import { cross } from "./boundary.js";
import { mismatch, ToppleError } from "./error.js";
import { FAILED, type Failed } from "./go.js";
import type { Instance } from "./instance.js";
import type { CycleExplanation, CycleStep, ListNode, ListOptions, WrittenList } from "./types.js";
import { isObject, type Link, walking } from "./walker.js";

function toHead(head: unknown): object | null {
  if (Array.isArray(head) || ArrayBuffer.isView(head)) {
    const message =
      "The head of the list is an array, but it must be a node; makeList(values, pos) builds nodes from an array.";
    throw new ToppleError("invalid_input", message, { argument: "list" });
  }
  if (isObject(head)) return head;
  if (head === null || head === undefined) return null;
  throw mismatch("list", head, 'a node, null, or text such as "[3, 2, 0], pos = 1"', "The head of the list");
}

function toLink(options: unknown): Link | undefined {
  if (options === undefined || options === null) return undefined;
  if (typeof options !== "object")
    throw mismatch("options", options, 'an object such as { next: "parent" }', "The second argument");
  const { next = "next" } = options as { next?: unknown };
  if (next === "next") return undefined;
  if (typeof next === "function") return next as Link;
  if (typeof next === "string" || typeof next === "symbol")
    return (node) => (node as Record<PropertyKey, unknown>)[next];
  throw mismatch("next", next, "a property name or a function", "The next option");
}

type Shape = [length: number, entry: number];

const shapeIn = (go: Instance, length: number): Shape | Failed =>
  length === FAILED ? FAILED : [length, go.buffer.copyNumbers(1)[0]];

const measureText = (text: string): Shape =>
  cross((go) => shapeIn(go, go.exports.measureText(go.buffer.putText(text))));

/** Whether following `next` from `head` ever repeats a node. It takes O(1) space and writes to no node. */
export function hasCycle<N extends object>(head: N | string | null | undefined, options?: ListOptions<N>): boolean {
  if (typeof head === "string") return measureText(head)[1] >= 0;
  return walking(toHead(head), toLink(options), () => cross((go) => go.exports.hasCycle())) === 1;
}

/** Where the loop starts, how long it is, and the tortoise and hare's walk. */
export function explainCycle<N extends object>(
  head: N | string | null | undefined,
  options?: ListOptions<N>,
): CycleExplanation {
  const [length, entry] =
    typeof head === "string"
      ? measureText(head)
      : walking(toHead(head), toLink(options), () => cross((go) => shapeIn(go, go.exports.measureNodes())));
  return cross(({ explanations, buffer }) => {
    const e = explanations.explainCycle(length, entry);
    if (e === FAILED) return FAILED;
    const steps = e.steps && unpackSteps(buffer.copyInt32s(e.steps));
    return { hasCycle: e.hasCycle, length, entry, cycleLength: e.cycleLength, steps, message: e.message };
  });
}

function unpackSteps(packed: Int32Array): CycleStep[] {
  return Array.from({ length: packed.length / 3 }, (_, i) => ({
    phase: packed[3 * i] ? "entry" : "meet",
    slow: packed[3 * i + 1],
    fast: packed[3 * i + 2],
  }));
}

/** The values and `pos` of a list that is written as text, ready for `makeList`. */
export function readList(text: string): WrittenList {
  if (typeof text !== "string") throw mismatch("list", text, 'text such as "[3, 2, 0], pos = 1"');
  return cross(({ explanations, buffer }) => {
    const list = explanations.readList(buffer.putText(text));
    if (list === FAILED) return FAILED;
    return { values: list.lines.length ? buffer.copyText(list.lines).split("\n") : [], pos: list.pos };
  });
}

/** Builds `{ val, next }` nodes whose tail links to index `pos`, and returns the head. It needs no `init()`. */
export function makeList<T>(values: ArrayLike<T>, pos = -1): ListNode<T> | null {
  if (typeof values !== "object" || !Number.isInteger(values?.length)) {
    throw mismatch("values", values, "an array", "The list of values");
  }
  const { length } = values;
  if (!Number.isInteger(pos) || pos < -1 || pos >= length) {
    throw mismatch(
      "pos",
      pos,
      length ? `an index from 0 to ${length - 1}, or -1 for no cycle` : "-1 for an empty list",
    );
  }
  let head: ListNode<T> | null = null;
  let tail: ListNode<T> | null = null;
  let entry: ListNode<T> | null = null;
  for (let i = 0; i < length; i++) {
    const node: ListNode<T> = { val: values[i], next: null };
    if (tail) tail.next = node;
    else head = node;
    tail = node;
    if (i === pos) entry = node;
  }
  if (tail) tail.next = entry;
  return head;
}
