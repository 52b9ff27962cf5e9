// Draws how a traced run ended: its answer beside the right one.
import { html, nothing, type TemplateResult } from "lit";
import { hasThrown } from "../../../../wasm/js/judge/call.js";
import type { Tagged } from "../../../../wasm/js/judge/value.js";
import { grouped, shortened } from "../../../elements/shared/format.js";
import { type AnswerParts, answerParts, answerText, NOTHING_TO_COMPARE } from "../../trace/answer.js";
import type { Trace } from "../../trace/trace.js";
import { renderMarked } from "../marked.js";

/** A long answer shows this many parts on each side of its first difference. */
const AROUND = 20;

const renderCell = (name: string, text: unknown): TemplateResult =>
  html`<div><dt class="label">${name}</dt><dd><code>${text}</code></dd></div>`;

function renderAnswers(trace: Trace, returned: Tagged | undefined): TemplateResult {
  const { spec, places, case: tried } = trace;
  const written = (answer: Tagged | undefined, place?: Tagged[]): unknown =>
    renderMarked(answer, place, spec.language) ?? shortened(answerText(answer, spec), 500);
  if (tried.expected === undefined) return html`<dl class="answers">${renderCell("Returned", written(returned))}</dl>`;
  if (places?.flat().length)
    return html`<dl class="answers">${renderCell("Returned", written(returned, places[1]))}${renderCell("Right answer", written(tried.expected, places[0]))}</dl>`;
  const [actual, expected] = [returned, trace.case.expected].map((answer) => answerParts(answer, trace));
  const longer = actual.parts.length > expected.parts.length ? actual.parts : expected.parts;
  const at = trace.fault ? longer.findIndex((_, i) => actual.parts[i] !== expected.parts[i]) : -1;
  const from = Math.max(0, at - AROUND);
  const to = from + 2 * AROUND;
  const cell = (name: string, { parts, separator }: AnswerParts): TemplateResult => {
    const shown = Array.from({ length: Math.min(to, Math.max(parts.length, at + 1)) - from }, (_, k) => {
      const part = parts[from + k] ?? " ";
      return html`${k ? separator : ""}${from + k === at ? html`<mark>${part}</mark>` : part}`;
    });
    return renderCell(name, [from ? "…" : "", shown, to < parts.length ? "…" : ""]);
  };
  return html`<dl class="answers">${cell("Returned", actual)}${cell("Right answer", expected)}</dl>`;
}

/** The words for the last moment. */
export function endingOf({ recording: { isCut, outcome, steps }, fault, case: tried }: Trace): string {
  const verdict = fault ?? (tried.expected === undefined ? NOTHING_TO_COMPARE : "It returned the right answer.");
  if (!isCut) return verdict;
  const kept = `Only the first ${grouped(steps.length)} steps are kept.`;
  return outcome
    ? `${kept} The run went on to its end. ${verdict}`
    : `${kept} It was still running, so it was stopped: it may loop forever.`;
}

export function renderEnding(trace: Trace): TemplateResult {
  const { outcome } = trace.recording;
  const hasFailed = !outcome || trace.fault;
  const [style, mark] = hasFailed ? ["bad", "✗"] : trace.case.expected === undefined ? ["label", ""] : ["good", "✓"];
  return html`<div class="ending" part="ending">
    <p class=${style}>${mark} ${endingOf(trace)}</p>
    ${outcome && !hasThrown(outcome) ? renderAnswers(trace, outcome.value) : nothing}
  </div>`;
}
