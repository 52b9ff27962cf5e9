import { cross } from "./boundary.js";
import { mismatch, tooLong } from "./error.js";
import { FAILED, type Failed } from "./go.js";
import type { Instance } from "./instance.js";
import { withArray } from "./literal.js";
import type { DominoesExplanation, RowInput } from "./types.js";

const MAX_ITEMS = 10_000_000;

/** Runs `work` on the row as text. */
function withRow<R>(row: unknown, work: (text: string) => R): R {
  if (typeof row === "string") return work(row);
  if (!Array.isArray(row)) throw mismatch("row", row, 'text such as "R..L", or an array of dominoes');
  if (row.length > MAX_ITEMS) throw tooLong("row", row.length, MAX_ITEMS);
  const items: string[] = [];
  for (let i = 0, length = row.length; i < length; i++) {
    const item: unknown = row[i];
    if (typeof item !== "string") throw mismatch("row", item, '"L", "R" or "."', `Domino ${i + 1} of the row`);
    items.push(item);
  }
  const isClean = items.every((item) => item === "." || item === "L" || item === "R");
  return isClean ? work(items.join("")) : withArray(items, work);
}

/** Go leaves its answer straight after the row. */
function answer({ exports, buffer }: Instance, row: string, second: number | undefined): string | Failed {
  const size = buffer.putText(row, 2);
  const length = second === undefined ? exports.pushDominoes(size) : exports.dominoesAt(size, second);
  return length === FAILED ? FAILED : buffer.rowAt(size, length);
}

/** The row at rest. `L` and `R` were pushed left and right at second 0, and `.` stands. */
export function pushDominoes(row: RowInput): string {
  return withRow(row, (text) => cross(answer, text));
}

/** The row after that many seconds, in O(n) for any second. */
export function dominoesAt(row: RowInput, second: number): string {
  if (typeof second !== "number" || Math.floor(second) !== second || second < 0) {
    throw mismatch("second", second, "a whole number, 0 or more");
  }
  // An i32 parameter wraps, and every row is at rest long before it would.
  return withRow(row, (text) => cross(answer, text, Math.min(second, 2 ** 31 - 1)));
}

/** When each domino falls, and which are held up. */
export function explainDominoes(row: RowInput): DominoesExplanation {
  return withRow(row, (text) =>
    cross(({ explanations, buffer }) => {
      const e = explanations.explainDominoes(buffer.putText(text));
      if (e === FAILED) return FAILED;
      return {
        start: buffer.copyRow(e.start),
        result: buffer.copyRow(e.result),
        seconds: e.seconds,
        fallsAt: buffer.copyInt32s(e.fallsAt),
        balanced: buffer.copyInt32s(e.balanced),
        message: e.message,
      };
    }),
  );
}
