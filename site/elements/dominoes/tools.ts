// The extra tools of the dominoes figure: a random row, and a file.
import { html, type TemplateResult } from "lit";
import { fileButton, numberForm } from "../shared/controls.js";

type Say = (notice: string) => void;

const LONGEST_RANDOM_ROW = 1_000_000;

function randomRow(length: number, density: number): string {
  const [dot, left, right] = new TextEncoder().encode(".LR");
  const marks = new Uint8Array(length).map(() => (Math.random() >= density ? dot : Math.random() < 0.5 ? left : right));
  return new TextDecoder().decode(marks);
}

export function renderSources(load: (text: string) => void, say: Say): TemplateResult {
  const random = numberForm(
    html`<button>Random row</button>
      <span>of
        <input name="count" type="number" aria-label="Length" value="24" min="1" max=${LONGEST_RANDOM_ROW} required /> with
        <input name="density" type="number" aria-label="Percent pushed" value="20" min="0" max="100" step="any" required /> % pushed
      </span>`,
    ({ count, density }) => load(randomRow(count, density / 100)),
  );
  return html`${random}${fileButton({ label: "Open a file", mostMegabytes: 64, open: (text) => load(text), refuse: say })}`;
}
