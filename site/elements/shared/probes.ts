import { html, type TemplateResult } from "lit";
import { COLOURS, type Palette } from "./palette.js";

/**
 * A canvas or a file cannot use CSS variables, so each is read from an empty element. Those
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
