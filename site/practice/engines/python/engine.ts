// Runs Python in the worker, through Pyodide and runner.py.
import "./no-scripts.js";
import runner from "text:./runner.py";
import tracer from "text:./topple_tracer.py";
import values from "text:./topple_values.py";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Recorder } from "../recorder.js";
import { serve } from "../serve.js";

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
  for (const [name, text] of Object.entries({ tracer, values })) python.FS.writeFile(`topple_${name}.py`, text);
  let recorder: Recorder;
  const respond = python.runPython(runner)(print, (json: string) => recorder(JSON.parse(json)));
  const ask = <R>(name: string, ...args: unknown[]): R => JSON.parse(respond(name, JSON.stringify(args)));
  return {
    load: (code) => ask("load", code),
    choose: (name, { parameters, returns }) => ask("choose", name, parameters, returns),
    describe: (args) => ask("describe", args),
    call: (calls) => ask("call", calls),
    time: (args, times) => ask("time", args, times),
    trace(args, record) {
      recorder = record;
      return ask("trace", args);
    },
  };
});
