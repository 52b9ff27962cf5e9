import { cross } from "./boundary.js";
import { mismatch, ToppleError, tooLong } from "./error.js";
import { FAILED, type Failed } from "./go.js";
import type { Instance } from "./instance.js";
import type { AmountInput, Change, ChangeExplanation, CoinsInput } from "./types.js";

/** Stands for the default coins in place of a count. */
const US_COINS = -1;
/** Go limits the number of different values. This limits the repeats. */
const MAX_ITEMS = 100_000;

function toCents(amount: unknown): number {
  if (Number.isInteger(amount)) return amount as number;
  if (typeof amount === "string") return cross(({ exports, buffer }) => exports.readAmount(buffer.putText(amount)));
  if (!Number.isFinite(amount)) throw mismatch("amount", amount, 'a whole number of cents, or text such as "$2.53"');
  const fraction = amount as number;
  const dollars = fraction > 0 && Number(fraction.toFixed(2)) === fraction ? fraction.toFixed(2) : "2.53";
  const advice = `for dollars, write the text "$${dollars}" or the number ${Number(dollars.replace(".", ""))}`;
  const message = `The amount is ${amount}, but a number must be whole cents; ${advice}.`;
  throw new ToppleError("invalid_input", message, { argument: "amount" });
}

type Coins = string | number[] | undefined;

function copyCoins(coins: unknown): Coins {
  if (coins === undefined || typeof coins === "string") return coins;
  const items = (coins instanceof Set ? [...coins] : coins) as ArrayLike<unknown>;
  if (!Array.isArray(items) && !(ArrayBuffer.isView(items) && "length" in items)) {
    throw mismatch("coins", coins, 'an array of values, or text such as "1, 3, 4"', "The set of coins");
  }
  const { length } = items;
  if (length > MAX_ITEMS) throw tooLong("coins", length, MAX_ITEMS);
  const values: number[] = [];
  for (let i = 0; i < length; i++) {
    const coin: unknown = items[i];
    if (!Number.isInteger(coin))
      throw mismatch("coins", coin, "a positive whole number of cents", `Coin ${i + 1} of the coins`);
    values.push(coin as number);
  }
  return values;
}

/** Puts the coins in the buffer, and gives `then` their count. */
function withCoins<R>({ exports, buffer }: Instance, coins: Coins, then: (count: number) => R | Failed): R | Failed {
  if (coins === undefined) return then(US_COINS);
  const count = typeof coins === "string" ? exports.readCoins(buffer.putText(coins)) : buffer.putNumbers(coins);
  return count === FAILED ? FAILED : then(count);
}

function keyed(coins: number[], counts: number[]): Change {
  const change: Change = {};
  for (let i = 0; i < coins.length; i++) change[coins[i]] = counts[i];
  return change;
}

const usChange = (go: Instance, cents: number): number => go.exports.usChange(cents);

/** The fewest coins that make `amount` cents, keyed by face value. The coins are 25, 10, 5 and 1 by default. */
export function calculateChange(amount: AmountInput, coins?: CoinsInput): Change {
  if (coins === undefined && typeof amount === "number" && (amount & 0xfffffff) === amount) {
    const counts = cross(usChange, amount);
    return { 25: counts >> 6, 10: (counts >> 4) & 3, 5: (counts >> 3) & 1, 1: counts & 7 };
  }
  return cross(anyChange, toCents(amount), copyCoins(coins));
}

function anyChange(go: Instance, cents: number, coins: Coins): Change | Failed {
  return withCoins(go, coins, (count) => {
    const kinds = go.exports.calculateChange(cents, count);
    if (kinds === FAILED) return FAILED;
    const numbers = go.buffer.copyNumbers(2 * kinds);
    return keyed(numbers.slice(kinds), numbers);
  });
}

/** The best answer beside largest-coin-first, and the first amount at which that goes wrong. */
export function explainChange(amount: AmountInput, coins?: CoinsInput): ChangeExplanation {
  const cents = toCents(amount);
  const values = copyCoins(coins);
  const e = cross((go) => withCoins(go, values, (count) => go.explanations.explainChange(cents, count)));
  return {
    amount: e.amount,
    coins: e.coins,
    change: e.best && keyed(e.coins, e.best.counts),
    count: e.best ? e.best.count : null,
    greedy: e.greedy && { change: keyed(e.coins, e.greedy.counts), count: e.greedy.count },
    stuck: e.stuck && keyed(e.coins, e.stuck.counts),
    greedyFailsAt: e.greedyFailsAt || null,
    message: e.message,
  };
}
