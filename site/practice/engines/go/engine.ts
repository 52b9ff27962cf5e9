// Runs Go in the worker, through the interpreter in runner/.
import { type Arguments, listIn } from "../../../../wasm/js/judge/call.js";
import { GoProgram } from "../../../../wasm/js/runtime/program.js";
import type { Recorder } from "../recorder.js";
import { serve } from "../serve.js";

interface Globals {
  /** Takes the name of one of the engine's methods and its request. Both that and the response are JSON. */
  respond(name: string, request: string): string | undefined;
  record(snapshot: string): boolean;
}

class Interpreter extends GoProgram<Globals> {
  private readonly decoder = new TextDecoder();
  private fatalError = "";

  constructor(private readonly print: (text: string) => void) {
    super();
  }

  async start(wasm: ArrayBuffer): Promise<this> {
    this.runMain((await WebAssembly.instantiate(wasm, this.imports)).instance);
    return this;
  }

  ask<R>(name: string, request: unknown, record?: Recorder): R {
    if (record) this.scope.record = (json) => record(JSON.parse(json));
    const json = this.scope.respond(name, JSON.stringify(request));
    if (json === undefined) throw new Error("fatal error: all goroutines are asleep");
    return JSON.parse(json);
  }

  protected write(bytes: Uint8Array): void {
    const text = this.decoder.decode(bytes, { stream: true });
    // The runtime writes that line in pieces.
    if (text.startsWith("fatal error")) this.fatalError = text;
    else if (this.fatalError && !this.fatalError.includes("\n")) this.fatalError += text;
    this.print(text);
  }

  protected lastWords(): string {
    return this.fatalError.split("\n")[0] || "fatal error: the program exited";
  }
}

/** Go's nodes hold ints, so any other value stands as its first index. */
function withWholeValues(args: Arguments): Arguments {
  const list = listIn(args);
  if (list?.values)
    list.values = list.values.map((value, _, all) => (Number.isSafeInteger(value) ? value : all.indexOf(value)));
  return args;
}

serve(async (files, print) => {
  const go = await new Interpreter(print).start(files["runner.wasm"]);
  return {
    load: (code) => go.ask("load", code),
    choose: (name, signature) => go.ask("choose", { name, ...signature }),
    describe: (args) => go.ask("describe", withWholeValues(args)),
    call: (calls) => go.ask("call", calls.map(withWholeValues)),
    time: (args, times) => go.ask("time", { args: withWholeValues(args), times }),
    trace: (args, record) => go.ask("trace", withWholeValues(args), record),
  };
});
