// Go writes each response in its public shape, and TypeScript only declares that shape. This holds the two together.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { run } from "./testing/process.mjs";

const topple = await import("topple-wasm");

/** Calls that between them give every field both a value and null, where it can be null. */
const CALLS = {
  explainDominoes: [["R...L"]],
  explainTicTacToe: [["XXX/OO./..."], ["OO./.../..."]],
  explainChange: [[6, [1, 3, 4]], [3, [2]], [5]],
  explainCycle: [["[1, 2], pos = 0"], [`[${Array(1001).fill(0)}]`]],
  readBoard: [["XO./.../..."]],
  readChange: [["$5"], ["[2, 5], 11"]],
  readCoins: [["1, 2"]],
  readList: [["[a]"]],
  readListValues: [["[a, 1]"]],
};

const literal = (value) =>
  JSON.stringify(value, (_, part) => (part instanceof Int32Array ? "Int32Array" : part)).replaceAll(
    '"Int32Array"',
    "new Int32Array()",
  );

async function typeCheck(responses) {
  const folder = "node_modules/.cache/topple/shapes";
  const lines = responses.map(([name, value]) => `(${literal(value)}) satisfies ReturnType<typeof api.${name}>;`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    `${folder}/shapes.mts`,
    `import type * as api from "../../../../dist/topple.mjs";\n${lines.join("\n")}`,
  );
  await run("node_modules/.bin/tsc", [
    "--ignoreConfig",
    "--noEmit",
    "--strict",
    "--module",
    "node16",
    `${folder}/shapes.mts`,
  ]);
}

test("every response has the fields that its type declares, and no others", async () => {
  const explanations = Object.keys(topple).filter((name) => name.startsWith("explain"));
  assert.deepEqual(
    explanations.filter((name) => !CALLS[name]),
    [],
  );
  await typeCheck(Object.entries(CALLS).flatMap(([name, calls]) => calls.map((args) => [name, topple[name](...args)])));
});

test("a field that only one side has is noticed", async () => {
  const { pos: _, ...less } = topple.readList("[a]");
  await assert.rejects(typeCheck([["readList", less]]), /'pos' is missing/);
  await assert.rejects(typeCheck([["readList", { ...topple.readList("[a]"), extra: 1 }]]), /"extra"' does not exist/);
});
