// The extra tools of the dominoes figure: a random row, and a file.
import { html, type TemplateResult } from "lit";
import { numberForm } from "../shared/controls.js";

type Say = (notice: string) => void;

const LONGEST_RANDOM_ROW = 1_000_000;
const LARGEST_FILE = 64_000_000;

function randomRow(length: number, density: number): string {
  const [dot, left, right] = new TextEncoder().encode(".LR");
  const marks = new Uint8Array(length).map(() => (Math.random() >= density ? dot : Math.random() < 0.5 ? left : right));
  return new TextDecoder().decode(marks);
}

/** Windows editors and spreadsheets save UTF-16 as readily as UTF-8. */
async function readText(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

export function renderSources(load: (text: string) => void, say: Say): TemplateResult {
  const open = async (event: Event): Promise<void> => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > LARGEST_FILE) say("That file is larger than the limit of 64 MB.");
    else await readText(file).then(load, () => say("That file could not be read."));
    input.value = "";
  };
  const pick = (event: Event): void => ((event.target as Element).nextElementSibling as HTMLElement).click();
  const random = numberForm(
    html`<button>Random row</button>
      <span>of
        <input name="count" type="number" aria-label="Length" value="24" min="1" max=${LONGEST_RANDOM_ROW} required /> with
        <input name="density" type="number" aria-label="Percent pushed" value="20" min="0" max="100" step="any" required /> % pushed
      </span>`,
    ({ count, density }) => load(randomRow(count, density / 100)),
  );
  return html`${random}<button type="button" @click=${pick}>Open a file</button><input type="file" hidden @change=${open} />`;
}
