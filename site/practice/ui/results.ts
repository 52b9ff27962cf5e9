// Draws what Run or Submit found.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { ToppleError } from "../../../wasm/js/index.js";
import { specOf } from "../../../wasm/js/judge/exercise.js";
import type { Failure } from "../../../wasm/js/judge/types.js";
import { messageOf } from "../../../wasm/js/runtime/describe.js";
import { button } from "../../elements/shared/controls.js";
import { grouped, shortened } from "../../elements/shared/format.js";
import type { Words } from "../engines/value.js";
import type { Exercise } from "../exercises/exercise.js";
import type { Growth, Timing } from "../run/growth.js";
import type { Results, Sample } from "../run/submit.js";
import { answerText } from "../trace/answer.js";

export interface ResultsContext {
  exercise: Exercise;
  words: Words;
  /** Steps through the code on that input. */
  stepThrough(text: string): void;
}

const figureOf = ({ puzzle }: Exercise, value: string): unknown =>
  guard([puzzle, value], () => Object.assign(document.createElement(`topple-${puzzle}`), { readonly: true, value }));

const written = ({ exercise, words }: ResultsContext, answer: unknown, longest: number): string =>
  shortened(answerText(answer, specOf(exercise.name).returns, words), longest);

function renderSample({ argument, text, actual, passed }: Sample, context: ResultsContext): TemplateResult {
  const label = `Steps of ${shortened(text, 40) || "the empty input"}`;
  return html`<li><span class=${passed ? "good" : "bad"}>${passed ? "✓ right" : "✗ wrong"}</span>
    <span><code>${shortened(argument, 40) || '""'}</code> → <code>${written(context, actual, 40)}</code></span>
    ${button({ label, text: "Steps", act: () => context.stepThrough(text) })}</li>`;
}

function renderFailure(failure: Failure, argument: string | undefined, context: ResultsContext): TemplateResult {
  const { input, expected, actual, message } = failure;
  const size = input.length > 200 ? ` (${grouped(input.length)} characters)` : "";
  const cell = (name: string, text: string): TemplateResult =>
    html`<div><dt class="label">${name}</dt><dd><code>${text}</code></dd></div>`;
  return html`<p class="message">${message}</p>
    <dl>
      ${cell(`Input${size}`, shortened(argument || input, 200) || '""')}
      ${cell("Expected", written(context, expected, 200))}${cell("Actual", written(context, actual, 200))}
    </dl>
    <div class="row">${button({ label: "Watch it fail", primary: true, act: () => context.stepThrough(input) })}</div>
    ${figureOf(context.exercise, input)}`;
}

export const renderResults = (
  { finding, argument, samples, skipped }: Results,
  context: ResultsContext,
): TemplateResult =>
  html`${samples ? html`<ul class="samples">${samples.map((sample) => renderSample(sample, context))}</ul>` : nothing}
    ${finding ? renderFailure(finding.failure, argument, context) : nothing}
    ${skipped ? html`<p class="label">${skipped}</p>` : nothing}`;

function duration(milliseconds: number): string {
  const [scale, unit] = milliseconds >= 1 ? [1, "ms"] : milliseconds >= 1e-3 ? [1e3, "µs"] : [1e6, "ns"];
  return `${Number((milliseconds * scale).toPrecision(2))} ${unit}`;
}

export function renderGrowth({ unit, timings, advice }: Growth): unknown {
  if (!timings.length) return nothing;
  const slowest = Math.max(...timings.map(({ milliseconds }) => milliseconds));
  const row = ({ size, milliseconds }: Timing, i: number): TemplateResult =>
    html`<tr><th scope="row">${grouped(size)} ${unit}</th>
      <td class="bar"><span .style=${`width:${(100 * milliseconds) / slowest}%`}></span></td>
      <td>${duration(milliseconds)}</td>
      <td class="label">${i ? `×${(milliseconds / timings[i - 1].milliseconds).toFixed(1)}` : ""}</td></tr>`;
  return html`${advice ? html`<p class="notice">${advice}</p>` : nothing}
    <table>
      <caption class="label">How the time of one call grew with the size</caption>
      <tbody>${timings.map(row)}</tbody>
    </table>`;
}

export const renderError = (error: unknown): TemplateResult =>
  html`<p class="bad">⚠ ${error instanceof ToppleError ? error.brief : messageOf(error)}</p>`;

export const renderHeadline = ({ finding, headline }: Results): TemplateResult =>
  html`<strong class=${finding ? "bad" : "good"}>${finding ? "✗" : "✓"} ${headline}</strong>`;
