// Controls that several elements draw.
import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";

const ICONS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  back: "M10 2l1.5 1.5L7 8l4.5 4.5L10 14 4 8z",
  forward: "M6 2 4.5 3.5 9 8l-4.5 4.5L6 14l6-6z",
  minus: "M2 7h12v2H2z",
  plus: "M2 7h5V2h2v5h5v2H9v5H7V9H2z",
};

export interface Button {
  label: string;
  /** What it shows in place of its label. */
  icon?: keyof typeof ICONS;
  text?: string;
  primary?: boolean;
  disabled?: boolean;
  act(): void;
}

/** A disabled button keeps the focus, so that pressing one until it runs out does not lose the reader's place. */
export const button = ({ label, icon, text, primary, disabled, act }: Button): TemplateResult =>
  html`<button type="button" class="${icon ? "icon" : ""} ${primary ? "primary" : ""}" aria-label=${label} title=${label}
    aria-disabled=${Boolean(disabled)} @click=${() => disabled || act()}>${
      icon ? html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[icon]} /></svg>` : (text ?? label)
    }</button>`;

/** A form of number fields, which gives their values by name. */
export function numberForm(content: TemplateResult, act: (numbers: Record<string, number>) => void): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const fields = [...new FormData(event.target as HTMLFormElement)];
    act(Object.fromEntries(fields.map(([name, value]) => [name, Number(value)])));
  };
  return html`<form class="row label" @submit=${submit}>${content}</form>`;
}

/** A field for the index of one of `length` things. */
export const goToForm = (noun: string, length: number, go: (index: number) => void): TemplateResult =>
  numberForm(
    html`<input name="index" type="number" aria-label="Go to ${noun}" placeholder="index" min="0" max=${Math.max(0, length - 1)} required
      ?disabled=${!length} /><button ?disabled=${!length}>Go</button>`,
    ({ index }) => go(index),
  );

export interface FileButton {
  label: string;
  text?: string;
  mostMegabytes: number;
  open(text: string, name: string): void;
  refuse(message: string): void;
}

/** A button that opens a text file, in UTF-8, or in UTF-16 with a byte-order mark. */
export function fileButton({ mostMegabytes, open, refuse, ...look }: FileButton): TemplateResult {
  let input: HTMLInputElement;
  const onChange = (): void => {
    const file = input.files?.[0];
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => open(reader.result as string, file.name);
    reader.onerror = () => refuse("That file could not be read.");
    if (file.size > mostMegabytes * 1e6) refuse(`That file is larger than the limit of ${mostMegabytes} MB.`);
    else reader.readAsText(file);
    input.value = "";
  };
  const keep = (element?: Element): void => {
    input = element as HTMLInputElement;
  };
  return html`${button({ ...look, act: () => input.click() })}<input type="file" hidden ${ref(keep)} @change=${onChange} />`;
}
