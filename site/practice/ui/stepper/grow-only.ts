/** Lets some boxes grow but not shrink, so that what lies below them does not jump at each step. */
export class GrowOnly {
  /** It hears of a height once the browser has laid the page out, where asking for one would force that. */
  private readonly observer =
    globalThis.ResizeObserver &&
    new ResizeObserver((entries) => {
      for (const { target, borderBoxSize } of entries)
        (target as HTMLElement).style.minHeight = `${borderBoxSize[0].blockSize}px`;
    });

  /** Starts again, from the heights that these now need. */
  reset(boxes: Iterable<HTMLElement>): void {
    this.observer?.disconnect();
    for (const box of boxes) {
      box.style.minHeight = "";
      this.observer?.observe(box);
    }
  }
}
