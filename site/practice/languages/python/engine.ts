// Runs Python in the worker, through Pyodide and runner.py.
import "./no-scripts.js";
import runner from "text:./runner.py";
import tracer from "text:./tracer.py";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { serve } from "../../sandbox/worker.js";
import type { Recorder } from "../../trace/recorder.js";

serve(async (files, print) => {
  // The sandbox allows no request, so Pyodide's are answered from the files that the page has posted.
  const { fetch } = self;
  self.fetch = async (url) =>
    new Response(files[String(url).replace(/.*\//, "")], { headers: { "content-type": "application/wasm" } });
  const python = await loadPyodide({
    indexURL: "https://pyodide.invalid/",
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    createPyodideModule,
    stdin: () => null,
  });
  self.fetch = fetch;
  python.FS.writeFile("tracer.py", tracer);
  let recorder: Recorder;
  const respond = python.runPython(runner)(print, (json: string) => recorder(JSON.parse(json)));
  const ask = <R>(name: string, ...args: unknown[]): R => JSON.parse(respond(name, JSON.stringify(args)));
  return {
    load: (code) => ask("load", code),
    choose: (name, form) => ask("choose", name, form),
    describe: (input) => ask("describe", input),
    attempt: (inputs) => ask("attempt", inputs),
    time: (input, calls) => ask("time", input, calls),
    trace(input, coins, record) {
      recorder = record;
      return ask("trace", input, coins);
    },
  };
});
