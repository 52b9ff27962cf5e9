import { ToppleError } from "./error.js";

/**
 * Hands an array of checked items to a reader in Go as a literal, so that marks
 * are read in one place. The caller never saw that text, so an error loses its
 * position in it.
 */
export function withArray<R>(items: readonly unknown[], read: (text: string) => R): R {
  try {
    return read(JSON.stringify(items));
  } catch (error) {
    if (!(error instanceof ToppleError) || error.position === null) throw error;
    throw new ToppleError(error.code, error.message, { reason: error.reason, argument: error.argument });
  }
}
