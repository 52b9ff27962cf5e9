// Every call into Go passes through cross(), which owns the live instance.
import { messageOf } from "./describe.js";
import { ToppleError } from "./error.js";
import { FAILED, type Failed } from "./go.js";
import { Instance } from "./instance.js";
import { compile, compileNow, loadFailure } from "./source.js";
import type { InitOptions, WasmSource } from "./types.js";

let defaultSource: () => WasmSource | Promise<WasmSource> = () => "topple.wasm";
let compiled: WebAssembly.Module | undefined;
let loading: Promise<void> | undefined;
let live: Instance | undefined;
let fileOnDisk: URL | undefined;

/** Tells init() where to look by default. Each entry point knows that in its own way. */
export function setDefaultSource(source: URL | (() => WasmSource | Promise<WasmSource>)): void {
  defaultSource = source instanceof URL ? () => source : source;
  fileOnDisk = source instanceof URL ? source : undefined;
}

/** Loads the wasm. All callers share one load, and a failed load can be tried again. */
export function init(options?: InitOptions): Promise<void> {
  if (compiled) return Promise.resolve();
  loading ??= load(options).finally(() => {
    loading = undefined;
  });
  return loading;
}

async function load(options: InitOptions | undefined): Promise<void> {
  // A bare URL in place of the options has only one meaning.
  const bare = typeof options === "string" || options instanceof URL;
  let source: WasmSource | undefined;
  try {
    source = await ((bare ? options : options?.wasm) ?? defaultSource());
    const module = await compile(source);
    const instance = new Instance();
    const wasm = await WebAssembly.instantiate(module, instance.imports);
    if (!compiled) [live, compiled] = [instance.start(wasm), module];
  } catch (cause) {
    throw loadFailure(source, cause);
  }
}

/** Starts an instance at once: a fresh one after a crash, or the first where the wasm is on disk. */
function revive(): Instance {
  let module = compiled;
  try {
    module ??= fileOnDisk && compileNow(fileOnDisk);
    if (module) {
      const instance = new Instance();
      live = instance.start(new WebAssembly.Instance(module, instance.imports));
      compiled = module;
      return live;
    }
  } catch (cause) {
    throw compiled ? crash(cause) : loadFailure(fileOnDisk, cause);
  }
  throw new ToppleError("not_ready", "Topple has not loaded yet; call `await init()` first.");
}

/**
 * Runs `work`, which may only move values that were already read and checked: a
 * caller's getter could call Topple again and overwrite the buffer.
 *
 * It takes the arguments separately so that hot paths need no closure.
 */
export function cross<A, B, R>(work: (go: Instance, a: A, b: B) => R | Failed, a?: A, b?: B): R {
  const go = live && !live.dead ? live : revive();
  let refusal: ReturnType<Instance["explanations"]["takeFailure"]>;
  try {
    const result = work(go, a as A, b as B);
    if (result !== FAILED) return result;
    refusal = go.explanations.takeFailure();
  } catch (cause) {
    // Any exception leaves Go's runtime half-way through something. The flag comes
    // first because, after a stack overflow, there may be no room for a call.
    go.dead = true;
    if (live === go) live = undefined;
    go.stop();
    throw crash(cause);
  }
  throw new ToppleError(refusal.code, refusal.message, refusal);
}

/** Keeps only the cause's message, because its stack would keep the dead instance's memory alive. */
function crash(cause: unknown): ToppleError {
  return new ToppleError("crashed", `The Go instance stopped (${messageOf(cause)}); the next call gets a fresh one.`);
}
