// Marks a reader's guess at how the standing dominoes end.
import type { DominoesExplanation } from "../../../wasm/js/index.js";
import { counted, grouped } from "../shared/format.js";
import type { Marking } from "../shared/verdict.js";
import { fateOf } from "./fall.js";

export const GUESSED: Record<string, string> = { R: "falling right", L: "falling left", ".": "standing" };

/** A tile with no guess is expected to stand. `index` is the first that is wrong. */
export function mark(run: DominoesExplanation, guesses: Map<number, string>): Marking & { index?: number } {
  let [index, count] = [-1, 0];
  for (let i = run.start.length - 1; i >= 0; i--)
    if (run.start[i] === "." && (guesses.get(i) ?? ".") !== run.result[i]) [index, count] = [i, count + 1];
  if (!count) return { right: true, why: run.message };
  const others = count > 1 ? ` You missed ${counted(count - 1, "other")} too.` : "";
  const why = `You had domino ${grouped(index)} ${GUESSED[guesses.get(index) ?? "."]}, but it ${fateOf(run, index)}.`;
  return { right: false, why: why + others, index };
}
