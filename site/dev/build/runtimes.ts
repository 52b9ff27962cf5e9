// The runtimes of Go and Python, each packed as site/practice/run/unpack.ts reads it.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.js";
import { cached, contentsOf, hashOf } from "./cache.js";
import { buildWasm, go } from "./go.js";
import { licenceIn, section } from "./notices.js";

const ENGINES = "site/practice/engines";
const RUNNER = `${ENGINES}/go/runner`;

const PYODIDE = `Pyodide is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/), and its source is at
https://github.com/pyodide/pyodide. It is bundled unmodified. It holds CPython and its standard library, which are
Copyright 2001 Python Software Foundation, under the PSF License (https://docs.python.org/3/license.html, which also
covers the works that they hold), and Emscripten's runtime, under the MIT licence.`;

/** `files` maps each name in the pack to its path. The worker's script is added. */
async function pack(language: string, folder: string, files: Record<string, string>): Promise<void> {
  const worker = `${folder}/worker.js`;
  await bundle(`${ENGINES}/${language}/engine.ts`, worker, {
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"https://pyodide.invalid/"' },
    logLevel: "error",
  });
  const contents = Object.entries({ ...files, "worker.js": worker }).map(
    ([name, path]) => [name, readFileSync(path)] as const,
  );
  const sizes = JSON.stringify(Object.fromEntries(contents.map(([name, { length }]) => [name, length])));
  const whole = Buffer.concat([Buffer.from(`${sizes}\n`), ...contents.map(([, bytes]) => bytes)]);
  writeFileSync(`${folder}/topple.${language}.pack`, gzipSync(whole, { level: 9 }));
  rmSync(worker);
}

async function make(folder: string): Promise<void> {
  console.error("==> Building the runtimes of Go and Python (once; it takes a minute or two)");
  const wasm = resolve(folder, "runner.wasm");
  // ixgo reaches into the runtime by linkname.
  buildWasm(".", wasm, ["-ldflags=-s -w -checklinkname=0"], RUNNER);
  await pack("go", folder, { "runner.wasm": wasm });
  rmSync(wasm);
  const names = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
  await pack("python", folder, Object.fromEntries(names.map((name) => [name, `node_modules/pyodide/${name}`])));

  const modules = go(
    "-C",
    RUNNER,
    "list",
    "-m",
    "-f",
    "{{if and .Dir (not .Main)}}{{.Path}} {{.Dir}}{{end}}",
    "all",
  ).split("\n");
  const used = modules
    .map((line) => line.split(/ (.*)/))
    .filter(([path]) => readFileSync(`${RUNNER}/go.mod`, "utf8").includes(`${path} `));
  const notices = [section("Pyodide", PYODIDE), ...used.map(([path, dir]) => section(path, licenceIn(dir)))];
  writeFileSync(`${folder}/NOTICES.txt`, notices.join("\n\n"));
}

/** Also starts dist/NOTICES.txt. Unless `mayBuild`, as for the npm package, they come only from an earlier build. */
export function addRuntimes(steps: (string | Uint8Array)[], mayBuild: boolean): Promise<void> {
  const sources = contentsOf(/(?<!_test)\.(ts|go|mod|sum|py)$/, ENGINES, "wasm/js/judge", "wasm/js/runtime");
  return cached("runtimes", hashOf(go("env", "GOVERSION"), ...sources, ...steps), mayBuild ? make : undefined);
}
