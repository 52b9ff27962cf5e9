// Draws an input or an answer with the stepper's pictures, which show no method, as a figure's would.
import { nothing } from "lit";
import { type Case, specOf } from "../../../wasm/js/judge/exercise.js";
import { listIn, type Tagged, untagged } from "../../../wasm/js/judge/value.js";
import { snapshotOf } from "../engines/javascript/snapshot.js";
import type { Words } from "../engines/value.js";
import type { Exercise } from "../exercises/exercise.js";
import { USUAL_PICTURES } from "../trace/shapes.js";
import { DRAWERS } from "./stepper/panels.js";
import { drawList } from "./stepper/pictures/list.js";
import { renderPicture } from "./stepper/pictures/picture.js";

/** In the picture's own units: the room for a cell, and the least and the most for all of them. */
const CELL = 30;
const NARROWEST = 200;
const WIDEST = 330;
const NODE = 70;
const WIDEST_LIST = 420;

/** `blamed` is the index of a cell to mark. */
export function drawValue(
  { pictures = USUAL_PICTURES }: Exercise,
  { args }: Case,
  name: string,
  drawn: Tagged | undefined,
  blamed?: number,
): unknown {
  const value = snapshotOf(untagged(drawn));
  const [shape] = pictures.shapes(args);
  const cells = shape.cellsOf(value);
  if (!cells) return nothing;
  const width = Math.max(NARROWEST, Math.min(WIDEST, (cells.length + 2) * CELL));
  const variable = { shape, names: [name], value, ...cells, lit: [], markers: [], blamed };
  const picture = DRAWERS[shape.picture]?.(variable, width);
  return picture ? renderPicture(picture) : nothing;
}

/** An answer that is a node stands on the input's list, under its name. */
export function drawInput(exercise: Exercise, tried: Case, words: Words, answers: Record<string, unknown>): unknown {
  const list = listIn(tried.args);
  if (!list) return drawValue(exercise, tried, "Input", tried.args[0]);
  const pointers = Object.entries(answers).flatMap(([name, at]) =>
    specOf(exercise.name).returns.kind === "node" && typeof at === "number" ? { name, at, changed: false } : [],
  );
  const unaltered = { altered: [], alteredBefore: [] };
  const width = Math.min(WIDEST_LIST, (list.length + 2) * NODE);
  return renderPicture(drawList(list, { variables: [], pointers }, unaltered, width, words));
}
