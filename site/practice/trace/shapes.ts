// Says what a value can be drawn as. Each function gives the cells of that picture, or nothing if the value is not one.
import { coinOf } from "../../../wasm/js/judge/exercise.js";
import { isKind, type Value } from "../engines/value.js";

/** The first cells, of `length`. An empty text is a cell that has not been filled. */
export interface Cells {
  cells: string[];
  length: number;
}

type Shape = (value: Value, coins: number[]) => Cells | undefined;

const isBlank = (item: Value): boolean => item === null || (isKind(item, "word") && item.text === "undefined");

/** The items of a string, a list or some bytes as text, if each is a string or blank. */
function textsOf(value: Value): Cells | undefined {
  if (typeof value === "string") return { cells: value.split(""), length: value.length };
  if (isKind(value, "text")) return { cells: value.text.split(""), length: value.length };
  if (!isKind(value, "list", "bytes")) return undefined;
  const cells = value.items.map((item) => {
    if (value.kind === "bytes") return item ? String.fromCharCode(item as number) : "";
    return isBlank(item) ? "" : item;
  });
  return cells.every((cell) => typeof cell === "string") ? { cells, length: value.length } : undefined;
}

/** Any characters. A variable that has held a row is still drawn while the code keeps placeholders in it. */
export function looseRow(value: Value): Cells | undefined {
  const texts = textsOf(value);
  return texts?.cells.every((cell) => cell.length < 2)
    ? { ...texts, cells: texts.cells.map((cell) => cell.trim()) }
    : undefined;
}

const row: Shape = (value) => {
  const texts = looseRow(value);
  return texts?.cells.every((cell) => "LR.".includes(cell)) ? texts : undefined;
};

/** Three rows of three, or nine in a row. */
const board: Shape = (value) => {
  const rows = isKind(value, "list") && value.length === 3 ? value.items.map(textsOf) : [textsOf(value)];
  if (!rows.every((each) => each?.length === 9 / rows.length)) return undefined;
  const cells = rows.flatMap((each) => each?.cells ?? []);
  const isBoard = cells.length === 9 && cells.every((cell) => /^[XO. _-]?$/.test(cell));
  return isBoard ? { cells: cells.map((cell) => cell.replace(/[^XO]/, "")), length: 9 } : undefined;
};

const table: Shape = (value) => {
  if (!isKind(value, "list", "bytes")) return undefined;
  const cells = value.items.map((item) => {
    if (typeof item === "number") return String(item);
    if (isBlank(item)) return "";
    return isKind(item, "word") && /^[-+]?(inf|nan|\d)/i.test(item.text)
      ? item.text.replace(/\+?inf(inity)?/i, "∞")
      : undefined;
  });
  return cells.every((cell) => cell !== undefined) ? { cells, length: value.length } : undefined;
};

/** A run has few keys but many values, so Go is asked once for each. */
const coinsByKey = new Map<string, number | null>();

function coinNamed(key: string): number | null | undefined {
  if (!coinsByKey.has(key)) coinsByKey.set(key, coinOf(key));
  return coinsByKey.get(key);
}

/** A count for each of `coins`, from a map whose keys are their values or their names. */
const stacks: Shape = (value, coins) => {
  if (!isKind(value, "map") || value.length > value.keys.length) return undefined;
  const cells = coins.map(() => "");
  for (const [i, key] of value.keys.entries()) {
    const at = coins.indexOf((typeof key === "string" ? coinNamed(key) : key) as number);
    if (at < 0 || typeof value.items[i] !== "number") return undefined;
    cells[at] = String(value.items[i]);
  }
  return { cells, length: cells.length };
};

/** The indexes of the input's nodes that a collection holds. */
const nodes: Shape = (value) => {
  if (!isKind(value, "set", "list", "map")) return undefined;
  const members = value.kind === "map" && !value.items.some((item) => isKind(item, "node")) ? value.keys : value.items;
  if (!members.every((member) => member === null || isKind(member, "node"))) return undefined;
  return {
    cells: members.flatMap((member) => (isKind(member, "node") ? String(member.index) : [])),
    length: value.length,
  };
};

export const SHAPES = { row, board, table, stacks, nodes };

export type ShapeName = keyof typeof SHAPES;
