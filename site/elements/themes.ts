// The colours of theme.css, for pictures that are drawn without a page.
import { COLOURS, type Palette } from "./shared/palette.js";
import css from "./shared/theme.css";

/** `choose` picks from a colour's light and dark forms. */
export function paletteOf(choose: (light: string, dark: string) => string): Palette {
  const colours = COLOURS.map((name) => {
    const [, light, dark] = css.match(`--topple-${name}, *light-dark\\((#\\w+), *(#\\w+)\\)`) as string[];
    return [name, choose(light, dark)];
  });
  return { ...Object.fromEntries(colours), font: "ui-monospace, Menlo, Consolas, DejaVu Sans Mono, monospace" };
}
