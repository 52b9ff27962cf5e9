// Draws a row whose tiles are too small to see. The work is by the pixel, so a frame costs the same for any length.
import { firstWithin } from "./fall.js";
import { colourOf, frame, type Pen } from "./pen.js";
import { markAt } from "./pose.js";
import type { Scene } from "./scene.js";
import type { Viewport } from "./viewport.js";

/** In a band, height tells the marks apart as well as colour. */
const HEIGHTS: Record<string, number> = { ".": 1, R: 0.36, L: 0.22 };

type Strip = Pick<Viewport, "width" | "slotAt">;

/** The domino that stands for a pixel: the one at its middle, unless that never falls and the pixel holds a push. */
export function sampleAt({ fall: { explanation, pushes } }: Scene, strip: Strip, x: number): number {
  const middle = Math.floor(strip.slotAt(x + 0.5));
  if (explanation.fallsAt[middle] >= 0) return middle;
  const from = strip.slotAt(x) - 0.5;
  const to = strip.slotAt(x + 1) - 0.5;
  return firstWithin(pushes.R, from, to) ?? firstWithin(pushes.L, from, to) ?? middle;
}

export function drawBand(pen: Pen, scene: Scene, strip: Strip, floor: number, height: number): void {
  const run = scene.fall.explanation;
  let start = 0;
  let current = "";
  for (let x = 0; x <= strip.width + 1; x++) {
    const index = sampleAt(scene, strip, x);
    const mark = x > strip.width || index < 0 || index >= run.start.length ? "" : markAt(run, index, scene.step);
    if (mark === current) continue;
    const tall = height * HEIGHTS[current];
    if (current) pen.rect(start, floor - tall, x - start, tall, colourOf(scene.palette, current));
    start = x;
    current = mark;
  }
}

/** Flags every stretch of a few pixels that holds a push, R above L, so that none is too small to see. */
export function drawFlags(pen: Pen, { fall, palette }: Scene, strip: Strip, top: number, height: number): void {
  const WIDTH = 3;
  for (const [lane, mark] of (["R", "L"] as const).entries()) {
    for (let x = 0, start = -1; x < strip.width + WIDTH; x += WIDTH) {
      const pushed =
        x < strip.width &&
        firstWithin(fall.pushes[mark], strip.slotAt(x) - 0.5, strip.slotAt(x + WIDTH) - 0.5) !== undefined;
      if (!pushed && start >= 0) pen.rect(start, top + lane * height, x - start, height, colourOf(palette, mark));
      if (!pushed || start < 0) start = pushed ? x : -1;
    }
  }
}

/** The whole row, with a box around the part that the stage shows. */
export function drawOverview(pen: Pen, scene: Scene): void {
  const { width, height } = pen;
  const { view, palette } = scene;
  const slotsPerPixel = view.length / width;
  const strip = { width, slotAt: (x: number) => x * slotsPerPixel };
  pen.rect(0, 0, width + 1, height + 1, palette.paper);
  drawFlags(pen, scene, strip, 3, 4);
  drawBand(pen, scene, strip, height - 3, height - 16);
  const [from, to] = view.range();
  pen.path(frame(from / slotsPerPixel - 1, 1, Math.max(2, (to - from) / slotsPerPixel) + 2, height - 2), {
    stroke: palette.ink,
    lineWidth: 2,
  });
}
