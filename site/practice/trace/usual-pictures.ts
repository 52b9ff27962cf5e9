// The pictures of an exercise that has none of its own: a list or a text is a strip, a list of lists a grid, and a map a table.
import { listIn, untagged } from "../../../wasm/js/judge/value.js";
import { grouped } from "../../elements/shared/format.js";
import { snapshotOf, WORDS } from "../engines/javascript/snapshot.js";
import { isKind, textOf, type Value } from "../engines/value.js";
import { numberCell, type Pictures, type Shape, table, textsOf } from "./shapes.js";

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

/** The indexes of the input's nodes that a collection holds. */
const nodes: Shape = {
  picture: "nodes",
  cellsOf(value) {
    if (!isKind(value, "set", "list", "map")) return undefined;
    const members =
      value.kind === "map" && !value.items.some((item) => isKind(item, "node")) ? value.keys : value.items;
    if (!members.every((member) => member === null || isKind(member, "node"))) return undefined;
    const cells = members.flatMap((member) => (isKind(member, "node") ? String(member.index) : []));
    return { cells, length: value.length };
  },
};

const SHAPES = [strip, grid, keyed];

export const USUAL_PICTURES: Pictures = {
  shapes: (args) => (listIn(args) ? [table, nodes] : SHAPES),
  valueShapes: SHAPES,
  isDecided: () => true,
  wrongPlace(_, value, index) {
    const answer = strip.cellsOf(snapshotOf(untagged(value)));
    if (!answer || typeof index !== "number" || index >= answer.cells.length) return undefined;
    return {
      answer,
      index,
      name: `${typeof value === "string" ? "character" : "item"} ${grouped(index)} of the answer`,
    };
  },
};
