// Draws how a traced run ended: its answer beside the right one.
import { html, nothing, type TemplateResult } from "lit";
import { hasThrown } from "../../../../wasm/js/judge/call.js";
import type { Tagged } from "../../../../wasm/js/judge/value.js";
import { grouped } from "../../../elements/shared/format.js";
import { type AnswerParts, answerParts } from "../../trace/answer.js";
import type { Trace } from "../../trace/trace.js";

/** A long answer shows this many parts on each side of its first difference. */
const AROUND = 20;

function renderAnswers(trace: Trace, returned: Tagged | undefined): TemplateResult {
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
    return html`<div><dt class="label">${name}</dt>
      <dd><code>${from ? "…" : ""}${shown}${to < parts.length ? "…" : ""}</code></dd></div>`;
  };
  return html`<dl class="answers">${cell("Returned", actual)}${cell("Right answer", expected)}</dl>`;
}

/** The words for the last moment. */
export function endingOf({ recording: { isCut, outcome, steps }, fault }: Trace): string {
  const verdict = fault ?? "It returned the right answer.";
  if (!isCut) return verdict;
  const kept = `Only the first ${grouped(steps.length)} steps are kept.`;
  return outcome
    ? `${kept} The run went on to its end. ${verdict}`
    : `${kept} It was still running, so it was stopped: it may loop forever.`;
}

export function renderEnding(trace: Trace): TemplateResult {
  const { outcome } = trace.recording;
  const isRight = outcome && !trace.fault;
  return html`<div class="ending" part="ending">
    <p class=${isRight ? "good" : "bad"}>${isRight ? "✓" : "✗"} ${endingOf(trace)}</p>
    ${outcome && !hasThrown(outcome) ? renderAnswers(trace, outcome.value) : nothing}
  </div>`;
}
