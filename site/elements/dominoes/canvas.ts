// What the canvases share: their pixels and the theme's colours.
import { html, type TemplateResult } from "lit";

const COLOURS = ["stage", "paper", "ink", "muted", "line", "warm", "cool", "gold", "tile"] as const;

export type Palette = Record<(typeof COLOURS)[number] | "font", string>;

/**
 * A canvas cannot use CSS colours, so each is read from an empty element. Those
 * have a transition, whose end tells of any change of theme, however it was made.
 */
export const paletteProbes = (onChange: () => void): TemplateResult =>
  html`<span class="probes unseen" @transitionend=${onChange}>
    ${COLOURS.map((name) => html`<i .style=${`color:var(--${name})`}></i>`)}
  </span>`;

export function readPalette(root: ParentNode): Palette {
  const styles = Array.from(root.querySelectorAll(".probes i"), (probe) => getComputedStyle(probe));
  const colours = COLOURS.map((name, i) => [name, styles[i].color]);
  return { ...Object.fromEntries(colours), font: styles[0].fontFamily };
}

export const colourOf = (palette: Palette, mark: string): string =>
  mark === "R" ? palette.warm : mark === "L" ? palette.cool : palette.muted;

export interface Surface {
  pen: CanvasRenderingContext2D;
  width: number;
  height: number;
}

/** Sizes a canvas for the screen and fills it. An opaque picture is legible wherever it is saved or printed. */
export function cleared(canvas: HTMLCanvasElement, width: number, height: number, colour: string): Surface {
  const ratio = Math.min(devicePixelRatio, 2);
  const [columns, rows] = [width, height].map((size) => Math.max(1, Math.round(size * ratio)));
  if (canvas.width !== columns || canvas.height !== rows) Object.assign(canvas, { width: columns, height: rows });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.setTransform(ratio, 0, 0, ratio, 0, 0);
  Object.assign(pen, {
    globalAlpha: 1,
    fillStyle: colour,
    textAlign: "center",
    textBaseline: "middle",
    lineJoin: "round",
  });
  pen.fillRect(0, 0, width + 1, height + 1);
  return { pen, width, height };
}
