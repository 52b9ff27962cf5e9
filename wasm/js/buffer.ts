// JavaScript's side of the buffer that carries all text and arrays (wasm/buffer.go).
import type { Exports, Lent } from "./go.js";
import { builtin } from "./node.js";

const NodeBuffer = builtin("node:buffer")?.Buffer;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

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

  /** Reads a row of dominoes from an offset in the buffer. */
  rowAt(offset: number, length: number): string {
    return this.copyRow({ address: this.address + offset, length });
  }

  /** A row is ASCII, which Node can turn into a string without decoding it. */
  copyRow(row: Lent): string {
    return NodeBuffer?.from(this.exports.mem.buffer, row.address, row.length).toString("latin1") ?? this.copyText(row);
  }

  copyText({ address, length }: Lent): string {
    return decoder.decode(this.bytes(address, length));
  }

  copyInt32s({ address, length }: Lent): Int32Array {
    return length ? new Int32Array(this.exports.mem.buffer, address, length).slice() : new Int32Array(0);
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
