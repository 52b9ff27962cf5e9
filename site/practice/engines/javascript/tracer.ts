// Takes a snapshot of a JavaScript run before each line.
import { type Alteration, Link, type Recorder, type StackFrame } from "../recorder.js";
import { MOST_ITEMS, type Value } from "../value.js";
import { type Call, type Observer, variablesOf } from "./hooks.js";
import { fieldOf, snapshotOf } from "./snapshot.js";

/** `list` is the nodes that the solution is given, if any. */
export function tracerOf(list: object[], record: Recorder): Observer {
  const nodes = new Map<unknown, number>(list.map((node, index) => [node, index]));
  const given = list
    .slice(0, MOST_ITEMS)
    .map((node, index) => ({ node, index, next: fieldOf(node, "next"), val: fieldOf(node, "val") }));
  /** Copies of the given nodes that have never been altered. */
  const intact = new Map(given.map(({ node }) => [node, snapshotOf(node, nodes)]));

  const alterations = (): Alteration[] =>
    given
      .filter(({ node, next, val }) => fieldOf(node, "next") !== next || fieldOf(node, "val") !== val)
      .map(({ node, index }) => {
        intact.delete(node);
        const next = fieldOf(node, "next");
        return [index, nodes.get(next) ?? (next ? Link.elsewhere : Link.toNull), snapshotOf(fieldOf(node, "val"))];
      });
  const frameOf = (call: Call): StackFrame<Value> => ({
    call: call.call,
    name: call.name,
    line: call.line,
    variables: variablesOf(call)
      .filter(([, value]) => typeof value !== "function")
      .map(([name, value]) => [name, snapshotOf(value, nodes, intact)]),
  });
  return (stack, ended) => {
    const altered = alterations();
    const frames = [...new Set([stack[0], ...stack.slice(-2)])].map(frameOf);
    return record({ ended, depth: stack.length, frames, altered });
  };
}
