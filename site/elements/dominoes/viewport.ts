import { clamp } from "../shared/dom.js";

/** Room at each end for a tile that falls flat, in slots. */
const MARGIN = 1.8;
const LARGEST_SLOT = 76;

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

  get canZoomIn(): boolean {
    return this.scale < this.largest;
  }

  /** Keeps the reader's place, unless the whole row was on show or it is another row altogether. */
  resize(width: number, tallestSlot: number, length: number): void {
    const refit = this.showsAll || Math.abs(length - this.length) > 1;
    [this.width, this.largest, this.length] = [width, Math.min(LARGEST_SLOT, tallestSlot), length];
    this.zoom(refit ? 0 : 1, 0);
  }

  /** Zooms around a pixel. */
  zoom(factor: number, x: number): void {
    const anchor = this.slotAt(x);
    this.scale = clamp(this.scale * factor, this.smallest, this.largest);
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
