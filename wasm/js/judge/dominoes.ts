import { pushDominoes, readRow } from "../index.js";
import { allStrings, type Puzzle, seeded, times, wrongType } from "./puzzle.js";

/** Up to this length, shrinking tries every place in a row. */
const SHORT = 300;

export const dominoes: Puzzle<string, "text"> = {
  form: "text",
  cases() {
    const random = seeded(1);
    const scattered = (length: number, oneIn: number): string =>
      times(length, () => (random(oneIn) ? "." : "LR"[random(2)])).join("");
    const gaps = (length: number): string[] =>
      ["R.", ".L", "RL", "LR", "RR", "LL", ".."].map(([first, last]) => first + ".".repeat(length - 2) + last);
    // Nothing lies between 1,000 and 100,000, where a deep recursion would fail on some runs only.
    return [
      ...times(10, (length) => allStrings(".LR", length)).flat(),
      ...times(130, (i) => [...gaps(10 + i), scattered(10 + i, 2), scattered(10 + i, 6)]).flat(),
      ...[1000, 100_000].flatMap((length) => [
        ...[2, 10, 300].map((oneIn) => scattered(length, oneIn)),
        ...gaps(length),
        gaps(length - 1)[2],
        "R.L.".repeat(length / 4),
      ]),
    ];
  },
  read: readRow,
  write: (row) => row,
  expected: pushDominoes,
  difference(answer, outcome) {
    const [expected, actual] = [answer as string, outcome.value];
    if (typeof actual !== "string") return wrongType(outcome, "the row as a string");
    if (actual === expected) return undefined;
    if (actual.length !== expected.length)
      return `The solution's row has length ${actual.length}, but it should have length ${expected.length}.`;
    let at = 0;
    while (actual[at] === expected[at]) at++;
    return `Domino ${at} should end as "${expected[at]}", but the solution has "${actual[at]}".`;
  },
  size: (row) => row.length,
  *smaller(row, by) {
    const stride = row.length <= SHORT ? by : Math.max(by, Math.floor(row.length / 6));
    for (let at = row.length - by; at > -stride && by <= row.length; at -= stride) {
      yield row.slice(0, Math.max(0, at)) + row.slice(Math.max(0, at) + by);
    }
    for (let at = 0; by === 1 && row.length <= SHORT && at < row.length; at++) {
      if (row[at] !== ".") yield `${row.slice(0, at)}.${row.slice(at + 1)}`;
    }
  },
};
