import type { Pen } from "./pen.js";

/** Sizes a canvas for the screen, and gives a pen for it. */
export function penFor(canvas: HTMLCanvasElement, font: string): Pen {
  const { clientWidth: width, clientHeight: height } = canvas;
  const ratio = Math.min(devicePixelRatio, 2);
  const [columns, rows] = [width, height].map((size) => Math.max(1, Math.round(size * ratio)));
  if (canvas.width !== columns || canvas.height !== rows) Object.assign(canvas, { width: columns, height: rows });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineCap: "round" });
  const dip = (fill: string, alpha = 1): void => {
    context.fillStyle = fill;
    context.globalAlpha = alpha;
  };
  return {
    width,
    height,
    rect(x, y, w, h, fill, alpha) {
      dip(fill, alpha);
      context.fillRect(x, y, w, h);
    },
    path(data, { fill, stroke, lineWidth = 1, alpha, matrix }) {
      const path = new Path2D(data);
      if (matrix) context.transform(...matrix);
      dip(fill ?? "#000", alpha);
      if (fill) context.fill(path);
      if (stroke) Object.assign(context, { strokeStyle: stroke, lineWidth }).stroke(path);
      if (matrix) context.setTransform(ratio, 0, 0, ratio, 0, 0);
    },
    text(text, x, y, size, fill, bold) {
      dip(fill);
      context.font = `${bold ? "bold " : ""}${size}px ${font}`;
      context.fillText(text, x, y);
    },
  };
}
