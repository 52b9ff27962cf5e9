// The extra tools of the dominoes figure: a random row, a file, the clipboard and a saved picture.
import { html, type TemplateResult } from "lit";
import { copyText } from "../shared/dom.js";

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

function savePicture(canvases: HTMLCanvasElement[]): void {
  const picture = document.createElement("canvas");
  picture.width = canvases[0].width;
  picture.height = canvases.reduce((total, { height }) => total + height, 0);
  let top = 0;
  for (const canvas of canvases) {
    picture.getContext("2d")?.drawImage(canvas, 0, top);
    top += canvas.height;
  }
  Object.assign(document.createElement("a"), { href: picture.toDataURL(), download: "dominoes.png" }).click();
}

export function renderSources(load: (text: string) => void, say: Say): TemplateResult {
  const roll = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    load(randomRow(Number(form.get("count")), Number(form.get("density")) / 100));
  };
  const open = async (event: Event): Promise<void> => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > LARGEST_FILE) say("That file is larger than the limit of 64 MB.");
    else await readText(file).then(load, () => say("That file could not be read."));
    input.value = "";
  };
  const pick = (event: Event): void => ((event.target as Element).nextElementSibling as HTMLElement).click();
  return html`<form class="row" @submit=${roll}>
    <button type="button" @click=${pick}>Open a file</button><input type="file" hidden @change=${open} />
    <button>Random row</button>
    <span class="label">of
      <input name="count" type="number" aria-label="Length" value="24" min="1" max=${LONGEST_RANDOM_ROW} required /> with
      <input name="density" type="number" aria-label="Percent pushed" value="20" min="0" max="100" step="any" required /> % pushed
    </span>
  </form>`;
}

export function renderExports(
  result: string | undefined,
  canvases: () => HTMLCanvasElement[],
  say: Say,
): TemplateResult {
  const copy = async (): Promise<void> => say(await copyText(result ?? ""));
  return html`<button ?disabled=${result === undefined} @click=${copy}>Copy result</button>
    <button ?disabled=${result === undefined} @click=${() => savePicture(canvases())}>Save picture</button>`;
}
