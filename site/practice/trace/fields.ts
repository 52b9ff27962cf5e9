// A solution may keep its state in an object, such as `self`. Its fields are drawn as if they were variables.
import type { Variables } from "./recording.js";
import { isKind } from "./value.js";

const known = new WeakMap<Variables, Variables>();

/** The variables, and each named field of one under a name such as `self.seen`. */
export function withFields(variables: Variables): Variables {
  let all = known.get(variables) ?? variables;
  if (all !== variables) return all;
  for (const [name, value] of variables) {
    if (!isKind(value, "map")) continue;
    for (const [i, key] of value.keys.entries()) {
      if (typeof key !== "string" || !/^[a-z_]\w*$/i.test(key) || typeof value.items[i] === "number") continue;
      if (all === variables) all = new Map(variables);
      all.set(`${name}.${key}`, value.items[i]);
    }
  }
  if (all !== variables) known.set(variables, all);
  return all;
}
