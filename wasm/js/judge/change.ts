import { type Change, calculateChange, readAmount, readCoins } from "../index.js";
import { mustBe } from "../runtime/describe.js";
import { isA } from "../runtime/realm.js";
import { type Puzzle, seeded, times, wrongType } from "./puzzle.js";

const coinsByKey = new Map<string, number | undefined>();

/** The coin that a key such as "25" or "quarters" stands for, as Go's reader of coins sees it. */
export function coinOf(key: string): number | undefined {
  if (!coinsByKey.has(key)) {
    try {
      const coins = readCoins(key);
      coinsByKey.set(key, coins.length === 1 ? coins[0] : undefined);
    } catch {
      return undefined;
    }
  }
  return coinsByKey.get(key);
}

/** The keys and counts of an answer, if it is a map or an object. */
export function entriesOf(answer: unknown): [unknown, unknown][] | undefined {
  if (typeof answer !== "object" || answer === null || Array.isArray(answer)) return undefined;
  return isA<Map<unknown, unknown>>(answer, "Map") ? [...answer] : Object.entries(answer);
}

export const change: Puzzle<number, "number"> = {
  form: "number",
  cases() {
    const random = seeded(2);
    const powers = times(43, (i) => 2 ** (10 + i));
    const large = powers.flatMap((power) => [power, power + 24 + random(power / 2)]);
    return [...times(1001, (cents) => cents), ...large, Number.MAX_SAFE_INTEGER];
  },
  read: readAmount,
  write: String,
  expected: (cents) => calculateChange(cents),
  difference(answer, outcome) {
    const [expected, entries] = [answer as Change, entriesOf(outcome.value)];
    if (!entries) {
      return wrongType(outcome, "an object of counts, such as { 25: 3, 10: 1 } or { quarters: 3, dimes: 1 }");
    }
    const actual: Change = {};
    for (const [key, count] of entries) {
      const name = JSON.stringify(String(key).slice(0, 30));
      if (typeof count !== "number") return mustBe(`The count of ${name}`, count, "a number");
      if (count === 0) continue;
      const coin = coinOf(String(key));
      if (coin === undefined || !(coin in expected))
        return `The answer has ${name}, but the coins are 25, 10, 5 and 1, or quarters, dimes, nickels and pennies.`;
      if (coin in actual) return `The answer counts the ${coin}-cent coin twice.`;
      actual[coin] = count;
    }
    const coin = Object.keys(expected)
      .map(Number)
      .findLast((each) => expected[each] !== (actual[each] ?? 0));
    if (coin === undefined) return undefined;
    return `The count of ${coin}-cent coins should be ${expected[coin]}, but the solution has ${actual[coin] ?? 0}.`;
  },
  size: (cents) => cents,
  // Taking away whole quarters keeps the small change as it was.
  smaller: (cents, by) => [cents - 25 * by, cents - by].filter((less) => less >= 0),
};
