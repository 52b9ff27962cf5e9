// One run of the Go program, kept apart from the page that hosts it.
import defineGo from "go:wasm_exec";
import { SharedBuffer } from "./buffer.js";
import type { Explanations, Exports } from "./go.js";
import { listImports } from "./walker.js";

/** The public face of wasm_exec.js's class. No private field is used. */
interface Runtime {
  importObject: WebAssembly.Imports;
  exit(code: number): void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** What Go sees as the global object. */
interface Scope {
  Go: new () => Runtime;
  openExplanations(): Explanations;
}

type Timer = ReturnType<typeof setTimeout>;

export class Instance {
  // Set by start().
  exports!: Exports;
  buffer!: SharedBuffer;

  /** Set once Go's state can no longer be trusted. Nothing may enter the wasm after that. */
  dead = false;
  readonly imports: WebAssembly.Imports;
  private readonly runtime: Runtime;
  private readonly scope: Scope;
  private readonly timers = new Set<Timer>();
  private opened: Explanations | undefined;
  private output = "";

  constructor() {
    const scope = { Object, Array, Uint8Array, crypto, performance, TextEncoder, TextDecoder };
    const writeSync = (_: number, bytes: Uint8Array): void => {
      this.output = (this.output + new TextDecoder().decode(bytes)).slice(0, 500);
    };
    defineGo(scope, { writeSync }, this.schedule, this.cancel);
    this.scope = scope as typeof scope & Scope;
    this.runtime = new this.scope.Go();
    // Left to itself, a dying Go program returns garbage to its caller. Throwing
    // also keeps run()'s promise pending, so that no queued reaction holds the memory.
    this.runtime.exit = (code) => {
      throw new Error(this.output.split("\n")[0] || `Go exited with code ${code}`);
    };
    this.imports = { ...this.runtime.importObject, topple: listImports(this) };
  }

  /** Runs Go's main, which offers the second door and then waits. */
  start(wasm: WebAssembly.Instance): this {
    const exports = wasm.exports as unknown as Exports;
    // run() is async, so it would report a failure in main only after we had gone on.
    let failure: unknown = new Error("it is not this version's topple.wasm");
    let started = false;
    const run: Exports["run"] = (argc, argv) => {
      try {
        exports.run(argc, argv);
        started = true;
      } catch (error) {
        failure = error;
      }
    };
    const watched = Object.create(WebAssembly.Instance.prototype, { exports: { value: { ...exports, run } } });
    this.runtime.run(watched).catch(() => {});
    if (!started || !this.scope.openExplanations) {
      this.stop();
      throw failure;
    }
    this.exports = exports;
    this.buffer = new SharedBuffer(exports);
    return this;
  }

  get explanations(): Explanations {
    this.opened ??= this.scope.openExplanations();
    return this.opened;
  }

  stop(): void {
    this.dead = true;
    this.timers.forEach(this.cancel);
  }

  /** Go's timers only drive its housekeeping, so they must not hold Node open. */
  private readonly schedule = (callback: () => void, delay: number): Timer => {
    const timer = setTimeout(() => {
      this.timers.delete(timer);
      try {
        if (!this.dead) callback();
      } catch {
        this.stop();
      }
    }, delay);
    (timer as { unref?(): void }).unref?.();
    this.timers.add(timer);
    return timer;
  };

  private readonly cancel = (timer: Timer): void => {
    this.timers.delete(timer);
    clearTimeout(timer);
  };
}
