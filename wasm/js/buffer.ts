// JavaScript's side of the buffer that carries all text and arrays (wasm/buffer.go).
import { type Exports, FAILED, type Lent } from "./go.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Room for the counts and values of the largest set of coins. */
const MIN_SIZE = 4096;

export class SharedBuffer {
  private address = 0;
  private size = 0;
  private view = new Float64Array(0);
  private readonly maxText: number;

  constructor(private readonly exports: Exports) {
    this.maxText = exports.maxText();
    this.reserve(MIN_SIZE);
  }

  /** The buffer as numbers. Growing Go's memory empties every view of it, so fetch this after a call. */
  get numbers(): Float64Array {
    if (this.view.length === 0) this.view = new Float64Array(this.exports.mem.buffer, this.address, this.size >>> 3);
    return this.view;
  }

  putNumbers(values: readonly number[]): number {
    this.reserve(values.length * 8);
    this.numbers.set(values);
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

  /** Reads text from an offset in the buffer. */
  textAt(offset: number, length: number): string {
    return this.copyText({ address: this.address + offset, length });
  }

  copyText({ address, length }: Lent): string {
    return decoder.decode(this.bytes(address, length));
  }

  copyInt32s({ address, length }: Lent): Int32Array {
    return length ? new Int32Array(this.exports.mem.buffer, address, length).slice() : new Int32Array(0);
  }

  private bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.exports.mem.buffer, address, length);
  }

  private reserve(size: number): void {
    if (size <= this.size) return;
    this.address = this.exports.reserve(size);
    if (this.address === FAILED) throw new Error(`no room for ${size} bytes`);
    this.size = size;
    this.view = new Float64Array(0);
  }
}
