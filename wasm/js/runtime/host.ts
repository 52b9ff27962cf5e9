// What Topple takes from its host. Servers and test runners lack some of a browser's globals.
import { builtin } from "./node.js";

export const Encoder = globalThis.TextEncoder ?? builtin("node:util")?.TextEncoder;
const HostDecoder = globalThis.TextDecoder ?? builtin("node:util")?.TextDecoder;

/** Safari 16 to 18.4 throws once one decoder has handled 2 GiB, so each is replaced well before. */
const MOST_DECODED = 2 ** 30;

/** Decodes UTF-8, and keeps a byte-order mark. */
export class Decoder {
  private decoder: TextDecoder | undefined;
  private decoded = 0;

  decode(bytes: ArrayBufferView): string {
    this.decoded += bytes.byteLength;
    if (!this.decoder || this.decoded > MOST_DECODED) {
      this.decoder = new HostDecoder("utf-8", { ignoreBOM: true });
      this.decoded = bytes.byteLength;
    }
    return this.decoder.decode(bytes);
  }
}

/** Go only seeds its hash tables with this, and some hosts forbid the real one while a module loads. */
export const weakCrypto = {
  getRandomValues(bytes: Uint8Array): void {
    for (let i = 0; i < bytes.length; i++) bytes[i] = Math.random() * 256;
  },
};

const timer = globalThis.performance ?? Date;
let lastTime = 0;

/** A clock that always moves. Go dies on a time of zero, at which workerd's stands while a module loads. */
export const clock = {
  now(): number {
    lastTime = Math.max(timer.now(), lastTime + 0.001);
    return lastTime;
  },
};
