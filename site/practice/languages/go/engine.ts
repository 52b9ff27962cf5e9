// Runs Go in the worker, through the interpreter in runner/.
import defineGo from "go:wasm_exec";
import type { Input } from "../../../../wasm/js/judge/attempt.js";
import { serve } from "../../sandbox/worker.js";

interface Scope {
  Go: new () => { importObject: WebAssembly.Imports; exit(): void; run(instance: WebAssembly.Instance): Promise<void> };
  fs: { writeSync(fd: number, bytes: Uint8Array): number };
}

/** The runner's `input`. Its nodes hold ints, so any other value stands as its first index. */
function forGo(input: Input): object {
  if (typeof input !== "object") return typeof input === "string" ? { text: input } : { number: input };
  return {
    pos: input.pos,
    values: input.values.map((value) => (Number.isSafeInteger(value) ? value : input.values.indexOf(value))),
  };
}

serve(async (files, print) => {
  const decoder = new TextDecoder();
  let unfinished = "";
  let last = "";
  const writeSync = (_: number, bytes: Uint8Array): number => {
    const lines = (unfinished + decoder.decode(bytes, { stream: true })).split("\n");
    unfinished = (lines.pop() as string).slice(0, 1000);
    for (const line of lines) print(line);
    last = lines.find((line) => line.startsWith("fatal error")) ?? last;
    return bytes.length;
  };
  const host = { crypto, performance, TextEncoder, TextDecoder };
  const scope = { Object, Array, Uint8Array, Date, ...host } as unknown as Scope &
    Record<string, (json: string) => string>;
  defineGo(scope, {
    ...host,
    fs: { writeSync },
    setTimeout: (callback, delay) => setTimeout(callback, delay),
    clearTimeout: (timer) => clearTimeout(timer),
  });
  scope.fs.writeSync = writeSync;
  const go = new scope.Go();
  go.exit = () => {
    throw new Error(last || "fatal error: the program exited");
  };
  go.run((await WebAssembly.instantiate(files["runner.wasm"], go.importObject)).instance);

  const ask = <R>(name: string, request: unknown): R => {
    const json = scope[name](JSON.stringify(request));
    if (unfinished) print(unfinished);
    unfinished = "";
    if (json === undefined) throw new Error("fatal error: all goroutines are asleep");
    return JSON.parse(json);
  };
  return {
    load: (code) => ask("load", code),
    // The type of the function's parameter says how it takes a board.
    choose: (name, form) => ask("choose", { name, form: form === "rows" ? "board" : form }),
    describe: (input) => ask("describe", forGo(input)),
    attempt: (inputs) => ask("attempt", inputs.map(forGo)),
    time: (input, calls) => ask("time", { input: forGo(input), calls }),
    trace(input, coins, record) {
      Object.assign(scope, { record: (json: string) => record({ ...JSON.parse(json), unfinished }) });
      return ask("trace", { input: forGo(input), coins });
    },
  };
});
