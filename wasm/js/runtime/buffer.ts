// JavaScript's side of the buffer that carries all text and arrays (wasm/buffer.go).

import { Decoder, Encoder } from "./host.js";
import { builtin } from "./node.js";
import type { Attachment, Exports } from "./protocol.js";

const NodeBuffer = builtin("node:buffer")?.Buffer;
const encoder = new Encoder();
const decoder = new Decoder();

/** Room for the counts and values of the largest set of coins. */
const MIN_SIZE = 4096;
const FAR = 2 ** 62;

export class SharedBuffer {
  private address = 0;
  private size = 0;
  private readonly maxText: number;

  constructor(private readonly exports: Exports) {
    this.maxText = exports.maxText();
    this.reserve(MIN_SIZE);
  }

  copyNumbers(count: number): number[] {
    const view = this.numbers(count);
    const values: number[] = [];
    for (let i = 0; i < count; i++) values.push(Number(view[i]));
    return values;
  }

  /** Writes whole numbers, and returns their count. One too large for an int64 stays too large for Go. */
  putNumbers(values: readonly number[]): number {
    this.reserve(values.length * 8);
    this.numbers(values.length).set(values.map((value) => BigInt(Math.max(-FAR, Math.min(FAR, value)))));
    return values.length;
  }

  /** Writes text as UTF-8, with room for `copies` of it in all, and returns its size. */
  putText(text: string, copies = 1): number {
    // Go refuses anything past its limit, so the rest need not cross.
    if (text.length > this.maxText) text = text.slice(0, this.maxText + 1);
    this.reserve(text.length * copies);
    const { read, written } = encoder.encodeInto(text, this.bytes(this.address, text.length));
    if (read === text.length) return written;

    const encoded = encoder.encode(text).subarray(0, this.maxText + 1);
    this.reserve(encoded.length * copies);
    this.bytes(this.address, encoded.length).set(encoded);
    return encoded.length;
  }

  /** Reads ASCII text from an offset in the buffer. */
  asciiAt(offset: number, length: number): string {
    return this.ascii(this.address + offset, length);
  }

  copy({ attachment: kind, address, length }: Attachment): unknown {
    if (kind === "ascii") return this.ascii(address, length);
    if (kind === "json") return JSON.parse(decoder.decode(this.bytes(address, length)));
    if (kind === "lines") return length ? decoder.decode(this.bytes(address, length)).split("\n") : [];
    return length ? new Int32Array(this.exports.mem.buffer, address, length).slice() : new Int32Array(0);
  }

  /** Node can turn ASCII into a string without decoding it. */
  private ascii(address: number, length: number): string {
    const text = NodeBuffer?.from(this.exports.mem.buffer, address, length).toString("latin1");
    return text ?? decoder.decode(this.bytes(address, length));
  }

  // Growing Go's memory empties every view of it, so none is kept.

  private numbers(length: number): BigInt64Array {
    return new BigInt64Array(this.exports.mem.buffer, this.address, length);
  }

  private bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.exports.mem.buffer, address, length);
  }

  private reserve(size: number): void {
    if (size <= this.size) return;
    this.address = this.exports.reserve(size);
    this.size = size;
  }
}
