import { explainCycle, hasCycle, makeList, readListValues } from "../index.js";
import type { ListInput } from "./attempt.js";
import { booleanDifference, type Puzzle, seeded, times } from "./puzzle.js";

export const cycle: Puzzle<ListInput, "list"> = {
  form: "list",
  cases() {
    const random = seeded(3);
    const lists = (length: number, positions: number[]): ListInput[] =>
      positions.flatMap((pos) => [times(length, (i) => i), times(length, () => 1)].map((values) => ({ values, pos })));
    return [
      { values: [], pos: -1 },
      ...times(32, (i) =>
        lists(
          i + 1,
          times(i + 2, (pos) => pos - 1),
        ),
      ).flat(),
      ...[100, 1000].flatMap((length) => lists(length, [-1, 0, random(length), length - 1])),
      ...[-1, 0, random(100_000), 99_999].map((pos) => ({ values: times(100_000, (i) => i), pos })),
      // Past any count of hops that a solution might take for a loop after seeing the cases above.
      { values: times(262_145, (i) => i), pos: -1 },
    ];
  },
  read: (text) => readListValues(text),
  write: ({ values, pos }) => `[${values.map((value) => JSON.stringify(value)).join(", ")}], pos = ${pos}`,
  expected: ({ values, pos }) => hasCycle(makeList(values, pos)),
  difference: (expected, outcome, { values, pos }) =>
    booleanDifference(expected, outcome, () => explainCycle(makeList(values, pos)).message),
  size: ({ values }) => values.length,
  *smaller({ values, pos }, by) {
    const fewer = values.slice(0, -by);
    if (by <= values.length && pos < fewer.length) yield { values: fewer, pos }; // a shorter loop
    if (by <= pos) yield { values: fewer, pos: pos - by }; // a shorter tail
  },
};
