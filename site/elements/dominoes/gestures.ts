// Turns pointer and keyboard events on the stage into pushes, panning and zooming.
import { clamp } from "../shared/dom.js";
import { BELOW_FLOOR, SMALLEST_TILE } from "./stage.js";
import type { Viewport } from "./viewport.js";

export interface Stage {
  view: Viewport;
  editable(): boolean;
  /** Gives a tile a mark, or without one, the next mark in turn. */
  push(index: number, mark?: string): void;
  changed(): void;
}

const DRAG_PIXELS = 8;
const MARK_KEYS: Record<string, string> = { l: "L", r: "R", ".": ".", backspace: ".", delete: "." };

export class Gestures {
  /** The tile that the keyboard acts on. */
  focus = 0;
  /** The tile to highlight, if any. */
  cursor: number | undefined;
  private drag: { x: number; slot: number; pushes: boolean; moved: boolean } | undefined;

  constructor(private readonly stage: Stage) {}

  private tileAt(x: number): number | undefined {
    const { view } = this.stage;
    const index = Math.floor(view.slotAt(x));
    return view.scale >= SMALLEST_TILE && this.stage.editable() && index >= 0 && index < view.length
      ? index
      : undefined;
  }

  private point(index: number | undefined): void {
    if (index === this.cursor) return;
    this.cursor = index;
    this.stage.changed();
  }

  readonly down = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const { view } = this.stage;
    const canvas = event.target as HTMLElement;
    canvas.setPointerCapture(event.pointerId);
    // Where there is somewhere to pan to, only a drag that starts on the tiles pushes.
    const onTiles =
      view.showsAll || Math.abs(canvas.clientHeight - BELOW_FLOOR - view.scale - event.offsetY) < view.scale;
    const pushes = onTiles && this.tileAt(event.offsetX) !== undefined;
    this.drag = { x: event.offsetX, slot: view.slotAt(event.offsetX), pushes, moved: false };
  };

  readonly move = ({ offsetX: x, pointerType }: PointerEvent): void => {
    const { drag, stage } = this;
    if (!drag) {
      if (pointerType === "mouse") this.point(this.tileAt(x));
    } else if (drag.moved || Math.abs(x - drag.x) >= DRAG_PIXELS) {
      if (!drag.pushes) stage.view.put(drag.slot, x);
      else if (!drag.moved) this.pushAt(Math.floor(drag.slot), x > drag.x ? "R" : "L");
      drag.moved = true;
      stage.changed();
    }
  };

  readonly up = ({ offsetX: x }: PointerEvent): void => {
    const clicked = this.drag && !this.drag.moved;
    this.drag = undefined;
    const index = this.tileAt(x);
    if (clicked && index !== undefined) this.pushAt(index);
    else if (clicked && this.stage.view.scale < SMALLEST_TILE) this.zoom(8, x);
  };

  readonly leave = (): void => {
    this.drag = undefined;
    this.point(undefined);
  };

  /** Ctrl with the wheel, which is also a trackpad's pinch, zooms. A plain wheel is left to scroll the page. */
  readonly wheel = {
    passive: false,
    handleEvent: (event: WheelEvent): void => {
      const { view } = this.stage;
      if (event.ctrlKey || event.metaKey) view.zoom(Math.exp(-clamp(event.deltaY, -40, 40) / 80), event.offsetX);
      else if (!view.showsAll && Math.abs(event.deltaX) > Math.abs(event.deltaY))
        view.put(view.slotAt(event.deltaX), 0);
      else return;
      event.preventDefault();
      this.stage.changed();
    },
  };

  readonly focused = (event: FocusEvent): void => {
    if ((event.target as Element).matches(":focus-visible")) this.moveTo(this.focus);
  };

  readonly key = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { view } = this.stage;
    const key = event.key.toLowerCase();
    const page = Math.ceil(view.width / view.scale / 2);
    const moves: Record<string, number> = {
      arrowleft: -1,
      arrowright: 1,
      pageup: -page,
      pagedown: page,
      home: -Infinity,
      end: Infinity,
    };
    if (event.shiftKey && (key === "arrowleft" || key === "arrowright"))
      this.pushAt(this.focus, key === "arrowleft" ? "L" : "R");
    else if (key in moves) this.moveTo(this.focus + moves[key]);
    else if (key in MARK_KEYS || key === " " || key === "enter") this.pushAt(this.focus, MARK_KEYS[key]);
    else if (key === "+" || key === "=" || key === "-")
      this.zoom(key === "-" ? 0.5 : 2, clamp(view.xOf(this.focus), 0, view.width));
    else return;
    event.preventDefault();
  };

  zoom(factor: number, x = this.stage.view.width / 2): void {
    this.stage.view.zoom(factor, x);
    this.stage.changed();
  }

  private moveTo(index: number): void {
    const { view } = this.stage;
    this.focus = clamp(index, 0, view.length - 1);
    const [from, to] = view.range();
    if (this.focus <= from || this.focus >= to - 1) view.put(this.focus, view.width / 2);
    this.point(this.focus);
  }

  private pushAt(index: number, mark?: string): void {
    if (!this.stage.editable() || index >= this.stage.view.length) return;
    this.focus = index;
    this.stage.push(index, mark);
  }
}
