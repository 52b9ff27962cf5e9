import { nothing, svg } from "lit";
import type { Pen } from "./pen.js";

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
    path: (data, { fill = "none", stroke, lineWidth, alpha, matrix }) =>
      shapes.push(svg`<path d=${short(data, 1)} fill=${fill} stroke=${stroke ?? nothing} stroke-width=${lineWidth ?? nothing}
        opacity=${alpha ?? nothing} transform=${matrix ? `matrix(${short(matrix.join(" "), 3)})` : nothing} />`),
    text: (text, x, y, size, fill, bold) =>
      shapes.push(
        svg`<text x=${x} y=${y + 0.35 * size} font-size=${size} fill=${fill} font-weight=${bold ? 700 : nothing}>${text}</text>`,
      ),
  });
  return shapes;
}
