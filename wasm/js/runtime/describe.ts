import { isA } from "./realm.js";

/** Names a value for a message, without running any of its code. */
export function describe(value: unknown): string {
  switch (typeof value) {
    case "string":
      return `the text ${JSON.stringify(value.length > 30 ? `${value.slice(0, 30)}…` : value)}`;
    case "bigint":
      return `the BigInt ${value}n`;
    case "function":
    case "symbol":
      return `a ${typeof value}`;
    case "object":
      return value === null ? "null" : Array.isArray(value) ? "an array" : "an object";
    default:
      return String(value);
  }
}

export const isError = (value: unknown): value is Error =>
  value instanceof Error || isA(value, "Error") || isA(value, "DOMException");

export const messageOf = (cause: unknown): string => (isError(cause) ? cause.message : String(cause));

/** The message for a value of the wrong type: "The row is 5, but it must be text." */
export const mustBe = (subject: string, found: unknown, accepted: string): string =>
  `${subject} is ${describe(found)}, but it must be ${accepted}.`;

/** "a, b or c". */
export const oneOf = (names: readonly string[]): string => names.join(", ").replace(/, (?=\w+$)/, " or ");
