// What stepping needs to know of each puzzle: how to read its input, what to draw, and how to set two answers side by side.
import { calculateChange, explainChange, readCoins } from "../../../wasm/js/index.js";
import type { Input } from "../../../wasm/js/judge/attempt.js";
import { change, coinOf, entriesOf } from "../../../wasm/js/judge/change.js";
import type { Puzzle } from "../../../wasm/js/judge/puzzle.js";
import { JUDGES } from "../../../wasm/js/judge/registry.js";
import type { PuzzleName } from "../../../wasm/js/puzzles.js";
import type { ShapeName } from "./shapes.js";

/** One input to step through. */
export interface Subject {
  puzzle: PuzzleName;
  judge: Puzzle;
  input: Input;
  /** A second argument, for a worked solution of `change`. */
  coins?: number[];
}

export interface Staging {
  /** What a variable may be drawn as, the most telling first. */
  shapes: ShapeName[];
  /** An answer as parts that can be compared one by one, and what goes between them. Without any, it is one part. */
  partsOf?(answer: unknown, coins: number[]): string[] | undefined;
  separator?: string;
}

/** Largest first. */
export const usualCoins = (): number[] => Object.keys(calculateChange(0)).map(Number).reverse();

function countsOf(answer: unknown, coins: number[]): string[] | undefined {
  const entries = entriesOf(answer) ?? [];
  const counts = new Map(entries.map(([key, count]) => [coinOf(String(key)) ?? key, count]));
  return entries.length
    ? [...new Set([...coins, ...counts.keys()])].map((coin) => `${coin}: ${counts.get(coin) ?? 0}`)
    : undefined;
}

export const STAGINGS: Record<PuzzleName, Staging> = {
  dominoes: {
    shapes: ["row", "table"],
    partsOf: (answer) => (typeof answer === "string" && answer ? answer.split("") : undefined),
  },
  tictactoe: { shapes: ["board", "table"] },
  change: { shapes: ["stacks", "table"], partsOf: countsOf, separator: ", " },
  cycle: { shapes: ["nodes", "table"] },
};

/** The judge of `change`, for coins that may not make the amount. The answer for that is no coins. */
const changeWith = (coins: number[]): typeof change => ({
  ...change,
  expected: (cents) => explainChange(cents, coins).change,
  difference(expected, outcome, cents) {
    const isNone = !entriesOf(outcome.value)?.length;
    if (expected === null) return isNone ? undefined : "These coins cannot make the amount.";
    return isNone && cents
      ? "The solution found no way, but there is one."
      : change.difference(expected, outcome, cents);
  },
});

/** It throws a ToppleError for text that is refused. */
export function subjectOf(puzzle: PuzzleName, text: string, coinsText = ""): Subject {
  const input = JUDGES[puzzle].read(text);
  if (puzzle !== "change" || !coinsText.trim()) return { puzzle, judge: JUDGES[puzzle], input };
  const coins = readCoins(coinsText);
  return { puzzle, judge: changeWith(coins), input, coins };
}
