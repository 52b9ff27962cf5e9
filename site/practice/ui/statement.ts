// Draws an exercise's statement: its rules, two examples and the limits.
import { html, nothing, type TemplateResult } from "lit";
import { listIn } from "../../../wasm/js/judge/call.js";
import { type Case, readCase, specOf } from "../../../wasm/js/judge/exercise.js";
import { grouped } from "../../elements/shared/format.js";
import { LANGUAGES, type LanguageName } from "../engines/languages.js";
import type { Value, Words } from "../engines/value.js";
import { type Exercise, wordedFor } from "../exercises/exercise.js";
import { answerText } from "../trace/answer.js";
import type { DrawnVariable } from "../trace/scene.js";
import { SHAPES, type ShapeName } from "../trace/shapes.js";
import { coinsIn } from "../trace/trace.js";
import { drawBoard } from "./stepper/pictures/board.js";
import { drawList } from "./stepper/pictures/list.js";
import { type Picture, renderPicture } from "./stepper/pictures/picture.js";
import { drawStacks } from "./stepper/pictures/stacks.js";
import { drawRow } from "./stepper/pictures/strip.js";

export interface Terms {
  language: LanguageName;
  maxSize: number | null;
  constantSpace: boolean;
  /** Until the wasm has loaded, the examples have no answers. */
  isReady: boolean;
}

const WIDTH = 320;

/** A text in which backticks mark code. */
export const withCode = (text: string): unknown[] =>
  text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? html`<code>${part}</code>` : part));

function drawn(shape: ShapeName, name: string, value: Value, coins: number[] = []): DrawnVariable {
  const { cells = [], length = 0 } = SHAPES[shape](value, coins) ?? {};
  return { shape, names: [name], value, cells, length, lit: [], markers: [] };
}

/** The stepper's pictures show no method, as a figure's would. */
function pictureOf({ shapes: [shape] }: Exercise, { args, expected }: Case, words: Words): Picture | undefined {
  const list = listIn(args);
  if (list) return drawList(list, { variables: [], pointers: [] }, { altered: [], alteredBefore: [] }, WIDTH, words);
  if (shape === "row") return drawRow(drawn(shape, "At rest", expected as string), WIDTH);
  if (shape === "board") return drawBoard(drawn(shape, "The board", String(args[0]).replaceAll("/", "")), WIDTH);
  const coins = coinsIn(args);
  const items = coins.map((coin) => (expected as Record<number, number> | null)?.[coin] ?? 0);
  const counts: Value = { kind: "map", keys: coins, items, length: coins.length };
  return drawStacks(drawn(shape, "The coins", counts, coins), WIDTH, coins);
}

function renderExample(exercise: Exercise, input: string, words: Words): TemplateResult {
  const spec = specOf(exercise.name);
  const example = readCase(spec, input);
  const picture = pictureOf(exercise, example, words);
  return html`<p><code>${input}</code> → <code>${answerText(example.expected, spec.returns, words)}</code></p>
    ${picture && renderPicture(picture)}`;
}

/** What the element's own settings add, which an author's statement needs too. */
export function renderTerms({ maxSize, constantSpace }: Terms): TemplateResult {
  const space = html`<p><b>Use no extra space:</b> what your solution holds must not grow with the list.</p>`;
  const size = html`<p class="label">Here Submit leaves out every case whose size is over ${grouped(maxSize ?? 0)}.</p>`;
  return html`${constantSpace ? space : nothing}${Number.isFinite(maxSize) ? size : nothing}`;
}

export function renderStatement(exercise: Exercise, terms: Terms): TemplateResult {
  const { title, rules, returns, examples, limits } = exercise.statement;
  const { language, isReady } = terms;
  const example = ({ input, reason }: (typeof examples)[number]): TemplateResult =>
    html`<div class="example">
      ${isReady ? renderExample(exercise, input, LANGUAGES[language].words) : html`<p><code>${input}</code></p>`}
      <p class="label">${reason}</p>
    </div>`;
  return html`<strong class="title">${title}</strong>
    <p>${withCode(rules)}</p>
    <p><b>${withCode(wordedFor(language, returns))}</b></p>
    ${renderTerms(terms)}
    <div class="examples">${examples.map(example)}</div>
    <p class="label">${limits}</p>`;
}
