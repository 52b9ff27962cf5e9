// A pack is the gzip of one line of JSON, with each file's size, and then the files.
// The build compresses it, because many hosts compress only the kinds of file that they know.
import type { Files } from "../engines/engine.js";

export async function unpack(pack: Blob): Promise<Files> {
  const whole = await new Response(pack.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  let at = new Uint8Array(whole).indexOf(10) + 1;
  const sizes: Record<string, number> = JSON.parse(new TextDecoder().decode(whole.slice(0, at)));
  const files: Files = {};
  for (const [name, size] of Object.entries(sizes)) {
    files[name] = whole.slice(at, at + size);
    at += size;
  }
  return files;
}
