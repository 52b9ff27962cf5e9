// Draws one moment of a trace: its words, pictures, variables, calls and output.
import { html, nothing, type TemplateResult } from "lit";
import { counted, grouped, shortened } from "../../../elements/shared/format.js";
import { textOf, type Value } from "../../engines/value.js";
import { nodeChanges, sentencesOf } from "../../trace/alterations.js";
import type { Call, Step } from "../../trace/recording.js";
import type { DrawnVariable } from "../../trace/scene.js";
import type { ShapeName } from "../../trace/shapes.js";
import type { Trace } from "../../trace/trace.js";
import { endingOf } from "./ending.js";
import { drawBoard } from "./pictures/board.js";
import { drawList } from "./pictures/list.js";
import { type Picture, renderPicture } from "./pictures/picture.js";
import { drawStacks } from "./pictures/stacks.js";
import { drawRow, drawTable } from "./pictures/strip.js";

/** Nodes are drawn on the input's list, and have no picture of their own. */
const DRAWERS: Partial<Record<ShapeName, (variable: DrawnVariable, width: number, coins: number[]) => Picture>> = {
  row: drawRow,
  board: drawBoard,
  table: drawTable,
  stacks: drawStacks,
};
const MOST_PICTURES = 6;
const MOST_CALLS = 5;

const written = ({ words }: Trace, value: Value): string => textOf(value, words, { placed: true });

/** The code on the line is for a screen reader, which does not see the mark. */
export function renderCaption(trace: Trace, index: number, stale: boolean): TemplateResult {
  const count = html`<b>Step ${grouped(index)} of ${grouped(trace.last)}.</b>`;
  if (stale) return html`${count} These steps are of an earlier run.`;
  const step = trace.moments[index];
  const { line, variables, before, call } = step;
  const changes = [...variables]
    .filter(([name, value]) => value !== before.get(name))
    .map(([name, value]) => `${name} is now ${shortened(written(trace, value), 40)}. `);
  const { list, words } = trace;
  if (list) changes.push(...sentencesOf(nodeChanges(list, step.alteredBefore, step.altered), words));
  const where = step === trace.recording.end ? `The run ended on line ${line}` : `Line ${line} is about to run`;
  const code = shortened(trace.lines[line - 1]?.trim() ?? "", 120);
  return html`${count} ${changes.slice(0, 4).join("")}${where}<span class="unseen">, in ${call.name}: ${code}</span
    >.<span class="unseen">${index === trace.last ? ` ${endingOf(trace)}` : ""}</span>`;
}

export function renderPictures(trace: Trace, step: Step, width: number): unknown {
  const scene = trace.scenes.sceneAt(step);
  const list = trace.list ? [drawList(trace.list, scene, step, width, trace.words)] : [];
  const others = scene.variables
    .slice(0, MOST_PICTURES)
    .flatMap((variable) => DRAWERS[variable.shape]?.(variable, width, trace.coins) ?? []);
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
    const old = isBrief ? html` <span class="label">was ${written(trace, was)}</span>` : nothing;
    return html`<div class=${value === was ? "" : "changed"}><dt>${name}</dt>
      <dd>${written(trace, value)}${old}</dd></div>`;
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

export function renderOutput({ recording: { output } }: Trace, { printed }: Step): unknown {
  if (!output.text) return nothing;
  const text = output.text.slice(0, printed).trimEnd();
  return html`<p class="label">Output so far</p>
    <pre tabindex="0" role="log" aria-live="off" aria-label="Output so far">${text}</pre>`;
}
