// What instrumented JavaScript calls as it runs.
import { type Alteration, Link, type Recorder, type StackFrame } from "../recorder.js";
import { MOST_ITEMS, type Value } from "../value.js";
import { fieldOf, snapshotOf } from "./snapshot.js";

interface Call {
  call: number;
  name: string;
  line: number;
  /** The names in scope at its line, separated by spaces, and what reads one by its index. */
  names: string;
  read(index: number): unknown;
}

export class Hooks {
  private record: Recorder | undefined;
  private calls = 0;
  private stack: Call[] = [];
  private nodes = new Map<unknown, number>();
  private given: { node: object; index: number; next: unknown; val: unknown }[] = [];
  /** Copies of the given nodes that have never been altered. */
  private intact = new Map<object, Value>();

  /** Records the steps of `run`, which gives the solution a list of those nodes, if there are any. */
  watch<R>(nodes: object[], record: Recorder, run: () => R): R {
    this.nodes = new Map(nodes.map((node, index) => [node, index]));
    this.given = nodes
      .slice(0, MOST_ITEMS)
      .map((node, index) => ({ node, index, next: fieldOf(node, "next"), val: fieldOf(node, "val") }));
    this.intact = new Map(this.given.map(({ node }) => [node, snapshotOf(node, this.nodes)]));
    [this.record, this.stack] = [record, []];
    try {
      return run();
    } finally {
      this.record = undefined;
    }
  }

  enter(name: string): Call {
    return { call: this.calls++, name, line: 0, names: "", read: () => undefined };
  }

  /** A throw or a `yield` leaves a call without a word, so each step also puts the stack right. */
  step(call: Call, line: number, names: string, read: Call["read"]): void {
    if (!this.record) return;
    Object.assign(call, { line, names, read });
    const level = this.stack.lastIndexOf(call);
    if (level < 0) this.stack.push(call);
    else this.stack.length = level + 1;
    this.report(this.record, false);
  }

  leave<T>(call: Call, value: T): T {
    const level = this.record ? this.stack.lastIndexOf(call) : -1;
    if (level === 0) {
      this.stack.length = 1;
      this.report(this.record as Recorder, true);
    }
    if (level >= 0) this.stack.length = level;
    return value;
  }

  private report(record: Recorder, ended: boolean): void {
    const { stack } = this;
    this.record = undefined; // looking into a Proxy can run the solution's code, which is then no step
    const altered = this.altered();
    const frames = [...new Set([stack[0], ...stack.slice(-2)])].map((call) => this.frameOf(call));
    if (record({ ended, depth: stack.length, frames, altered })) this.record = record;
  }

  private frameOf({ call, name, line, names, read }: Call): StackFrame<Value> {
    const variables: StackFrame<Value>["variables"] = [];
    for (const [index, variable] of (names ? names.split(" ") : []).entries()) {
      try {
        const value = read(index);
        if (typeof value !== "function" && value !== self)
          variables.push([variable, snapshotOf(value, this.nodes, this.intact)]);
      } catch {
        // It has no value yet.
      }
    }
    return { call, name, line, variables };
  }

  private altered(): Alteration[] {
    return this.given
      .filter(({ node, next, val }) => fieldOf(node, "next") !== next || fieldOf(node, "val") !== val)
      .map(({ node, index }) => {
        this.intact.delete(node);
        const next = fieldOf(node, "next");
        return [index, this.nodes.get(next) ?? (next ? Link.elsewhere : Link.toNull), snapshotOf(fieldOf(node, "val"))];
      });
  }
}
