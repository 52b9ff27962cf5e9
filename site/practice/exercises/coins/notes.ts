// Why each line of the worked solutions is there.
import type { Note } from "../../trace/notes.js";

/** The sentences for filling the table, which the table of change has too. */
export const filling: Note[] = [
  [/fewest :?= /, () => "The table will hold the fewest coins for each amount, from 0 upwards."],
  [
    /rest >= 0/,
    (v) =>
      Number(v("rest")) < 0
        ? `The coin ${v("coin")} is too large for ${v("amount")}.`
        : `Paying ${v("amount")} with the coin ${v("coin")} leaves ${v("rest")}, which the table has answered already.`,
  ],
  [
    /\[amount\] = (fewest|coin)/,
    (v) =>
      `The coin ${v("coin")} and the best for ${v("rest")} make ${v("fewest[rest] + 1")} in all, the fewest yet for ${v("amount")}.`,
  ],
];

export const table: Note[] = [
  ...filling,
  [
    /last\[cents\]/,
    (v) => `The best way to pay ${v("cents")} ends with the coin ${v("last[cents]")}, so take one and go on.`,
  ],
];
