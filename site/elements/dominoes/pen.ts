// What the dominoes are drawn with. A canvas and an SVG file each supply one.
import type { Palette } from "../shared/palette.js";

export interface Ink {
  fill?: string;
  stroke?: string;
  lineWidth?: number;
  alpha?: number;
  matrix?: [number, number, number, number, number, number];
}

export interface Pen {
  readonly width: number;
  readonly height: number;
  rect(x: number, y: number, width: number, height: number, fill: string, alpha?: number): void;
  /** `data` is in SVG's path syntax. */
  path(data: string, ink: Ink): void;
  /** Centred on the point. */
  text(text: string, x: number, y: number, size: number, fill: string, bold?: boolean): void;
}

export const colourOf = (palette: Palette, mark: string): string =>
  mark === "R" ? palette.warm : mark === "L" ? palette.cool : palette.muted;

export const polygon = (points: number[][]): string => `M${points.join(" ")}z`;

export const frame = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;
