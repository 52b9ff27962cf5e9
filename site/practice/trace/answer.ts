// Writes what a solution returned, or should have, in the form that its exercise asks for.
import type { ReturnForm } from "../../../wasm/js/judge/call.js";
import { coinOf } from "../../../wasm/js/judge/exercise.js";
import { entriesOf } from "../../../wasm/js/judge/fields.js";
import { written } from "../engines/javascript/snapshot.js";
import type { Words } from "../engines/value.js";

export function answerText(answer: unknown, form: ReturnForm, words: Words): string {
  if (answer === undefined) return "no answer";
  if (form !== "node") return written(answer, words);
  return answer === -1 ? words.null : `node ${answer}`;
}

/** An answer as parts that can be compared one by one, with what goes between them. */
export interface AnswerParts {
  parts: string[];
  separator: string;
}

export function answerParts(answer: unknown, form: ReturnForm, words: Words, coins: number[]): AnswerParts {
  if (form === "text" && typeof answer === "string" && answer) return { parts: answer.split(""), separator: "" };
  const entries = (form.startsWith("counts") && entriesOf(answer)) || [];
  if (!entries.length) return { parts: [answerText(answer, form, words)], separator: "" };
  const counts = new Map(entries.map(([key, count]) => [coinOf(String(key)) ?? key, count]));
  const keys = [...new Set([...coins, ...counts.keys()])];
  return { parts: keys.map((key) => `${key}: ${counts.get(key) ?? 0}`), separator: ", " };
}
