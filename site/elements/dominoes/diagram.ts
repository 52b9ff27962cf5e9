// The space-time diagram: position across, in line with the stage, and seconds down.
import { colourOf, type Surface } from "./canvas.js";
import { markAt } from "./pose.js";
import { isHeld, type Scene } from "./stage.js";

const PADDING = 8;

const rowHeight = (height: number, seconds: number): number => (height - 2 * PADDING) / (seconds + 1);

export const secondAt = (y: number, height: number, seconds: number): number =>
  Math.floor((y - PADDING) / rowHeight(height, seconds));

export function drawDiagram({ pen, width, height }: Surface, { run, view, palette, step }: Scene): void {
  if (run.start === "") return;
  const row = rowHeight(height, run.seconds);
  const yOf = (second: number): number => PADDING + second * row;
  const bottom = height - PADDING;
  const [from, to] = view.range();
  const [left, right] = [Math.max(0, view.xOf(0)), Math.min(width, view.xOf(view.length))];
  const gap = view.scale >= 8 ? 2 : 0;

  pen.fillStyle = palette.stage;
  pen.fillRect(left, PADDING, right - left, bottom - PADDING);
  // A column to a tile, or one sample a pixel where tiles are narrower than that.
  const column = (index: number, x: number, columnWidth: number): void => {
    const held = gap > 0 && isHeld(run, index);
    const second = run.fallsAt[held ? index - 1 : index];
    if (!(second >= 0)) return;
    pen.fillStyle = held ? palette.gold : colourOf(palette, run.result[index]);
    pen.fillRect(x, yOf(second), columnWidth, bottom - yOf(second));
  };
  if (view.scale >= 2) {
    for (let i = from; i < to; i++)
      column(i, Math.round(view.xOf(i)), Math.round(view.xOf(i + 1)) - Math.round(view.xOf(i)));
  } else {
    for (let x = Math.floor(left); x < right; x++) column(Math.floor(view.slotAt(x + 0.5)), x, 1);
  }

  pen.fillStyle = palette.paper;
  for (let i = from; gap && i <= to; i++) pen.fillRect(Math.round(view.xOf(i)) - 1, 0, gap, height);
  for (let second = 1; row >= 6 && second <= run.seconds; second++)
    pen.fillRect(0, Math.round(yOf(second)) - 1, width, row < 12 ? 1 : 2);

  pen.font = `${Math.min(11, row)}px ${palette.font}`;
  for (let second = 0; row >= 11 && second <= run.seconds; second++) {
    const y = yOf(second + 0.5) + 0.5;
    pen.fillStyle = palette.paper;
    for (let i = from; view.scale >= 11 && i < to; i++) {
      if (markAt(run, i, second) !== ".") pen.fillText(run.result[i], view.xOf(i + 0.5), y);
    }
    pen.fillStyle = palette.muted;
    if (left >= 24) pen.fillText(`${second}s`, left - 14, y);
  }

  // Veil the seconds to come, and frame the one on show.
  pen.globalAlpha = 0.62;
  pen.fillStyle = palette.paper;
  pen.fillRect(left, yOf(step + 1), right - left + 1, height);
  Object.assign(pen, { globalAlpha: 1, strokeStyle: palette.ink, lineWidth: row < 4 ? 1 : 2 });
  pen.strokeRect(left - 1, yOf(step), right - left + 2, Math.max(row, 1));
}
