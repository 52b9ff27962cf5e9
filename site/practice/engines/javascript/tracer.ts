// Takes the snapshots of a JavaScript run.
import { type Alteration, Link, type Recorder, type StackFrame } from "../recorder.js";
import { type Excerpt, MOST_ITEMS, type Value } from "../value.js";
import { type Call, type Observer, variablesOf } from "./hooks.js";
import { fieldOf, snapshotOf } from "./snapshot.js";

/** `list` is the nodes that the solution is given, if any. */
export function tracerOf(list: object[], record: Recorder, excerpt: Excerpt): Observer {
  const nodes = new Map<unknown, number>(list.map((node, index) => [node, index]));
  const given = list.slice(0, MOST_ITEMS).map((node, index) => {
    const keys = Reflect.ownKeys(node);
    return { node, index, keys, values: keys.map((key) => fieldOf(node, key)) };
  });
  /** Of the given nodes that have never been altered. */
  const copies = new Map(given.map(({ node }) => [node, snapshotOf(node, { nodes })]));
  const copy = (value: unknown): Value => snapshotOf(value, { nodes, copies, excerpt });

  const alterations = (): Alteration[] => {
    const found: Alteration[] = [];
    for (const { node, index, keys, values } of given) {
      const isNew = (key: string | symbol): boolean => !Object.is(fieldOf(node, key), values[keys.indexOf(key)]);
      const changed = Reflect.ownKeys(node).filter(isNew);
      if (!changed.length) continue;
      copies.delete(node);
      const next = fieldOf(node, "next");
      const others = changed.filter((key) => key !== "next" && key !== "val");
      found.push([
        index,
        nodes.get(next) ?? (next ? Link.elsewhere : Link.toNull),
        copy(fieldOf(node, "val")),
        others.map((key) => [String(key), copy(fieldOf(node, key))]),
      ]);
    }
    return found;
  };
  const frameOf = (call: Call): StackFrame<Value> => ({
    call: call.call,
    name: call.name,
    line: call.line,
    variables: variablesOf(call)
      .filter(([, value]) => typeof value !== "function")
      .map(([name, value]) => [name, copy(value)]),
  });
  return (stack, ended) => {
    const altered = alterations();
    const frames = [...new Set([stack[0], ...stack.slice(-2)])].map(frameOf);
    const returned = ended?.returned === undefined ? undefined : copy(ended.returned);
    return record({ ended: Boolean(ended), returned, depth: stack.length, frames, altered });
  };
}
