// Why each line of the worked solutions is there.
import type { Note } from "../../trace/notes.js";
import { filling } from "../coins/notes.js";

export const greedy: Note[] = [
  [
    /cents ?\/+ ?coin/,
    (v) => `Take as many ${v("coin")}s as fit in ${v("cents")}. No later coin can give any of them back.`,
  ],
  [/%=/, (v) => `What the ${v("coin")}s leave of ${v("cents")} is for the smaller coins to pay.`],
  [
    /return (cents|change|nil)/,
    (v) => (v("cents") === "0" ? "Nothing is left to pay." : `No coin fits the last ${v("cents")}, so it is stuck.`),
  ],
];

export const table: Note[] = [
  [/tops :?=|cents -= tops/, (v) => `Most of a large amount is paid in ${v("top")}s, which keeps the table short.`],
  ...filling,
  [
    /^\s*change\[coin\]/,
    (v) =>
      `${v("cents - coin")} takes one coin fewer than ${v("cents")}, so a best way to pay it has the coin ${v("coin")}.`,
  ],
];
