import { FIGURES } from "../elements/registry.js";
import { type Supplies, TopplePractice } from "../practice/practice.js";

/** Defines the tags that are not defined yet. Docs themes run a page's scripts again when they navigate. */
export function register(supplies: Supplies): void {
  TopplePractice.supplies = supplies;
  for (const [name, element] of Object.entries({ ...FIGURES, practice: TopplePractice })) {
    if (!customElements.get(`topple-${name}`)) customElements.define(`topple-${name}`, element);
  }
}
