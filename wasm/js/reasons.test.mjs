import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as t from "topple-wasm";
import { judge } from "topple-wasm/judge";

function changing() {
  let reads = 0;
  const loop = t.makeList([1, 2, 3], 0);
  return t.explainCycle(loop, { next: (node) => (++reads > 8 ? null : node.next) });
}

const CALLS = {
  ambiguous: [() => t.readAmount("$1.234"), () => t.readBoard("X0X/.../..."), () => t.pushDominoes("R L")],
  changed: [changing],
  empty: [() => t.calculateChange(" "), () => t.readBoard("")],
  extra_text: [() => t.readAmount("sqrt(25)")],
  fraction: [() => t.calculateChange(2.5), () => t.readAmount("2.53 cents"), () => t.calculateChange(1, [0.5])],
  malformed: [() => t.readList("[1, 2")],
  negative: [
    () => t.calculateChange(-5),
    () => t.readAmount("-5"),
    () => t.calculateChange(1, [-1]),
    () => t.dominoesAt("R", -1),
  ],
  no_solution: [() => t.calculateChange(1, [2])],
  not_a_number: [() => t.readAmount("many"), () => t.calculateChange(Number.NaN)],
  out_of_range: [() => t.hasCycle("[1], pos = 3"), () => t.makeList([1], -2)],
  too_large: [() => t.readAmount("9".repeat(30)), () => t.calculateChange(2 ** 60)],
  unknown_character: [() => t.pushDominoes("R?"), () => t.pushDominoes(["R", "?"]), () => t.readBoard("XZ./.../...")],
  unknown_name: [() => judge("chess", () => {})],
  wrong_shape: [() => t.readBoard("XO⏎X⏎O".replaceAll("⏎", "\n")), () => t.isValidTicTacToe(Array(10).fill(""))],
  wrong_type: [() => t.pushDominoes(5), () => t.hasCycle([1])],
  zero: [() => t.calculateChange(1, [0]), () => t.readCoins("0, 1")],
};

test("each refusal has its reason, and the docs list them all", () => {
  for (const [reason, calls] of Object.entries(CALLS))
    for (const call of calls) assert.throws(call, { reason }, String(call));
  const namesIn = (file, pattern) => Array.from(readFileSync(file, "utf8").matchAll(pattern), ([, name]) => name);
  const listed = namesIn("docs/api.md", /^\| `([a-z_]+)` \|/gm);
  for (const reason of [...Object.keys(CALLS), ...namesIn("core/internal/reason/reason.go", /= "(\w+)"/g)])
    assert.ok(listed.includes(reason) && reason in CALLS, reason);
});

test("the coins that an amount's text names are used, unless others are given", () => {
  const text = "coins = [2,5], amount = 11";
  assert.deepEqual([t.calculateChange(text), t.explainChange(text).change], Array(2).fill({ 5: 1, 2: 3 }));
  assert.deepEqual(t.calculateChange(text, [1]), { 1: 11 });
});
