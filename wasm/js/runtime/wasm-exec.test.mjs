// What instance.ts assumes of the Go toolchain's wasm_exec.js. A Go upgrade that changes any of it fails here.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { run } from "../testing/process.mjs";

const source = readFileSync(`${(await run("go", ["env", "GOROOT"])).trim()}/lib/wasm/wasm_exec.js`, "utf8");
const code = source.replace(/\/\/.*|"(?:[^"\\]|\\.)*"/g, "");
const sorted = (pattern) => [...new Set(Array.from(code.matchAll(pattern), (match) => match[1]))].sort();

test("it takes from the global object only what the scope holds, or what it puts there", () => {
  assert.deepEqual(sorted(/globalThis\.(\w+)/g), [
    "Go",
    "TextDecoder",
    "TextEncoder",
    "crypto",
    "fs",
    "path",
    "performance",
    "process",
  ]);
});

test("it reaches the host's files, process and timers only by the names that are hidden from it", () => {
  const hostNames =
    /(?<![.\w])(fs\.\w+|process\.\w+|path\.\w+|set(?:Timeout|Interval|Immediate)|clearTimeout|window|self|require)\b/g;
  assert.deepEqual(sorted(hostNames), ["clearTimeout", "fs.writeSync", "setTimeout"]);
});

test("run() enters Go at once, through exports.run, and a dying program calls exit()", () => {
  const scope = { crypto, performance, TextEncoder, TextDecoder, WebAssembly };
  runInNewContext(source, scope);
  const go = new scope.Go();
  const calls = [];
  go.exit = (status) => calls.push(`exit ${status}`);
  const mem = new WebAssembly.Memory({ initial: 1 });
  const main = () => {
    calls.push("run");
    new DataView(mem.buffer).setInt32(8, 2, true);
    go.importObject.gojs["runtime.wasmExit"](0);
  };
  go.run(Object.create(WebAssembly.Instance.prototype, { exports: { value: { mem, run: main } } }));
  assert.deepEqual(calls, ["run", "exit 2"]);
});

test("the loader uses none of its private fields", () => {
  const loader = readFileSync(new URL("instance.ts", import.meta.url), "utf8");
  assert.ok(sorted(/this\.(_\w+)/g).includes("_inst"));
  assert.deepEqual(
    sorted(/this\.(_\w+)/g).filter((field) => loader.includes(field)),
    [],
  );
});
