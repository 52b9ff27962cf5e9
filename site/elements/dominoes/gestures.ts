// Turns pointer and keyboard events on the stage into edits, panning and zooming.
import { clamp } from "../shared/dom.js";
import type { Point } from "./pose.js";
import { SMALLEST_TILE } from "./stage.js";
import type { Viewport } from "./viewport.js";

export interface Stage {
  view: Viewport;
  /** The index of the tile that is painted at a point, if any is. */
  tileAt(point: Point): number | undefined;
  /** Gives a tile a mark, or without one, the next mark in turn. An empty row gains a tile. */
  push(index: number, mark?: string): void;
  add(): void;
  remove(): void;
  nextPush(direction: 1 | -1): void;
  takes(): "edits" | "guesses" | "nothing";
  changed(): void;
}

const DRAG_PIXELS = 8;
const MARK_KEYS: Record<string, string> = { l: "L", r: "R", ".": "." };

const distance = ([ax, ay]: Point, [bx, by]: Point): number => Math.hypot(ax - bx, ay - by);

export class Gestures {
  /** Whether the reader has chosen a tile, which is then highlighted. */
  engaged = false;
  private chosen = 0;
  private hovered: number | undefined;
  private drag: { start: Point; slot: number; moved: boolean } | undefined;
  /** The last click. Tiles move when one is pushed, but that spot goes on meaning the same one. */
  private clicked: { point: Point; slot: number; index: number } | undefined;

  constructor(private readonly stage: Stage) {}

  /** The tile that keys and buttons act on. It is never out of sight: panning or zooming away chooses the middle one. */
  get focus(): number {
    const { view } = this.stage;
    const [from, to] = view.range();
    const index = Math.min(this.chosen, view.length - 1);
    return Math.max(0, from <= index && index < to ? index : (from + to) >> 1);
  }

  /** The tile that is lit, if any is. */
  get cursor(): number | undefined {
    return this.hovered ?? (this.engaged ? this.focus : undefined);
  }

  /** Chooses a tile, and pans to it if need be. */
  moveTo(index: number): void {
    const { view } = this.stage;
    this.chosen = Math.max(0, Math.min(index, view.length));
    this.engaged = true;
    this.hovered = undefined;
    const [from, to] = view.range();
    if (index <= from || index >= to - 1) view.put(this.chosen + 0.5, view.width / 2);
    this.stage.changed();
  }

  zoom(factor: number, x?: number): void {
    const { view } = this.stage;
    view.zoom(factor, x ?? (this.engaged ? view.xOf(this.focus + 0.5) : view.width / 2));
    this.stage.changed();
  }

  /** A leaning tile reaches over its neighbour's slot, so paint comes first, and the slot counts where there is none. */
  private indexAt(point: Point): number | undefined {
    const { view } = this.stage;
    if (view.scale < SMALLEST_TILE) return undefined;
    const { clicked } = this;
    if (clicked && clicked.slot === view.slotAt(clicked.point[0]) && distance(point, clicked.point) < DRAG_PIXELS)
      return Math.min(clicked.index, Math.max(0, view.length - 1));
    const slot = Math.floor(view.slotAt(point[0]));
    return this.stage.tileAt(point) ?? (slot >= 0 && slot < Math.max(1, view.length) ? slot : undefined);
  }

  private hover(index: number | undefined): void {
    if (index === this.hovered) return;
    this.hovered = index;
    this.stage.changed();
  }

  readonly down = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    (event.target as HTMLElement).setPointerCapture(event.pointerId);
    const { offsetX, offsetY, isPrimary } = event;
    // A second finger is a pinch, which is no edit.
    this.drag = isPrimary
      ? { start: [offsetX, offsetY], slot: this.stage.view.slotAt(offsetX), moved: false }
      : undefined;
  };

  /** A drag pans if there is anywhere to pan to. */
  readonly move = ({ offsetX: x, offsetY: y, pointerType }: PointerEvent): void => {
    const { drag, stage } = this;
    if (!drag) {
      if (pointerType === "mouse") this.hover(this.indexAt([x, y]));
    } else if (drag.moved || distance([x, y], drag.start) >= DRAG_PIXELS) {
      stage.view.put(drag.slot, x);
      drag.moved = true;
      this.hovered = undefined;
      stage.changed();
    }
  };

  /** Nothing is edited before this, which a scroll never comes to: the browser cancels the pointer. */
  readonly up = ({ offsetX, offsetY }: PointerEvent): void => {
    const { drag } = this;
    const { view } = this.stage;
    this.drag = undefined;
    if (!drag) return;
    const { start, slot, moved } = drag;
    const dx = offsetX - start[0];
    const dy = offsetY - start[1];
    const index = view.length ? this.indexAt(start) : 0;
    if (moved) {
      const isSideways = Math.abs(dx) >= Math.max(DRAG_PIXELS, 2 * Math.abs(dy));
      if (view.showsAll && isSideways) this.pushAt(index, dx > 0 ? "R" : "L");
    } else if (view.scale < SMALLEST_TILE) {
      this.zoom(8, start[0]);
      this.moveTo(clamp(Math.floor(slot), 0, view.length - 1));
    } else if (index !== undefined) {
      this.clicked = { point: start, slot, index };
      this.pushAt(index);
    }
  };

  readonly leave = (): void => {
    this.drag = undefined;
    this.hover(undefined);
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
      this.hovered = undefined;
      this.stage.changed();
    },
  };

  readonly focused = (event: FocusEvent): void => {
    if ((event.target as Element).matches(":focus-visible")) this.moveTo(this.cursor ?? this.focus);
  };

  readonly key = (event: KeyboardEvent): void => {
    const act = this.actionOf(event);
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    this.chosen = this.cursor ?? this.focus;
    this.engaged = true;
    act();
  };

  private actionOf(event: KeyboardEvent): (() => void) | undefined {
    const { stage, cursor: focus = this.focus } = this;
    const { view } = stage;
    const key = event.key.toLowerCase();
    const page = Math.ceil(view.width / view.scale / 2);
    const moves: Record<string, number> = {
      arrowleft: -1,
      arrowright: 1,
      // A row that is all in sight leaves these to the page, where they may turn a slide.
      ...(!view.showsAll && { pageup: -page, pagedown: page }),
      home: -Infinity,
      end: Infinity,
    };
    const takes = stage.takes();
    if (takes !== "nothing" && event.shiftKey && key.startsWith("arrow") && key in moves)
      return () => this.pushAt(focus, moves[key] < 0 ? "L" : "R");
    if (key in moves) return () => this.moveTo(clamp(focus + moves[key], 0, view.length - 1));
    if (takes !== "nothing" && (key in MARK_KEYS || key === " " || key === "enter"))
      return () => this.pushAt(focus, MARK_KEYS[key]);
    if (takes === "edits" && (key === "a" || key === "insert")) return () => stage.add();
    if (takes === "edits" && (key === "delete" || key === "backspace")) return () => stage.remove();
    if (key === "n" || key === "p") return () => stage.nextPush(key === "n" ? 1 : -1);
    if (key === "+" || key === "=" || key === "-") return () => this.zoom(key === "-" ? 0.5 : 2);
    return undefined;
  }

  private pushAt(index: number | undefined, mark?: string): void {
    if (index === undefined) return;
    this.chosen = index;
    this.engaged = true;
    this.stage.push(index, mark);
    this.stage.changed();
  }
}
