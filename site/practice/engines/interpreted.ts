// The engine of a language whose interpreter is a wasm program, which answers requests by name in JSON.
import { type Engine, type Fault, isFault } from "./engine.js";
import { planFor, type Statement } from "./outline.js";

export interface Interpreter {
  respond(name: string, request: string): string;
  /** Forgets all that earlier code has done. */
  reset?(): void;
  /** The bytes that it has taken. */
  memory(): number;
  /** While a call is traced, takes each snapshot as JSON, and says whether more are wanted. */
  record: (snapshot: string) => boolean;
}

/** A wasm memory never shrinks, so past this many bytes only a new worker frees it. */
const MOST_MEMORY = 300e6;

export function engineOf(interpreter: Interpreter): Engine {
  const ask = <R>(name: string, request: unknown = null): R =>
    JSON.parse(interpreter.respond(name, JSON.stringify(request)));
  return {
    load(code, wanted) {
      interpreter.reset?.();
      const statements = ask<Statement[] | Fault>("outline", code);
      const plan = isFault(statements) ? statements : planFor(statements, wanted);
      if (isFault(plan)) return plan;
      const { chosen, signature, kept, skipped, mismatch } = plan;
      if (mismatch) return { message: mismatch };
      const fault = ask<Fault | null>("load", { kept, name: chosen.name, header: wanted.header, ...signature });
      return fault ?? { skipped, mismatch };
    },
    describe: (args) => ask("describe", args),
    call: (calls) => ask("call", calls),
    time: (args, times) => ask("time", { args, times }),
    trace(args, record, excerpt) {
      interpreter.record = (json) => record(JSON.parse(json));
      return ask("trace", { args, ...excerpt });
    },
    weigh: (args) => ask("weigh", args),
    isSpent: () => interpreter.memory() > MOST_MEMORY || ask("spent"),
  };
}
