// The space-time diagram: position across, in line with the stage, and seconds down.
import { sampleAt } from "./band.js";
import { isHeld } from "./fall.js";
import { colourOf, frame, type Pen } from "./pen.js";
import { markAt } from "./pose.js";
import type { Scene } from "./scene.js";

const PADDING = 8;

const rowHeight = (height: number, seconds: number): number => (height - 2 * PADDING) / (seconds + 1);

/** How many seconds there is room for. The true number would hint at a concealed answer. */
const secondsOf = ({ fall, step, concealed }: Scene): number => (concealed ? Math.max(step + 1, 5) : fall.last);

export const secondAt = (y: number, height: number, scene: Scene): number =>
  Math.floor((y - PADDING) / rowHeight(height, secondsOf(scene)));

export function drawDiagram(pen: Pen, scene: Scene): void {
  const { width, height } = pen;
  const { fall, view, palette, step, concealed } = scene;
  const run = fall.explanation;
  pen.rect(0, 0, width + 1, height + 1, palette.paper);
  if (run.start === "") return;
  const seconds = secondsOf(scene);
  const row = rowHeight(height, seconds);
  const yOf = (second: number): number => PADDING + second * row;
  const bottom = height - PADDING;
  const [from, to] = view.range();
  const left = Math.max(0, view.xOf(0));
  const right = Math.min(width, view.xOf(view.length));
  const gap = view.scale >= 8 ? 2 : 0;

  pen.rect(left, PADDING, right - left, bottom - PADDING, palette.stage);
  // A column to a tile, or one sample a pixel where tiles are narrower than that.
  const column = (index: number, x: number, columnWidth: number): void => {
    const held = gap > 0 && !concealed && isHeld(run, index);
    const second = run.fallsAt[held ? index - 1 : index];
    if (second >= 0 && (!concealed || second <= step))
      pen.rect(
        x,
        yOf(second),
        columnWidth,
        bottom - yOf(second),
        held ? palette.gold : colourOf(palette, run.result[index]),
      );
  };
  const edgeOf = (index: number): number => Math.round(view.xOf(index));
  if (view.scale >= 2) for (let i = from; i < to; i++) column(i, edgeOf(i), edgeOf(i + 1) - edgeOf(i));
  else for (let x = Math.floor(left); x < right; x++) column(sampleAt(scene, view, x), x, 1);

  for (let i = from; gap && i <= to; i++) pen.rect(edgeOf(i) - 1, 0, gap, height, palette.paper);
  for (let second = 1; row >= 6 && second <= seconds; second++)
    pen.rect(0, Math.round(yOf(second)) - 1, width, row < 12 ? 1 : 2, palette.paper);

  for (let second = 0; row >= 11 && second <= (concealed ? step : seconds); second++) {
    const y = yOf(second + 0.5) + 0.5;
    for (let i = from; view.scale >= 11 && i < to; i++) {
      if (markAt(run, i, second) !== ".") pen.text(run.result[i], view.xOf(i + 0.5), y, 11, palette.paper);
    }
    if (left >= 24) pen.text(`${second}s`, left - 14, y, 11, palette.muted);
  }

  // Veil the seconds to come, and frame the one on show.
  pen.rect(left, yOf(step + 1), right - left + 1, height - yOf(step + 1), palette.paper, concealed ? 1 : 0.62);
  pen.path(frame(left - 1, yOf(step), right - left + 2, Math.max(row, 1)), {
    stroke: palette.ink,
    lineWidth: row < 4 ? 1 : 2,
  });
}
