// Practice's way to the worked solutions. They open in an element of their own, so no draft is touched.
import { html, nothing, type TemplateResult } from "lit";
import type { TopplePractice } from "../practice.js";

/** What the reader does in there is not the exercise's news. */
const keep = (event: Event): void => event.stopPropagation();

export function renderOffer(
  practice: TopplePractice,
  hasPassed: boolean,
  isOpen: boolean,
  toggle: () => void,
): TemplateResult {
  const { puzzle, language, languages, runtimes, theme } = practice;
  return html`<div class="row">
      <button aria-expanded=${isOpen} @click=${toggle}>Worked solutions</button>
      ${hasPassed && !isOpen ? html`<p>Yours is right. See how else it can be done.</p>` : nothing}
    </div>
    ${isOpen ? html`<topple-solution .puzzle=${puzzle} .language=${language} .languages=${languages} .runtimes=${runtimes} .theme=${theme} @topple-step=${keep} @topple-input=${keep}></topple-solution>` : nothing}`;
}
