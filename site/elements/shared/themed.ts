import { LitElement, type PropertyDeclarations } from "lit";

/**
 * What every element takes from its page: the theme, and the custom properties that theme.css reads.
 *
 * @cssprop --topple-paper - The card's background.
 * @cssprop --topple-stage - The picture's background.
 * @cssprop --topple-line - Borders.
 * @cssprop --topple-ink - Text.
 * @cssprop --topple-muted - Quiet text.
 * @cssprop --topple-warm - R, X and the hare.
 * @cssprop --topple-cool - L, O and the tortoise.
 * @cssprop --topple-gold - A held domino and a loop's entry.
 * @cssprop --topple-tile - A standing domino.
 * @cssprop --topple-good - A good verdict.
 * @cssprop --topple-bad - A bad verdict, and errors.
 * @cssprop --topple-font - The type of text.
 * @cssprop --topple-heading - The type of the answer.
 * @cssprop --topple-mono - The type of inputs and code.
 * @cssprop --topple-radius - The card's corners.
 */
export class Themed extends LitElement {
  static override properties: PropertyDeclarations = { theme: { reflect: true } };

  /** `light` or `dark`. By default it follows the page's `color-scheme`. */
  theme: string | null = null;
}
