// What a figure says of its input: the answer, a question about it, or what is wrong and the way out.
import { html, nothing, type TemplateResult } from "lit";
import type { ToppleError } from "../../../wasm/js/index.js";
import { button } from "./controls.js";

/** How the reader answers a figure's question. */
export interface Asking {
  hint: string;
  controls: unknown;
  /** What the keys do in the picture meanwhile, if it takes a guess. */
  keys?: string;
}

/** What a guess is told. */
export interface Marking {
  right: boolean;
  why: string;
}

export type Verdict =
  | { state: "loading" }
  | { state: "refused"; error: ToppleError; retry(): void; showFault: (() => void) | undefined }
  | ({ state: "asking"; question: string; reveal(): void } & Asking)
  | { state: "answered"; answer: unknown; sentence: string; marking: Marking | undefined; actions: unknown };

const renderMarking = ({ right, why }: Marking): TemplateResult =>
  html`<b class=${right ? "good" : "bad"}>${right ? "✓ You were right." : "✗ Not quite."}</b> ${why}`;

function partsOf(verdict: Verdict): [words: unknown, buttons: unknown] {
  if (verdict.state === "loading") return [nothing, nothing];
  if (verdict.state === "answered") {
    const { answer, sentence, marking, actions } = verdict;
    return [html`<strong part="answer">${answer}</strong>${marking ? renderMarking(marking) : sentence}`, actions];
  }
  if (verdict.state === "asking") {
    const { question, hint, controls, reveal } = verdict;
    return [
      html`<strong class="question">${question}</strong>${hint}`,
      html`${controls}${button({ label: "Reveal", act: reveal })}`,
    ];
  }
  const { error, retry, showFault } = verdict;
  const words = html`<p class="bad" part="error" role="alert">⚠ ${error.brief}</p>`;
  if (error.code === "load_failed") return [words, button({ label: "Try again", act: retry })];
  return [
    words,
    showFault && typeof error.position === "number" ? button({ label: "Go to the fault", act: showFault }) : nothing,
  ];
}

/** Where its room is fixed, a long message scrolls, and the keyboard must be able to reach it. */
export function renderVerdict(verdict: Verdict, mayScroll: boolean): TemplateResult {
  const [words, buttons] = partsOf(verdict);
  return html`<div class="verdict" part="verdict">
    <div id="message" aria-live="polite" tabindex=${mayScroll ? 0 : nothing}>${words}</div>
    ${buttons === nothing ? nothing : html`<div class="actions row">${buttons}</div>`}
  </div>`;
}
