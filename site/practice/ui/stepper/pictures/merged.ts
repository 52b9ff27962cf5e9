// Many marks in few elements. A browser lays out and paints each element of a picture again at every step.
import { svg } from "lit";
import type { Ink, Pen } from "../../../../elements/dominoes/pen.js";
import { inked } from "../../../../elements/dominoes/sketch.js";

/** Gives `draw` a pen that makes one path for each ink, so marks of different inks should not overlap. */
export function mergedPaths(draw: (pen: Pick<Pen, "path">) => void): unknown {
  const paths = new Map<string, Ink & { data: string }>();
  draw({
    path(data, ink) {
      const key = Object.values(ink).join();
      paths.set(key, { ...ink, data: (paths.get(key)?.data ?? "") + data });
    },
  });
  return Array.from(paths.values(), (path) => inked(path.data, path));
}

/** The width of a character of a monospace font, for each pixel of its size. */
const ADVANCE = 0.6;

/** Words on one line, each centred on its `x`. They hold no space. */
export function mergedWords(words: [text: string, x: number][], y: number, size: number, kind: string): unknown {
  const places = words.flatMap(([text, x]) =>
    Array.from(text, (_, i) => x + (i - (text.length - 1) / 2) * ADVANCE * size),
  );
  const letters = words.map(([text]) => text).join("");
  return svg`<text class=${kind} x=${places.join(" ") || 0} y=${y} font-size=${size}>${letters}</text>`;
}
