// Draws the row at one moment: as tiles when they are large enough to see, else as a band.
import type { DominoesExplanation } from "../../../wasm/js/index.js";
import { grouped } from "../shared/dom.js";
import { colourOf, type Palette, type Surface } from "./canvas.js";
import { HEIGHT, leans, markAt, outline } from "./pose.js";
import { DEPTH, drawTiles, type Tile } from "./tiles.js";
import type { Viewport } from "./viewport.js";

export interface Scene {
  run: DominoesExplanation;
  view: Viewport;
  palette: Palette;
  time: number;
  step: number;
  /** The tile under the pointer or the keyboard's cursor. */
  cursor: number | undefined;
}

export const BELOW_FLOOR = 34;
const ABOVE_TILES = 34;
/** Below this many pixels a slot, tiles are too small to draw or to hit. */
export const SMALLEST_TILE = 7;
/** In a band, height tells the marks apart as well as colour. */
const BAND_HEIGHTS: Record<string, number> = { ".": 1, R: 0.36, L: 0.22 };

/** The largest slot, in pixels, whose tile fits a stage of this height. */
export const tallestSlot = (height: number): number => (height - BELOW_FLOOR - ABOVE_TILES) / (HEIGHT + DEPTH[1]);

export const isHeld = ({ result }: DominoesExplanation, i: number): boolean =>
  result[i] === "." && result[i - 1] === "R" && result[i + 1] === "L";

export function drawStage(surface: Surface, scene: Scene): void {
  const { pen, width, height } = surface;
  const { run, view, palette, cursor } = scene;
  const { scale } = view;
  const floor = height - BELOW_FLOOR;
  const table = Math.max(6, DEPTH[1] * scale * 1.7);
  pen.fillStyle = palette.line;
  pen.globalAlpha = 0.6;
  pen.fillRect(0, floor - table, width, table + 5);
  pen.globalAlpha = 1;
  pen.fillRect(0, floor + 5, width, 2);

  if (cursor !== undefined) {
    pen.fillStyle = palette.ink;
    pen.globalAlpha = 0.1;
    pen.beginPath();
    pen.roundRect(view.xOf(cursor), 6, Math.max(2, scale), height - 8, 8);
    pen.fill();
    pen.globalAlpha = 1;
  }
  if (scale < SMALLEST_TILE) drawFromAfar(pen, scene, floor);
  else drawRow(pen, scene, floor);
  if (run.start === "") {
    pen.font = `14px ${palette.font}`;
    pen.fillStyle = palette.muted;
    pen.fillText("no dominoes", width / 2, floor / 2);
  }
}

function drawRow(pen: CanvasRenderingContext2D, { run, view, palette, time, step }: Scene, floor: number): void {
  const { scale } = view;
  const [from, to] = view.range(3);
  const tiles = Array.from(leans(run, time, from, to), (lean, k): Tile => {
    const index = from + k;
    const middle = view.xOf(index + 0.5);
    const held = isHeld(run, index) && time >= run.fallsAt[index - 1];
    const falling = Math.abs(lean) > 0.04;
    return {
      index,
      lean,
      corners: outline(lean).map(([x, y]) => [middle + x * scale, floor - y * scale]),
      colour: held ? palette.gold : falling ? colourOf(palette, run.result[index]) : palette.tile,
      pips: falling ? palette.paper : "#25211c",
    };
  });
  drawTiles(pen, tiles, scale, floor, palette);
  if (scale < 11) return;

  const size = Math.min(15, scale * 0.85);
  const top = floor - (HEIGHT + DEPTH[1]) * scale - size;
  for (const { index, colour } of tiles) {
    const x = view.xOf(index + 0.5);
    const mark = markAt(run, index, step);
    pen.font = `${run.fallsAt[index] === 0 ? "bold " : ""}${size}px ${palette.font}`;
    pen.fillStyle = colourOf(palette, mark);
    pen.fillText(mark, x, floor + 21);
    const above = x + (DEPTH[0] * scale) / 2;
    if (run.fallsAt[index] === 0)
      arrow(pen, x, top, (mark === "R" ? 1 : -1) * Math.min(size * 0.7, scale * 0.4), colourOf(palette, mark));
    if (colour === palette.gold) {
      arrow(pen, above - size * 0.6, top, size * 0.45, palette.warm);
      arrow(pen, above + size * 0.6, top, -size * 0.45, palette.cool);
    }
  }
}

/** A band, combed so that it reads as a row of tiles, over a ruler. */
function drawFromAfar(pen: CanvasRenderingContext2D, scene: Scene, floor: number): void {
  const { view, palette } = scene;
  const height = Math.min(72, floor - 50);
  drawBand(pen, scene, view, floor, height);
  pen.fillStyle = palette.stage;
  for (let x = 0; x < view.width; x += 5) pen.fillRect(x, floor - height, 2, height);

  const least = 90 / view.scale;
  const power = 10 ** Math.floor(Math.log10(least));
  const stride = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const [from, to] = view.range();
  pen.font = `11px ${palette.font}`;
  pen.fillStyle = palette.muted;
  for (let index = (Math.floor(from / stride) + 1) * stride; index < to - stride / 3; index += stride) {
    pen.fillRect(view.xOf(index - 0.5), floor + 7, 1, 5);
    pen.fillText(grouped(index), view.xOf(index - 0.5), floor + 21);
  }
}

/** An arrow that reaches `half` to each side of x, and points right if that is positive. */
function arrow(pen: CanvasRenderingContext2D, x: number, y: number, half: number, colour: string): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(1.5, Math.abs(half) / 4.5), lineCap: "round" });
  pen.beginPath();
  for (const [dx, dy] of [
    [-1, 0],
    [0.4, 0.6],
    [0.4, -0.6],
  ]) {
    pen.moveTo(x + half, y);
    pen.lineTo(x + dx * half, y + dy * half);
  }
  pen.stroke();
}

/** One sample a pixel, so that a frame costs the same for any length. */
function drawBand(
  pen: CanvasRenderingContext2D,
  { run, palette, step }: Scene,
  view: Pick<Viewport, "width" | "slotAt">,
  floor: number,
  height: number,
): void {
  let [start, current] = [0, ""];
  for (let x = 0; x <= view.width + 1; x++) {
    const index = Math.floor(view.slotAt(x + 0.5));
    const mark = x > view.width || index < 0 || index >= run.start.length ? "" : markAt(run, index, step);
    if (mark === current) continue;
    const tall = height * BAND_HEIGHTS[current];
    pen.fillStyle = colourOf(palette, current);
    if (current) pen.fillRect(start, floor - tall, x - start, tall);
    [start, current] = [x, mark];
  }
}

/** The whole row, with a box around the part that the stage shows. */
export function drawOverview({ pen, width, height }: Surface, scene: Scene): void {
  const { view, palette } = scene;
  const slotsPerPixel = view.length / width;
  drawBand(pen, scene, { width, slotAt: (x) => x * slotsPerPixel }, height - 3, height - 6);
  const [from, to] = view.range();
  Object.assign(pen, { strokeStyle: palette.ink, lineWidth: 2 });
  pen.strokeRect(from / slotsPerPixel - 1, 1, Math.max(2, (to - from) / slotsPerPixel) + 2, height - 2);
}
