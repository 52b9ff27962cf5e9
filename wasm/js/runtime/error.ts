import { mustBe } from "./describe.js";

export type ErrorCode = "invalid_input" | "no_solution" | "too_large" | "not_ready" | "load_failed" | "crashed";

export interface ErrorPlace {
  argument?: string | null;
  position?: number | null;
  length?: number | null;
  brief?: string;
}

/** Every refusal. The next call works as if nothing had happened. */
export class ToppleError extends Error {
  override readonly name = "ToppleError";
  readonly code: ErrorCode;
  /** The argument at fault, such as `"row"` or `"coins"`. */
  readonly argument: string | null;
  /** Where the fault starts in a text argument, as a string index. */
  readonly position: number | null;
  /** How much of the text, from `position`, is at fault. */
  readonly length: number | null;
  /** The message without what only a developer can act on, for showing to a reader. */
  readonly brief: string;

  constructor(code: ErrorCode, message: string, place: ErrorPlace = {}) {
    super(message);
    this.code = code;
    this.brief = place.brief ?? message;
    this.argument = place.argument ?? null;
    this.position = place.position ?? null;
    this.length = place.length ?? null;
  }
}

/** The error for a value of the wrong type. */
export function mismatch(argument: string, found: unknown, accepted: string, subject = `The ${argument}`): ToppleError {
  return new ToppleError("invalid_input", mustBe(subject, found, accepted), { argument });
}

/** The error for an array too long to be worth reading. */
export function tooLong(argument: string, length: number, limit: number): ToppleError {
  const [found, most] = [length, limit].map((n) => n.toLocaleString("en-US"));
  const message = `The array given as the ${argument} has ${found} items, but the limit is ${most}.`;
  return new ToppleError("too_large", message, { argument });
}
