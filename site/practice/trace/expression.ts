// Works out a simple expression from a step's variables, in any of the languages: sums of names, fields, items and lengths.

import { type ListShape, nextOf } from "../../../wasm/js/judge/value.js";
import { heldAt } from "../engines/javascript/snapshot.js";
import { type Alteration, Link } from "../engines/recorder.js";
import { isKind, isSame, type NodeValue, type Value } from "../engines/value.js";
import type { Variables } from "./recording.js";

export interface Context {
  variables: Variables;
  /** The input's list, and what has been done to it. */
  list?: ListShape | undefined;
  altered?: Alteration[];
  /** A negative index counts from the end, as in Python. */
  wraps?: boolean;
}

const TOKEN = /\s*([\w$#]+|\?\.|"[^"]*"|'[^']*'|\S)/gy;

const lengthOf = (value: Value | undefined): number | undefined =>
  typeof value === "string" || isKind(value, "text", "list", "set", "bytes", "map") ? value.length : undefined;

function itemOf(whole: Value | undefined, key: Value | undefined, { wraps }: Context): Value | undefined {
  if (isKind(whole, "map")) return whole.items[whole.keys.findIndex((each) => isSame(each, key))];
  if (typeof key !== "number") return undefined;
  const index = key < 0 && wraps ? key + (lengthOf(whole) ?? 0) : key;
  if (typeof whole === "string") return whole[index];
  if (isKind(whole, "text")) return whole.text[index - whole.from];
  const item = isKind(whole, "list", "bytes") ? whole.items[index - (whole.from ?? 0)] : undefined;
  return isKind(whole, "bytes") && typeof item === "number" && item > 31 ? String.fromCharCode(item) : item;
}

function nodeField({ index, holds }: NodeValue, name: string, { list, altered = [] }: Context): Value | undefined {
  if (/^val(ue)?$/i.test(name)) return holds;
  if (!list || index < 0) return undefined;
  const alterationOf = (at: number): Alteration | undefined => altered.find(([each]) => each === at);
  const [, next = nextOf(list, index), , others] = alterationOf(index) ?? [];
  if (!/^next$/i.test(name)) return new Map(others).get(name);
  if (next < 0) return next === Link.toNull ? null : undefined;
  return { kind: "node", index: next, holds: alterationOf(next)?.[2] ?? heldAt(list, next) };
}

function fieldOf(owner: Value | undefined, name: string, context: Context): Value | undefined {
  if (isKind(owner, "node")) return nodeField(owner, name, context);
  const field = itemOf(owner, name, context);
  return field === undefined && /^(length|size)$/.test(name) ? lengthOf(owner) : field;
}

/** The value of an expression, or `undefined` if it is of another form, or reads something that was not kept. */
export function evaluate(expression: string, context: Context): Value | undefined {
  const tokens = Array.from(expression.matchAll(TOKEN), (match) => match[1]);
  const takes = (...wanted: string[]): string | undefined => (wanted.includes(tokens[0]) ? tokens.shift() : undefined);
  const closed = (bracket: string): Value | undefined => {
    const inside = sum();
    return takes(bracket) ? inside : undefined;
  };
  const operand = (): Value | undefined => {
    const token = tokens.shift() ?? "";
    if (token === "len" && takes("(")) return lengthOf(closed(")"));
    if (token === "(") return closed(")");
    if (/^["']./.test(token)) return token.slice(1, -1);
    return /^\d+$/.test(token) ? Number(token) : context.variables.get(token);
  };
  const term = (): Value | undefined => {
    for (let value = operand(); ; ) {
      if (takes(".", "?.")) value = fieldOf(value, tokens.shift() ?? "", context);
      else if (takes("[")) value = itemOf(value, closed("]"), context);
      else return value;
    }
  };
  const sum = (): Value | undefined => {
    let total = tokens[0] === "-" ? 0 : term();
    for (let sign = takes("+", "-"); sign; sign = takes("+", "-")) {
      const next = term();
      total = typeof total === "number" && typeof next === "number" ? total + (sign === "+" ? next : -next) : undefined;
    }
    return total;
  };
  const value = sum();
  return tokens.length ? undefined : value;
}

const STRING_OR_PATH = /"[^"]*"|'[^']*'|(?<![\w$.])[A-Za-z_$][\w$]*(\??\.\w+|\[[^[\]]*\])*/g;

/** Each variable, field and item that some code reads, with its value. Of `seen.has(node)`, those are `seen` and `node`. */
export function valuesRead(code: string, context: Context): [path: string, value: Value][] {
  const found = new Map<string, Value>();
  for (let [path] of code.matchAll(STRING_OR_PATH)) {
    if (/^["']/.test(path)) continue;
    const subscripts = path.match(/(?<=\[)[^[\]]*/g) ?? [];
    while (/[.[]/.test(path) && evaluate(path, context) === undefined)
      path = path.replace(/(\??\.\w+|\[[^[\]]*\])$/, "");
    const value = evaluate(path, context);
    if (value !== undefined) found.set(path, value);
    for (const [name, index] of subscripts.flatMap((each) => valuesRead(each, context))) found.set(name, index);
  }
  return [...found];
}
