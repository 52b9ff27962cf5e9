// The extra tools of the dominoes figure: a random row, a file, the clipboard and a saved picture.
import { html, nothing, type TemplateResult } from "lit";
import { clamp, copyText } from "../shared/dom.js";

export interface Workshop {
  editable: boolean;
  result: string | undefined;
  canvases(): HTMLCanvasElement[];
  load(text: string): void;
  say(notice: string): void;
}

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

export function renderWorkshop(shop: Workshop, notice: string): TemplateResult {
  const roll = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    shop.load(randomRow(clamp(Number(form.get("count")), 1, LONGEST_RANDOM_ROW), Number(form.get("density")) / 100));
  };
  const open = async (event: Event): Promise<void> => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > LARGEST_FILE) shop.say("That file is larger than the limit of 64 MB.");
    else await readText(file).then(shop.load, () => shop.say("That file could not be read."));
    input.value = "";
  };
  const pick = (event: Event): void => ((event.target as Element).nextElementSibling as HTMLElement).click();
  const copy = async (): Promise<void> => shop.say((await copyText(shop.result ?? "")) ? "Copied." : "The browser refused to copy.");
  return html`${
    shop.editable
      ? html`<form class="row" @submit=${roll}>
          <button>Random row</button>
          <label class="label">of <input name="count" type="number" aria-label="Length" value="24" min="1" max=${LONGEST_RANDOM_ROW} required /></label>
          <label class="label">with <input name="density" type="number" aria-label="Percent pushed" value="20" min="0" max="100" step="any" required /> % pushed</label>
        </form>`
      : nothing
  }
    <div class="row">
      ${shop.editable ? html`<button @click=${pick}>Open a file</button><input type="file" hidden @change=${open} />` : nothing}
      <button ?disabled=${shop.result === undefined} @click=${copy}>Copy result</button>
      <button ?disabled=${shop.result === undefined} @click=${() => savePicture(shop.canvases())}>Save picture</button>
      <span class="label" role="status">${notice}</span>
    </div>`;
}
