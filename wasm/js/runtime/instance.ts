// One run of the Go program, kept apart from the page that hosts it.
import defineGo from "go:wasm_exec";
import { SharedBuffer } from "./buffer.js";
import { clock, Decoder, Encoder, weakCrypto } from "./host.js";
import { type Exports, FAILED, type Failed, type Respond } from "./protocol.js";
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
  request: Respond;
}

type Timer = ReturnType<typeof setTimeout>;

export class Instance {
  // Set by start().
  exports!: Exports;
  buffer!: SharedBuffer;

  /** Set once Go's state can no longer be trusted. Nothing may enter the wasm after that. */
  dead = false;
  /** Set while Go runs, but not while it waits for a caller's own code. */
  busy = false;
  readonly imports: WebAssembly.Imports;
  private readonly runtime: Runtime;
  private readonly scope: Scope;
  private readonly timers = new Set<Timer>();
  private output = "";

  constructor() {
    const host = {
      crypto: weakCrypto,
      performance: clock,
      TextEncoder: Encoder,
      TextDecoder: Decoder,
    };
    const scope = { Object, Array, Uint8Array, ...host };
    const writeSync = (_: number, bytes: Uint8Array): void => {
      this.output = (this.output + new Decoder().decode(bytes)).slice(0, 500);
    };
    defineGo(scope, { ...host, fs: { writeSync }, setTimeout: this.schedule, clearTimeout: this.cancel });
    this.scope = scope as typeof scope & Scope;
    this.runtime = new this.scope.Go();
    // Left to itself, a dying Go program returns garbage to its caller. Throwing
    // also keeps run()'s promise pending, so that no queued reaction holds the memory.
    this.runtime.exit = (code) => {
      throw new Error(this.output.split("\n")[0] || `Go exited with code ${code}`);
    };
    this.imports = { ...this.runtime.importObject, topple: listImports(this) };
  }

  /** Runs Go's main, which offers to take requests and then waits. */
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
    if (!started || !this.scope.request) {
      this.stop();
      throw failure;
    }
    this.exports = exports;
    this.buffer = new SharedBuffer(exports);
    return this;
  }

  /** Makes a request of one of the handlers in wasm/. Its response already has the public shape. */
  request<R extends object>(name: string, a = 0, b = 0, c = 0, d = 0): R | Failed {
    const json = this.scope.request(name, a, b, c, d);
    if (json === FAILED) return FAILED;
    const response = JSON.parse(json);
    for (const field in response) {
      if (response[field]?.attachment) response[field] = this.buffer.copy(response[field]);
    }
    return response;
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
