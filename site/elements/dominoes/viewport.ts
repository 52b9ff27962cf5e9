import { clamp } from "../shared/dom.js";
import type { View } from "../shared/run.js";

/** Room at each end for a tile that falls flat, in slots. */
const MARGIN = 1.8;
const LARGEST_SLOT = 76;
/** A row fits if each tile can have this many pixels. */
const FITTING_SLOT = 16;

/** Which part of a row is on show. Tile i has the slot from i to i + 1. */
export class Viewport {
  width = 1;
  length = 0;
  /** Pixels to a slot. */
  scale = 1;
  /** The slot position at the left edge. */
  private left = 0;
  private largest = LARGEST_SLOT;

  private get smallest(): number {
    return Math.min(this.largest, this.width / (this.length + 2 * MARGIN));
  }

  get showsAll(): boolean {
    return this.scale <= this.smallest;
  }

  get fits(): boolean {
    return this.showsAll && this.scale >= FITTING_SLOT;
  }

  /** The tiles on show, unless that is all of them. */
  get part(): View | undefined {
    const first = Math.round(this.left);
    const last = Math.round(this.slotAt(this.width)) - 1;
    return this.showsAll ? undefined : [Math.max(0, first), Math.min(this.length - 1, last)];
  }

  /** Zooms and pans to some tiles, or to all. The ends of the row keep their margins. */
  show([first, last]: View = [0, Infinity]): void {
    const from = first ? first : -MARGIN;
    const to = last < this.length - 1 ? last + 1 : this.length + MARGIN;
    this.zoom(to > from ? this.width / (to - from) / this.scale : 0, 0);
    this.put((from + to) / 2, this.width / 2);
  }

  get canZoomIn(): boolean {
    return this.scale < this.largest;
  }

  /** Keeps the reader's place, unless the whole row was on show or it is another row altogether. */
  resize(width: number, tallestSlot: number, length: number): void {
    const refit = this.showsAll || Math.abs(length - this.length) > 1;
    this.width = width;
    this.largest = Math.min(LARGEST_SLOT, tallestSlot);
    this.length = length;
    this.zoom(refit ? 0 : 1, 0);
  }

  /** Zooms around a pixel. */
  zoom(factor: number, x: number): void {
    const anchor = this.slotAt(x);
    const scale = this.scale * factor;
    // Rounding must not leave it a hair short of the whole row.
    this.scale = scale < this.smallest * 1.001 ? this.smallest : Math.min(scale, this.largest);
    this.put(anchor, x);
  }

  /** Pans, as far as it can, to have a slot position at a pixel. */
  put(slot: number, x: number): void {
    const spare = this.length + 2 * MARGIN - this.width / this.scale;
    this.left = spare <= 0 ? spare / 2 - MARGIN : clamp(slot - x / this.scale, -MARGIN, spare - MARGIN);
  }

  xOf(slot: number): number {
    return (slot - this.left) * this.scale;
  }

  slotAt(x: number): number {
    return this.left + x / this.scale;
  }

  /** The tiles that can be seen, with a few more on each side that may lean into view. */
  range(extra = 0): [from: number, to: number] {
    return [
      clamp(Math.floor(this.left) - extra, 0, this.length),
      clamp(Math.ceil(this.slotAt(this.width)) + extra, 0, this.length),
    ];
  }
}
