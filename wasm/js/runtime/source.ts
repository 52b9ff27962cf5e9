// From whatever init() was given to a compiled module of this build, or an error that says why not.
import { messageOf } from "./describe.js";
import { mismatch, ToppleError } from "./error.js";
import { Decoder } from "./host.js";
import { builtin } from "./node.js";
import { isA } from "./realm.js";

/** The build supplies the name that it wrote into topple.wasm, and that file's size. */
declare const WASM_BUILD: string;
declare const WASM_SIZE: number;

/** A download fails after this many milliseconds without a byte. */
const PATIENCE = 30_000;

export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

export interface Download {
  /** Is given how much has come, from 0 to 1. */
  onProgress(fraction: number): void;
  /** Ends the download. */
  controller: AbortController;
  /** Passes over the browser's cache. */
  fresh: boolean;
}

class OtherBuild extends Error {}

const isAddress = (source: unknown): source is string | URL => typeof source === "string" || isA(source, "URL");

/** The address that a source came from, if it has one. */
export function addressOf(source: unknown): string {
  if (isAddress(source)) return String(source);
  return isA<Response>(source, "Response") ? source.url : "";
}

/** Compiles a source at once, if it is bytes or a file that can be read, as in Node. */
export function compileNow(source: unknown): WebAssembly.Module | undefined {
  if (ArrayBuffer.isView(source)) return ofThisBuild(new WebAssembly.Module(checked(source)));
  const [fs, text] = [builtin("node:fs"), addressOf(source)];
  const isPath = !/^[a-z][a-z+.-]+:/i.test(text) && typeof location === "undefined";
  if (!fs || !isAddress(source) || !(isPath || text.startsWith("file:"))) return undefined;
  return compileNow(fs.readFileSync(isPath ? text : (builtin("node:url")?.fileURLToPath(text) as string)));
}

export async function compile(source: WasmSource, download: Download): Promise<WebAssembly.Module> {
  try {
    return ofThisBuild(await compileAny(source, download));
  } catch (error) {
    // A cache may hold an old file beside a new script.
    const address = addressOf(source);
    if (!(error instanceof OtherBuild) || download.fresh || !address) throw error;
    return compile(address, { ...download, fresh: true });
  }
}

async function compileAny(source: WasmSource, download: Download): Promise<WebAssembly.Module> {
  if (isA<WebAssembly.Module>(source as unknown, "WebAssembly.Module")) return source;
  if (isAddress(source)) return compileNow(source) ?? fetched(source, download);
  if (ArrayBuffer.isView(source)) return WebAssembly.compile(checked(source));
  if (isA<ArrayBuffer>(source, "ArrayBuffer")) return compileAny(new Uint8Array(source), download);
  if (isA<Response>(source, "Response")) return fetched(source, download);
  throw mismatch("wasm", source, "a URL, a Response, bytes or a WebAssembly.Module");
}

async function fetched(source: string | URL | Response, download: Download): Promise<WebAssembly.Module> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let onProgress: Download["onProgress"] = () => {};
  const stalled = new Promise<never>((_, reject) => {
    onProgress = (fraction) => {
      download.onProgress(fraction);
      clearTimeout(timer);
      if (fraction < 1) timer = setTimeout(reject, PATIENCE, new Error(`nothing came for ${PATIENCE / 1000} seconds`));
    };
  });
  const receive = async (): Promise<WebAssembly.Module> => {
    const response = isAddress(source) ? await request(source, download) : source;
    if (!response.ok) throw new Error(`the server answered with status ${response.status}`);
    watch(response.clone(), (fraction) => onProgress(fraction)).catch(() => {}); // the original fails too
    // Streaming needs this exact type. Without it, the bytes decide.
    if (response.headers.get("content-type") === "application/wasm") return WebAssembly.compileStreaming(response);
    return compileAny(await response.arrayBuffer(), download);
  };
  try {
    onProgress(0);
    return await Promise.race([stalled, receive()]);
  } finally {
    clearTimeout(timer);
    onProgress = () => {};
  }
}

/** Counts the bytes after any decompression, which the length in the headers does not. */
async function watch(response: Response, onProgress: Download["onProgress"]): Promise<void> {
  const reader = response.body?.getReader();
  for (let size = 0, chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    size += chunk.value.length;
    onProgress(Math.min(1, size / WASM_SIZE));
  }
}

async function request(url: string | URL, { controller, fresh }: Download): Promise<Response> {
  try {
    return await fetch(url, { signal: controller.signal, ...(fresh && { cache: "reload" }) });
  } catch (cause) {
    if (String(url).startsWith("file:")) throw new Error("a page opened from disk needs topple.inline.js beside it");
    throw new Error("the request failed; check the connection", {
      cause: `${messageOf(cause)}; CORS and the page's connect-src must allow the request`,
    });
  }
}

function checked({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(buffer as ArrayBuffer, byteOffset, byteLength);
  const start = new Decoder().decode(bytes.subarray(0, 64));
  if (start.startsWith("\0asm")) return bytes;
  throw new Error(
    start.trimStart().startsWith("<")
      ? "it is an HTML page, not WebAssembly, so the file is probably missing at that address"
      : "it is not WebAssembly",
  );
}

function ofThisBuild(module: WebAssembly.Module): WebAssembly.Module {
  if (WebAssembly.Module.customSections(module, WASM_BUILD).length) return module;
  throw new OtherBuild("it is not this version's topple.wasm; copy the script and the wasm from one build");
}

export function loadFailure(source: unknown, cause: unknown): ToppleError {
  if (cause instanceof ToppleError) return cause;
  let why = messageOf(cause).replace(/\.$/, "");
  if (/Content.Security.Policy|\bCSP\b|unsafe-eval/i.test(why)) {
    why = "the page's Content Security Policy forbids WebAssembly; add 'wasm-unsafe-eval' to its script-src";
  } else if (/disallowed by embedder|Invalid URL/i.test(why)) {
    why += "; import topple-wasm/dist/topple.wasm as a module, and pass it as init({ wasm })";
  }
  const brief = `Topple could not load ${addressOf(source).slice(0, 300) || "its wasm"}: ${why}.`;
  const detail = (cause as Error | undefined)?.cause;
  return new ToppleError("load_failed", typeof detail === "string" ? `${brief} (${detail}.)` : brief, { brief });
}
