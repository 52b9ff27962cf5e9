// Draws any list or text as a strip, a list of lists as a grid, and a map as a table.
import type { ExerciseSpec } from "../../../../wasm/js/judge/exercise.js";
import { untagged } from "../../../../wasm/js/judge/value.js";
import { grouped } from "../../../elements/shared/format.js";
import { snapshotOf, WORDS } from "../../engines/javascript/snapshot.js";
import { isKind, textOf, type Value } from "../../engines/value.js";
import { numberCell, type Pictures, type Shape, textsOf } from "../../trace/shapes.js";

const isCollection = (value: Value): boolean => isKind(value, "list", "set", "bytes", "map");

/** A text needs no quotes, but a space must be seen. */
function cellOf(item: Value): string {
  if (typeof item === "string") return item.replaceAll(" ", "␣") || '""';
  if (item === null) return "none";
  return isKind(item, "word") && item.text === "undefined" ? "" : (numberCell(item) ?? textOf(item, WORDS));
}

const strip: Shape = {
  picture: "table",
  cellsOf(value) {
    if (isKind(value, "list") && !value.items.some(isCollection))
      return { cells: value.items.map(cellOf), length: value.length, from: value.from };
    const texts = isKind(value, "list") ? undefined : textsOf(value);
    return texts && { ...texts, cells: texts.cells.map((cell) => cell && cellOf(cell)) };
  },
  // A text that is only ever one character has no picture, unless it is an argument.
  suits: ({ values, isGiven }) =>
    values.some(
      (value) => strip.cellsOf(value)?.length && (isGiven || typeof value !== "string" || value.length > 1),
    ) ||
    (isGiven && values.every(strip.cellsOf)),
};

const grid: Shape = {
  picture: "grid",
  isGrid: true,
  cellsOf(value) {
    if (!isKind(value, "list") || value.from) return undefined;
    const rows = value.items.map((row) => (isKind(row, "list", "bytes") ? strip.cellsOf(row)?.cells : undefined));
    if (!rows.every((row) => row !== undefined)) return undefined;
    const columns = Math.max(1, ...rows.map(({ length }) => length));
    const cells = rows.flatMap((row) => Array.from({ length: columns }, (_, i) => row[i] ?? ""));
    return { cells, length: value.length * columns, columns };
  },
};

const keyed: Shape = {
  picture: "table",
  cellsOf(value) {
    if (!isKind(value, "map")) return undefined;
    const keys = value.keys.map((key) => (typeof key === "number" ? key : cellOf(key)));
    return { cells: value.items.map(cellOf), length: value.length, keys };
  },
  cellFor: ({ keys = [] }, subscript) => (keys.includes(subscript) ? keys.indexOf(subscript) : undefined),
};

const SHAPES = [strip, grid, keyed];

export const picturesOf = (spec: ExerciseSpec): Pictures => ({
  shapes: () => SHAPES,
  valueShapes: SHAPES,
  isDecided: () => true,
  wrongPlace(_, value, index) {
    const { returns, authored } = spec;
    if (authored?.definition.inPlace || !/^(list|text)$/.test(returns.kind)) return undefined;
    const answer = strip.cellsOf(snapshotOf(untagged(value)));
    if (!answer || typeof index !== "number" || index >= answer.cells.length) return undefined;
    return { answer, index, name: `${returns.kind === "text" ? "character" : "item"} ${grouped(index)} of the answer` };
  },
});
