// Draws an input or an answer with the stepper's pictures, which show no method, as a figure's would.
import { nothing } from "lit";
import { listIn } from "../../../wasm/js/judge/call.js";
import type { Case } from "../../../wasm/js/judge/exercise.js";
import { snapshotOf } from "../engines/javascript/snapshot.js";
import type { Words } from "../engines/value.js";
import type { Exercise } from "../exercises/exercise.js";
import { SHAPES, type ShapeName } from "../trace/shapes.js";
import { coinsIn } from "../trace/trace.js";
import { DRAWERS } from "./stepper/panels.js";
import { drawList } from "./stepper/pictures/list.js";
import { renderPicture } from "./stepper/pictures/picture.js";

/** In the picture's own units: the room for a cell, and the least and the most for all of them. */
const CELL = 30;
const NARROWEST = 200;
const WIDEST = 330;
const NODE = 70;
const WIDEST_LIST = 420;

function drawn(shape: ShapeName | undefined, name: string, plain: unknown, { args }: Case, blamed?: number): unknown {
  const value = snapshotOf(plain);
  const coins = shape === "stacks" ? coinsIn(args) : [];
  const cells = shape && SHAPES[shape](value, coins);
  if (!cells) return nothing;
  const width = Math.max(NARROWEST, Math.min(WIDEST, (cells.length + 2) * CELL));
  const picture = DRAWERS[shape]?.(
    { shape, names: [name], value, ...cells, lit: [], markers: [], blamed },
    width,
    coins,
  );
  return picture ? renderPicture(picture) : nothing;
}

/** An answer that is a node stands on the input's list, under its name. */
export function drawInput(
  { pictures }: Exercise,
  tried: Case,
  words: Words,
  answers: Record<string, unknown>,
): unknown {
  const list = listIn(tried.args);
  if (!list) return drawn(pictures.input, "Input", String(tried.args[0]).replaceAll("/", ""), tried);
  const pointers = Object.entries(answers).flatMap(([name, at]) =>
    pictures.answer === "nodes" && typeof at === "number" ? { name, at, changed: false } : [],
  );
  const unaltered = { altered: [], alteredBefore: [] };
  return renderPicture(
    drawList(list, { variables: [], pointers }, unaltered, Math.min(WIDEST_LIST, (list.length + 2) * NODE), words),
  );
}

/** `blamed` is the index of a cell to mark. */
export const drawAnswer = (
  { pictures }: Exercise,
  tried: Case,
  name: string,
  answer: unknown,
  blamed?: number,
): unknown => drawn(pictures.answer, name, answer, tried, blamed);
