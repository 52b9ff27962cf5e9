// Draws what Run or Submit found.
import { html, nothing, type TemplateResult } from "lit";
import { describe } from "../../../wasm/js/describe.js";
import type { Failure, PuzzleName } from "../../../wasm/js/judge/types.js";
import { grouped, shortened } from "../shared/dom.js";
import type { Results, Sample, Timing } from "./trials.js";

const FIGURES: Record<PuzzleName, (value: string) => TemplateResult> = {
  dominoes: (value) => html`<topple-dominoes readonly .value=${value}></topple-dominoes>`,
  tictactoe: (value) => html`<topple-tictactoe readonly .value=${value}></topple-tictactoe>`,
  change: (value) => html`<topple-change readonly .value=${value}></topple-change>`,
  cycle: (value) => html`<topple-cycle readonly .value=${value}></topple-cycle>`,
};

function written(value: unknown, longest: number): string {
  if (value === undefined) return "no answer";
  try {
    const plain = value instanceof Map ? Object.fromEntries(value) : value;
    return shortened(typeof plain === "number" ? String(plain) : JSON.stringify(plain), longest);
  } catch {
    return describe(value);
  }
}

const renderSample = ({ input, actual, passed }: Sample): TemplateResult =>
  html`<li><span class=${passed ? "good" : "bad"}>${passed ? "✓ right" : "✗ wrong"}</span>
    <code>${shortened(input, 40) || '""'}</code> → <code>${written(actual, 40)}</code></li>`;

function renderFailure(puzzle: PuzzleName, { input, expected, actual, message }: Failure): TemplateResult {
  const size = input.length > 200 ? ` (${grouped(input.length)} characters)` : "";
  const cell = (name: string, text: string): TemplateResult =>
    html`<div><dt class="label">${name}</dt><dd><code>${text}</code></dd></div>`;
  return html`<p class="message">${message}</p>
    <dl>${cell(`Input${size}`, shortened(input, 200) || '""')}${cell("Expected", written(expected, 200))}${cell("Actual", written(actual, 200))}</dl>
    ${FIGURES[puzzle](input)}`;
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

export function renderResults(puzzle: PuzzleName, { failure, samples, timings }: Results): TemplateResult {
  return html`${samples ? html`<ul class="samples">${samples.map(renderSample)}</ul>` : nothing}
    ${failure ? renderFailure(puzzle, failure) : nothing}${timings ? renderTimings(timings) : nothing}`;
}
