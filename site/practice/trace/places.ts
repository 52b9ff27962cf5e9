// Which place of an answer is wrong, and why. The reasons come from core's explanations.
import { explainDominoes } from "../../../wasm/js/index.js";
import type { Outcome } from "../../../wasm/js/judge/call.js";
import type { Case, ExerciseSpec } from "../../../wasm/js/judge/exercise.js";
import { entriesOf } from "../../../wasm/js/judge/fields.js";
import { grouped } from "../../elements/shared/format.js";
import { type Cells, coinNamed } from "./shapes.js";

export interface WrongPlace {
  /** The whole answer, and the index of the place in it. */
  answer: Cells;
  index: number;
  /** As in "domino 1". */
  name: string;
  /** What it should be and why, if the judge's own sentence says less. */
  reason?: string;
}

function reasonFor(row: string, index: number): string {
  const { result, fallsAt, balanced } = explainDominoes(row);
  const side = result[index] === "R" ? "right" : "left";
  const second = fallsAt[index];
  if (second === 0) return `It should stay ${result[index]}: it was pushed ${side} at the start.`;
  if (second > 0) {
    const pushed = grouped(side === "right" ? index - second : index + second);
    return `It should fall ${side}: the push on domino ${pushed} reaches it in second ${grouped(second)}.`;
  }
  return balanced.includes(index)
    ? `It should stay up: both pushes reach it in second ${grouped(fallsAt[index - 1] + 1)}.`
    : "It should stay up: no push reaches it.";
}

function wrongDomino({ text, expected }: Case, answer: unknown): WrongPlace | undefined {
  if (typeof answer !== "string" || answer.length !== text.length) return undefined;
  const cells = answer.split("");
  const index = cells.findIndex((mark, i) => mark !== (expected as string)[i]);
  if (index < 0) return undefined;
  return {
    answer: { cells, length: cells.length },
    index,
    name: `domino ${grouped(index)}`,
    reason: reasonFor(text, index),
  };
}

function wrongCount({ expected }: Case, answer: unknown, coins: number[]): WrongPlace | undefined {
  const entries = entriesOf(answer);
  if (!entries || !expected) return undefined;
  const counts = new Map(entries.map(([key, count]) => [coinNamed(String(key)), String(count)]));
  const cells = coins.map((coin) => counts.get(coin) ?? "");
  const index = coins.findIndex((coin, i) => Number(cells[i]) !== ((expected as Record<number, number>)[coin] ?? 0));
  if (index < 0) return undefined;
  return { answer: { cells, length: cells.length }, index, name: `the count of ${coins[index]}-cent coins` };
}

/** The first place at which an answer differs from the right one, if it has places and is of the right form. */
export function wrongPlaceOf(
  { returns }: ExerciseSpec,
  tried: Case,
  { value }: Outcome,
  coins: number[],
): WrongPlace | undefined {
  if (returns === "text") return wrongDomino(tried, value);
  return returns.startsWith("counts") ? wrongCount(tried, value, coins) : undefined;
}
