// Says what a value can be drawn as. Each function gives the cells of that picture, or nothing if the value is not one.
import { coinOf } from "../../../wasm/js/judge/exercise.js";
import { isKind, MOST_ITEMS, type Value } from "../engines/value.js";

/** The cells that are kept, of `length`. An empty text is a cell that has not been filled. */
export interface Cells {
  cells: string[];
  length: number;
  /** The index of the first, if that is not 0. */
  from?: number | undefined;
  /** The subscript by which the code reaches each cell, if that is not its index. */
  keys?: (number | string)[];
}

export const cellAt = ({ cells, from = 0 }: Cells, index: number): string | undefined => cells[index - from];

type Shape = (value: Value, coins: number[]) => Cells | undefined;

const isBlank = (item: Value): boolean => item === null || (isKind(item, "word") && item.text === "undefined");

/** The items of a string, a list or some bytes as text, if each is a string or blank. */
function textsOf(value: Value): Cells | undefined {
  if (typeof value === "string") return { cells: value.split(""), length: value.length };
  if (isKind(value, "text")) return { cells: value.text.split(""), length: value.length, from: value.from };
  if (!isKind(value, "list", "bytes")) return undefined;
  const cells = value.items.map((item) => {
    if (value.kind === "bytes") return item ? String.fromCharCode(item as number) : "";
    return isBlank(item) ? "" : item;
  });
  return cells.every((cell) => typeof cell === "string")
    ? { cells, length: value.length, from: value.from }
    : undefined;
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

/** A row that is a list of pieces of any length. */
const pieces: Shape = (value) => {
  if (!isKind(value, "list") || value.length > value.items.length) return undefined;
  const parts = value.items.map((item): Cells | undefined =>
    isBlank(item) ? { cells: [], length: 0 } : row(item, []),
  );
  const cut = parts.findIndex((part) => !part || part.length > MOST_ITEMS);
  if (!parts.every((part) => part !== undefined)) return undefined;
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  // Of a long piece only an excerpt is kept, which then stands for the whole row's.
  const [first, kept] = cut < 0 ? [0, parts] : [cut, [parts[cut]]];
  const from = parts.slice(0, first).reduce((sum, part) => sum + part.length, kept[0]?.from ?? 0);
  const keys = kept.flatMap(({ cells }, i) => cells.map(() => first + i));
  return { cells: kept.flatMap(({ cells }) => cells), length, from, keys };
};

/** Three rows of three, or nine in a row. */
const board: Shape = (value) => {
  const rows = isKind(value, "list") && value.length === 3 ? value.items.map(textsOf) : [textsOf(value)];
  if (!rows.every((each) => each?.length === 9 / rows.length)) return undefined;
  const cells = rows.flatMap((each) => each?.cells ?? []);
  const isBoard = cells.length === 9 && cells.every((cell) => /^[XO. _-]?$/.test(cell));
  return isBoard ? { cells: cells.map((cell) => cell.replace(/[^XO]/, "")), length: 9 } : undefined;
};

/** A number as a cell. Python's whole floats, and every language's infinity, are words. */
export function numberCell(item: Value): string | undefined {
  if (typeof item === "number") return String(item);
  const isNumber = isKind(item, "word") && /^[-+]?(inf|nan|\d)/i.test(item.text);
  return isNumber ? item.text.replace(/\+?inf(inity)?/i, "∞") : undefined;
}

/** What a memo holds for an amount: a number, some coins such as 3+3, counts such as 2×3, or no way. */
function memoCell(item: Value): string | undefined {
  if (item === null) return "✗";
  if (!isKind(item, "list", "map")) return numberCell(item);
  const numbers = item.items.map(numberCell);
  if (numbers.includes(undefined)) return undefined;
  const terms = item.kind === "map" ? numbers.flatMap((n, i) => (Number(n) ? `${n}×${item.keys[i]}` : [])) : numbers;
  return terms.join("+") || "0";
}

const LARGEST_MEMO_KEY = 2000;

/** A list of numbers, or a memo whose keys are small whole numbers. */
const table: Shape = (value) => {
  if (isKind(value, "list", "bytes")) {
    const cells = value.items.map((item) => (isBlank(item) ? "" : numberCell(item)));
    return cells.every((cell) => cell !== undefined) ? { cells, length: value.length, from: value.from } : undefined;
  }
  const isKey = (key: Value): key is number =>
    Number.isInteger(key) && 0 <= Number(key) && Number(key) <= LARGEST_MEMO_KEY;
  if (!isKind(value, "map") || !value.keys.every(isKey)) return undefined;
  const cells: (string | undefined)[] = Array(Math.max(-1, ...value.keys) + 1).fill("");
  for (const [i, key] of value.keys.entries()) cells[key] = memoCell(value.items[i]);
  return cells.every((cell) => cell !== undefined) ? { cells, length: cells.length } : undefined;
};

/** A run has few keys but many values, so Go is asked once for each. */
const coinsByKey = new Map<string, number | null>();

export function coinNamed(key: string): number | null | undefined {
  if (!coinsByKey.has(key)) coinsByKey.set(key, coinOf(key));
  return coinsByKey.get(key);
}

/** A count for each of `coins`, from a map whose keys are their values or their names. */
const stacks: Shape = (value, coins) => {
  if (!isKind(value, "map") || value.length > value.keys.length) return undefined;
  const [cells, keys] = [coins.map(() => ""), [...coins] as (number | string)[]];
  for (const [i, key] of value.keys.entries()) {
    const at = coins.indexOf((typeof key === "string" ? coinNamed(key) : key) as number);
    const count = numberCell(value.items[i]);
    if (at < 0 || count === undefined) return undefined;
    [cells[at], keys[at]] = [count, key as number | string];
  }
  return { cells, length: cells.length, keys };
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

export const SHAPES = { row, pieces, board, table, stacks, nodes };

export type ShapeName = keyof typeof SHAPES;
