// Draws counts as stacks of coins, for this exercise and for `coins`.
import { calculateChange } from "../../../../wasm/js/index.js";
import type { Arguments } from "../../../../wasm/js/judge/call.js";
import { coinOf, write } from "../../../../wasm/js/judge/exercise.js";
import { hasTag, type Tagged } from "../../../../wasm/js/judge/value.js";
import { isKind, type Value } from "../../engines/value.js";
import { type Cells, numberCell, type Pictures, type Shape, table } from "../../trace/shapes.js";

/** The coins among the arguments, or else the usual ones, largest first. */
const coinsIn = ([, given]: Arguments): number[] =>
  ((given as number[] | undefined) ?? Object.keys(calculateChange(0)).map(Number)).toSorted((a, b) => b - a);

/** A run has few keys but many values, so Go is asked once for each. */
const coinsByKey = new Map<string, number | null>();

/** A key is a coin's value or its name. */
function coinFor(key: unknown): number | null | undefined {
  if (typeof key !== "string") return typeof key === "number" ? key : null;
  if (!coinsByKey.has(key)) coinsByKey.set(key, coinOf(key));
  return coinsByKey.get(key);
}

function stacksOf(coins: number[]): Shape {
  const cellsOf = (value: Value): Cells | undefined => {
    if (!isKind(value, "map") || value.length > value.keys.length) return undefined;
    const cells = coins.map(() => "");
    const keys: (number | string)[] = [...coins];
    for (const [i, key] of value.keys.entries()) {
      const at = coins.indexOf(coinFor(key) as number);
      const count = numberCell(value.items[i]);
      if (at < 0 || count === undefined) return undefined;
      cells[at] = count;
      keys[at] = key as number | string;
    }
    return { cells, length: cells.length, keys, labels: coins };
  };
  return {
    picture: "stacks",
    cellsOf,
    suits({ values, isReturned }) {
      const maps = values.filter((value) => isKind(value, "map")).map(cellsOf);
      // A memo's keys may be coins for a while, by chance.
      return maps.every(Boolean) && maps.some((each) => isReturned || each?.cells.some(Boolean));
    },
  };
}

/** Each count as text, by its coin, or by its key if that is none. */
const countsIn = (answer: Tagged | undefined): Map<number | string, string> | undefined =>
  hasTag(answer, "map")
    ? new Map(answer.map.map(([key, count]) => [coinFor(key) ?? write(key), write(count)]))
    : undefined;

export const pictures: Pictures = {
  shapes: (args) => [stacksOf(coinsIn(args)), table],
  wrongPlace({ args, expected }, answer) {
    const counts = countsIn(answer);
    const right = countsIn(expected);
    if (!counts || !right) return undefined;
    const coins = coinsIn(args);
    const cells = coins.map((coin) => counts.get(coin) ?? "");
    const index = coins.findIndex((coin, i) => Number(cells[i]) !== Number(right.get(coin) ?? 0));
    if (index < 0) return undefined;
    const hasKey = (key: string): boolean => coinFor(key) === coins[index];
    return { answer: { cells, length: cells.length }, index, name: `the count of ${coins[index]}-cent coins`, hasKey };
  },
  partsOf(answer, args) {
    const counts = countsIn(answer);
    if (!counts?.size) return undefined;
    return [...new Set([...coinsIn(args), ...counts.keys()])].map((key) => `${key}: ${counts.get(key) ?? 0}`);
  },
};
