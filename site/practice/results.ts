// Draws what Run or Submit found.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { ToppleError } from "../../wasm/js/index.js";
import type { Failure, PuzzleName } from "../../wasm/js/judge/types.js";
import { messageOf } from "../../wasm/js/runtime/describe.js";
import { button } from "../elements/shared/controls.js";
import { grouped, shortened } from "../elements/shared/dom.js";
import type { Runner } from "./runner.js";
import { show } from "./show.js";
import type { Results, Sample, Timing } from "./trials.js";

const figureOf = (puzzle: PuzzleName, value: string): unknown =>
  guard([puzzle, value], () => Object.assign(document.createElement(`topple-${puzzle}`), { readonly: true, value }));

const written = (value: unknown, longest: number): string =>
  value === undefined || value === null ? "no answer" : shortened(show(value), longest);

/** Steps through the code on that input. */
type StepThrough = (text: string) => void;

const renderSample = ({ input, text, actual, passed }: Sample, step: StepThrough): TemplateResult =>
  html`<li><span class=${passed ? "good" : "bad"}>${passed ? "✓ right" : "✗ wrong"}</span>
    <span><code>${shortened(input, 40) || '""'}</code> → <code>${written(actual, 40)}</code></span>
    ${button({ label: `Steps of ${shortened(text, 40) || "the empty input"}`, text: "Steps", act: () => step(text) })}</li>`;

function renderFailure(
  puzzle: PuzzleName,
  { input, expected, actual, message }: Failure,
  argument: string | undefined,
  step: StepThrough,
): TemplateResult {
  const size = input.length > 200 ? ` (${grouped(input.length)} characters)` : "";
  const cell = (name: string, text: string): TemplateResult =>
    html`<div><dt class="label">${name}</dt><dd><code>${text}</code></dd></div>`;
  return html`<p class="message">${message}</p>
    <dl>${cell(`Input${size}`, shortened(argument || input, 200) || '""')}${cell("Expected", written(expected, 200))}${cell("Actual", written(actual, 200))}</dl>
    <div class="row">${button({ label: "Watch it fail", primary: true, act: () => step(input) })}</div>
    ${figureOf(puzzle, input)}`;
}

function duration(milliseconds: number): string {
  const [scale, unit] = milliseconds >= 1 ? [1, "ms"] : milliseconds >= 1e-3 ? [1e3, "µs"] : [1e6, "ns"];
  return `${Number((milliseconds * scale).toPrecision(2))} ${unit}`;
}

function renderTimings(timings: Timing[]): TemplateResult {
  const slowest = Math.max(...timings.map(({ milliseconds }) => milliseconds));
  const row = ({ label, milliseconds }: Timing, i: number): TemplateResult =>
    html`<tr><th scope="row">${label}</th>
      <td class="bar"><span .style=${`width:${(100 * milliseconds) / slowest}%`}></span></td>
      <td>${duration(milliseconds)}</td>
      <td class="label">${i ? `×${(milliseconds / timings[i - 1].milliseconds).toFixed(1)}` : ""}</td></tr>`;
  return html`<table><caption class="label">How the time of one call grew with the size</caption><tbody>${timings.map(row)}</tbody></table>`;
}

export function renderResults(
  puzzle: PuzzleName,
  { finding, argument, samples, timings, advice }: Results,
  step: StepThrough,
): TemplateResult {
  return html`${samples ? html`<ul class="samples">${samples.map((sample) => renderSample(sample, step))}</ul>` : nothing}
    ${finding ? renderFailure(puzzle, finding.failure, argument, step) : nothing}${advice ? html`<p class="notice">${advice}</p>` : nothing}${timings?.length ? renderTimings(timings) : nothing}`;
}

export const renderError = (error: unknown): TemplateResult =>
  html`<p class="bad">⚠ ${error instanceof ToppleError ? error.brief : messageOf(error)}</p>`;

/** `isStale` says that the code has changed since the try. */
export function renderStatus({ error, results, running }: Runner, isStale: boolean): TemplateResult {
  if (running) return html`<p class="label">Running…</p>`;
  if (error) return renderError(error);
  if (!results)
    return html`<p class="label">Run, or Ctrl+Enter, tries the samples. Submit tries every small case, then large ones.</p>`;
  if (isStale) return html`<p class="label">The code has changed since the last try.</p>`;
  return html`<strong class=${results.finding ? "bad" : "good"}>${results.finding ? "✗" : "✓"} ${results.headline}</strong>`;
}
