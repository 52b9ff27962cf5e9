// Writes what the judge tells Go, as wasm/fields.go reads it.
import { describe } from "../runtime/describe.js";
import { isA } from "../runtime/realm.js";
import type { Outcome, ReturnForm } from "./call.js";

type Field = string | number | boolean;

/** What Go must know to read an answer, and to speak of it. */
export interface Dialect {
  returns: ReturnForm;
  /** The solution's, if it is not JavaScript. */
  language?: string;
}

/** Unicode keeps this code point free for such uses. */
const SEPARATOR = "\uffff";

export const joined = (fields: Field[]): string =>
  fields.map((field) => String(field).replaceAll(SEPARATOR, "\ufffd") + SEPARATOR).join("");

/** The keys and counts of an answer, if it is a map or an object. */
export function entriesOf(answer: unknown): [unknown, unknown][] | undefined {
  if (typeof answer !== "object" || answer === null || Array.isArray(answer)) return undefined;
  return isA<Map<unknown, unknown>>(answer, "Map") ? [...answer] : Object.entries(answer);
}

const countFields = ([key, count]: [unknown, unknown]): Field[] => [
  typeof key === "string" ? key : describe(key),
  describe(count),
  typeof count === "number",
];

function valueFields(value: unknown, form: ReturnForm): Field[] {
  if (typeof value === "string") return ["text", value];
  if (typeof value === "boolean") return ["boolean", value];
  if (typeof value === "number" && form === "node") return ["node", value];
  if (value === null) return ["none"];
  const entries = form.startsWith("counts") && entriesOf(value);
  return entries ? ["counts", entries.length, ...entries.flatMap(countFields)] : ["other"];
}

export function outcomeFields(id: number, outcome: Outcome, { returns, language = "" }: Dialect): Field[] {
  const { took = 0, stoppedAfter = 0, exhausted = "", thrown = "", line, damage, description = "", value } = outcome;
  const ending = [took, stoppedAfter, exhausted, thrown, line ?? 0];
  return [id, language, ...ending, damage ?? "", description, ...valueFields(value, returns)];
}
