import { nothing, svg } from "lit";
import type { Ink, Pen } from "./pen.js";

/** One path as SVG. `write` may shorten the numbers of its matrix. */
export const inked = (
  data: string,
  { fill = "none", stroke, lineWidth, alpha, matrix }: Ink,
  write: (numbers: string) => string = String,
): unknown =>
  svg`<path d=${data} fill=${fill} stroke=${stroke ?? nothing} stroke-width=${lineWidth ?? nothing}
    opacity=${alpha ?? nothing} transform=${matrix ? `matrix(${write(matrix.join(" "))})` : nothing} />`;

/** Gives `draw` a pen whose marks become SVG. */
export function sketch(draw: (pen: Pen) => void, width: number, height: number): unknown {
  const shapes: unknown[] = [];
  const short = (numbers: string, digits: number): string =>
    numbers.replace(/\d*\.\d+(e-\d+)?/g, (n) => String(Number(Number(n).toFixed(digits))));
  draw({
    width,
    height,
    rect: (x, y, w, h, fill, alpha) =>
      h > 0 && shapes.push(svg`<rect x=${x} y=${y} width=${w} height=${h} fill=${fill} opacity=${alpha ?? nothing} />`),
    path: (data, ink) => shapes.push(inked(short(data, 1), ink, (matrix) => short(matrix, 3))),
    text: (text, x, y, size, fill, bold) =>
      shapes.push(
        svg`<text x=${x} y=${y + 0.35 * size} font-size=${size} fill=${fill} font-weight=${bold ? 700 : nothing}>${text}</text>`,
      ),
  });
  return shapes;
}
