// "topple-wasm" for Node. It carries the wasm, so it works wherever a bundler or a test runner puts it.
import { setDefaultSource } from "./runtime/loader.js";
import { builtin } from "./runtime/node.js";

/** topple.wasm, as brotli and then base64. The build supplies it. */
declare const PACKED_WASM: string;

function unpack(): Uint8Array<ArrayBuffer> {
  const zlib = builtin("node:zlib");
  const buffer = builtin("node:buffer");
  if (!zlib || !buffer) throw new Error("this entry needs Node 20.19, 22.3 or later; elsewhere, import the package");
  return zlib.brotliDecompressSync(buffer.Buffer.from(PACKED_WASM, "base64"));
}
setDefaultSource({ later: unpack, now: unpack });

export * from "./index.js";
