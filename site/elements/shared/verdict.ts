// What a figure says of its input: the answer, or what is wrong and the way out.
import { html, nothing, type TemplateResult } from "lit";
import type { ToppleError } from "../../../wasm/js/index.js";
import { button } from "./controls.js";

export interface Verdict {
  error: ToppleError | null;
  /** The answer and its sentence, if there is one. */
  answer: [short: unknown, sentence: string] | undefined;
  concealed: boolean;
  bare: boolean;
  /** Buttons that act on the answer. */
  actions: unknown;
  notice: string;
  retry(): void;
  reveal(): void;
  showFault(): void;
}

function renderWords({ error, answer, concealed }: Verdict): unknown {
  if (error) return html`<p class="bad" part="error" role="alert">⚠ ${error.brief}</p>`;
  if (concealed) return html`<strong>What happens?</strong>Make your guess. Then step through, or reveal it.`;
  return answer && html`<strong part="answer">${answer[0]}</strong>${answer[1]}`;
}

function renderButtons({ error, answer, concealed, bare, actions, retry, reveal, showFault }: Verdict): unknown {
  if (error?.code === "load_failed") return button({ label: "Try again", act: retry });
  if (answer && concealed) return button({ label: "Reveal", primary: true, act: reveal });
  if (bare) return nothing;
  return typeof error?.position === "number" ? button({ label: "Go to the fault", act: showFault }) : answer && actions;
}

export const renderVerdict = (verdict: Verdict): TemplateResult =>
  html`<div class="verdict" part="verdict">
    <div id="message" aria-live="polite" tabindex=${verdict.bare ? nothing : 0}>${renderWords(verdict)}</div>
    <div class="actions row">${renderButtons(verdict)}
      <span class="label" role="status">${verdict.notice}</span></div>
  </div>`;
