// The colours and type that a picture is drawn in.

export const COLOURS = ["stage", "paper", "ink", "muted", "line", "warm", "cool", "gold", "tile"] as const;

export type Palette = Record<(typeof COLOURS)[number] | "font", string>;

/** For SVG in an element, which follows theme.css. */
export const LIVE = Object.fromEntries([
  ...COLOURS.map((name) => [name, `var(--${name})`]),
  ["font", "var(--mono)"],
]) as Palette;

/** Outlines and text on tiles, coins and gold, which are light in both themes. */
export const DARK_INK = "#25211c";
