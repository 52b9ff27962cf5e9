// Draws one moment of a trace: its words, pictures, variables, calls and output.
import { html, nothing, type TemplateResult } from "lit";
import { counted, grouped, shortened } from "../../elements/shared/dom.js";
import { nodeChanges, sentencesOf } from "./alterations.js";
import { endingOf } from "./ending.js";
import type { Exhibit } from "./exhibits.js";
import { drawBoard } from "./pictures/board.js";
import { drawList } from "./pictures/list.js";
import { type Picture, renderPicture } from "./pictures/picture.js";
import { drawStacks } from "./pictures/stacks.js";
import { drawRow, drawTable } from "./pictures/strip.js";
import type { Call, Step } from "./recording.js";
import type { ShapeName } from "./shapes.js";
import type { Trace } from "./trace.js";
import { textOf, type Value } from "./value.js";

/** Nodes are drawn on the input's list, and have no picture of their own. */
const DRAWERS: Partial<Record<ShapeName, (exhibit: Exhibit, width: number, coins: number[]) => Picture>> = {
  row: drawRow,
  board: drawBoard,
  table: drawTable,
  stacks: drawStacks,
};
const MOST_PICTURES = 6;
const MOST_CALLS = 5;

const written = ({ language }: Trace, value: Value): string => textOf(value, language.words, true);

/** The code on the line is for a screen reader, which does not see the mark. */
export function renderCaption(trace: Trace, index: number, stale: boolean): TemplateResult {
  const count = html`<b>Step ${grouped(index)} of ${grouped(trace.last)}.</b>`;
  if (stale) return html`${count} These steps are of an earlier run.`;
  const step = trace.moments[index];
  const { line, variables, before, call } = step;
  const changes = [...variables]
    .filter(([name, value]) => value !== before.get(name))
    .map(([name, value]) => `${name} is now ${shortened(written(trace, value), 40)}. `);
  const { input } = trace.subject;
  if (typeof input === "object")
    changes.push(...sentencesOf(nodeChanges(input, step.alteredBefore, step.altered), trace.language.words));
  const where = step === trace.recording.end ? `The run ended on line ${line}` : `Line ${line} is about to run`;
  return html`${count} ${changes.slice(0, 4).join("")}${where}<span class="unseen">, in ${call.name}: ${shortened(trace.lines[line - 1]?.trim() ?? "", 120)}</span>.<span
    class="unseen">${index === trace.last ? ` ${endingOf(trace)}` : ""}</span>`;
}

export function renderPictures(trace: Trace, step: Step, width: number): unknown {
  const scene = trace.curator.sceneAt(step);
  const { input } = trace.subject;
  const list = typeof input === "object" ? [drawList(input, scene, step, width, trace.language.words)] : [];
  const others = scene.exhibits
    .slice(0, MOST_PICTURES)
    .flatMap((exhibit) => DRAWERS[exhibit.shape]?.(exhibit, width, trace.coins) ?? []);
  const pictures = [...list, ...others];
  return pictures.length
    ? pictures.map(renderPicture)
    : html`<p class="label">No variable holds anything to draw yet.</p>`;
}

export function renderVariables(trace: Trace, { variables, before }: Step): TemplateResult {
  const rows = Array.from(variables, ([name, value]) => {
    const was = before.get(name);
    // The picture shows what changed inside something large.
    const isBrief = was !== undefined && was !== value && written(trace, was).length < 20;
    return html`<div class=${value === was ? "" : "changed"}><dt>${name}</dt>
      <dd>${written(trace, value)}${isBrief ? html` <span class="label">was ${written(trace, was)}</span>` : nothing}</dd></div>`;
  });
  return html`<dl class="variables" part="variables" aria-label="Variables">${rows}</dl>`;
}

export function renderCalls({ call: running }: Step): TemplateResult {
  const calls: Call[] = [];
  for (let call: Call | undefined = running; call && calls.length < MOST_CALLS; call = call.caller) calls.unshift(call);
  const hidden = calls[0].depth - 1;
  return html`<div class="calls row"><span class="label">Call stack</span><ol aria-label="Call stack">
    ${hidden ? html`<li>${counted(hidden, "earlier call")}</li>` : nothing}
    ${calls.map(({ name, line }) => html`<li><code>${shortened(name, 24)}</code> line ${line}</li>`)}</ol></div>`;
}

export function renderOutput({ recording: { output } }: Trace, { printed, unfinished }: Step): unknown {
  if (!output.length) return nothing;
  return html`<p class="label">Output so far</p><pre tabindex="0" role="log" aria-live="off" aria-label="Output so far">${[...output.slice(0, printed), unfinished].join("\n").trimEnd()}</pre>`;
}
