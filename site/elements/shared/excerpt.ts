// A textarea takes seconds to lay out a very long text, so it is given an excerpt of it.
// All positions here are in the whole text. The selection is kept here while the excerpt is somewhere else.

import { clamp } from "./dom.js";

/** Up to this length the textarea holds the whole text, and the browser does everything. */
export const LONGEST_WHOLE = 120_000;
const HALF = 6000;
/** The excerpt moves when the caret comes this near to one of its ends. */
const EDGE = 2000;

export type Range = [start: number, end: number];
/** A selection, with the end that stays and the end that moves. */
export type Selected = [anchor: number, focus: number];

export class Excerpt {
  text = "";
  from = 0;
  to = 0;
  /** The selection that was last set, and as much of it as the textarea could be given. */
  private kept: Selected = [0, 0];
  private given: Selected = [0, 0];

  constructor(private readonly area: HTMLTextAreaElement) {}

  get isPartial(): boolean {
    return this.to - this.from < this.text.length;
  }

  get selected(): Selected {
    const { selectionStart: start, selectionEnd: end, selectionDirection } = this.area;
    const { from, to, kept, given } = this;
    const [anchor, focus] = selectionDirection === "backward" ? [from + end, from + start] : [from + start, from + end];
    if (anchor === given[0] && focus === given[1]) return kept;
    if (start === 0 && from + end === to) return [0, this.text.length]; // Select all, from a menu
    return [anchor === given[0] && anchor !== focus ? kept[0] : anchor, focus];
  }

  get selection(): Range {
    const { selected } = this;
    return [Math.min(...selected), Math.max(...selected)];
  }

  holds([start, end]: Range): boolean {
    return this.from <= start && end <= this.to;
  }

  /** Shows the part of a text that is around a place. */
  show(text: string, selected: Selected, place: number): void {
    const whole = text.length <= LONGEST_WHOLE;
    // A cut must not split a surrogate pair.
    const cut = (at: number): number => (/[\udc00-\udfff]/.test(text[at] ?? "") ? at + 1 : at);
    const from = whole ? 0 : cut(clamp(place - HALF, 0, text.length - 2 * HALF));
    const to = whole ? text.length : cut(Math.min(text.length, from + 2 * HALF));
    const [anchor, focus] = selected.map((end) => clamp(end, from, to));
    Object.assign(this, { text, from, to, kept: selected, given: [anchor, focus] });
    this.area.value = text.slice(from, to);
    this.area.setSelectionRange(
      Math.min(anchor, focus) - from,
      Math.max(anchor, focus) - from,
      focus < anchor ? "backward" : "forward",
    );
  }

  /** Takes what the browser made of the excerpt. */
  absorb(): void {
    const { value } = this.area;
    this.text = this.text.slice(0, this.from) + value + this.text.slice(this.to);
    this.to = this.from + value.length;
    this.given = [-1, -1];
  }

  /** Whether the excerpt should move to have a place well inside it. */
  isAtEdge(place: number): boolean {
    const { from, to, text } = this;
    return (from > 0 && place < from + EDGE) || (to < text.length && place > to - EDGE) || to - from > LONGEST_WHOLE;
  }
}

/** Where two texts stop differing, in the second. That is where an undone edit leaves the caret. */
export function endOfChange(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < most && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  while (
    tail < most - head &&
    before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail)
  )
    tail++;
  return after.length - tail;
}
