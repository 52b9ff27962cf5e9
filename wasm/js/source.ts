// From whatever init() was given to a compiled module, or an error that says why not.
import { messageOf } from "./describe.js";
import { mismatch, ToppleError } from "./error.js";
import { builtin } from "./node.js";
import type { WasmSource } from "./types.js";

/** Compiles a file at once where there is a file system, as in Node. */
export function compileNow(source: string | URL): WebAssembly.Module | undefined {
  const fs = builtin("node:fs");
  const text = String(source);
  const isPath = !/^[a-z][a-z+.-]+:/i.test(text) && typeof location === "undefined";
  if (!fs || !(isPath || text.startsWith("file:"))) return undefined;
  return new WebAssembly.Module(checked(fs.readFileSync(isPath ? text : new URL(text))));
}

export async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === "string" || source instanceof URL) return compileNow(source) ?? compile(await request(source));
  if (ArrayBuffer.isView(source)) {
    return WebAssembly.compile(
      checked(new Uint8Array(source.buffer as ArrayBuffer, source.byteOffset, source.byteLength)),
    );
  }
  if (source instanceof ArrayBuffer) return compile(new Uint8Array(source));
  // Last, because in Node the first use of Response loads all of fetch.
  if (source instanceof Response) {
    if (!source.ok) throw new Error(`the server answered with status ${source.status}`);
    // Streaming needs this exact type. Without it, the bytes decide.
    if (source.headers.get("content-type") === "application/wasm") return WebAssembly.compileStreaming(source);
    return compile(await source.arrayBuffer());
  }
  throw mismatch("wasm", source, "a URL, a Response, bytes or a WebAssembly.Module");
}

async function request(url: string | URL): Promise<Response> {
  try {
    return await fetch(url);
  } catch (cause) {
    const advice = String(url).startsWith("file:")
      ? "a page opened from disk needs topple.inline.js"
      : "check the connection, and that CORS and the page's connect-src allow the request";
    throw new Error(`${messageOf(cause)}; ${advice}`);
  }
}

function checked(bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const start = new TextDecoder().decode(bytes.subarray(0, 64));
  if (start.startsWith("\0asm")) return bytes;
  throw new Error(
    start.trimStart().startsWith("<")
      ? "it is an HTML page, not WebAssembly, so the file is probably missing at that address"
      : "it is not WebAssembly",
  );
}

export function loadFailure(source: WasmSource | undefined, cause: unknown): ToppleError {
  if (cause instanceof ToppleError) return cause;
  let from = "";
  if (source instanceof Response) from = source.url;
  else if (typeof source === "string" || source instanceof URL) from = String(source).slice(0, 300);
  let why = messageOf(cause).replace(/\.$/, "");
  if (/Content.Security.Policy|\bCSP\b|unsafe-eval|disallowed by embedder/i.test(why)) {
    why = "the page's Content Security Policy forbids WebAssembly; add 'wasm-unsafe-eval' to its script-src";
  }
  return new ToppleError("load_failed", `Topple could not load ${from || "its wasm"}: ${why}.`);
}
