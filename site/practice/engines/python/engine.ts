// Runs Python in the worker, through Pyodide and topple_runner.py, which the build puts in the standard library.
import "./no-scripts.js";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { engineOf, type Interpreter } from "../interpreted.js";
import { serve } from "../serve.js";

/** As in topple_values.py. JSON reads the number as infinity. */
const INFINITY = ['"\\uffffinf"', "1e999"] as const;

serve(async (files, print) => {
  // The sandbox allows no request, so Pyodide's are answered from the files that the page has posted.
  const { fetch } = self;
  self.fetch = async (url) =>
    new Response(files[String(url).replace(/.*\//, "")], { headers: { "content-type": "application/wasm" } });
  let emscripten!: { HEAPU8: Uint8Array };
  const python = await loadPyodide({
    indexURL: "https://pyodide.invalid/",
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    createPyodideModule: async (settings) => {
      emscripten = await createPyodideModule(settings);
      return emscripten as never;
    },
    stdin: () => null,
  });
  self.fetch = fetch;
  const respond = python.pyimport("topple_runner").start(print, (json: string) => interpreter.record(json));
  // Between requests, all of Python's state is in its memory. So a copy of that undoes whatever a solution has done.
  const pristine = emscripten.HEAPU8.slice();
  const interpreter: Interpreter = {
    respond: (name, request) => respond(name, request).replaceAll(...INFINITY),
    reset: () => emscripten.HEAPU8.set(pristine),
    memory: () => emscripten.HEAPU8.length,
    record: () => false,
  };
  return engineOf(interpreter);
});
