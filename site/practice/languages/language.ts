// What the page knows of a language. What runs it is an Engine, in the sandbox.
import type { LRLanguage } from "@codemirror/language";
import type { Fault } from "../sandbox/engine.js";
import type { Words } from "../trace/value.js";

export type LanguageName = "javascript" | "typescript" | "python" | "go";

export interface Language {
  label: string;
  /** It highlights the code, and finds the indexes in it. */
  grammar: LRLanguage;
  words: Words;
  indent: string;
  /** The milliseconds that one case may take. A linear solution needs under a fifth of it. */
  timeLimit: number;
  /** The file in dist/ that holds its runtime and its worker. Without one, `script` makes a worker for each try. */
  runtime?: string;
  /** It throws a CompileError. */
  script?(code: string, traced: boolean): string;
}

export class CompileError extends Error {
  readonly line: number | undefined;

  constructor({ message, line }: Fault) {
    super(`${message.replace(/\.$/, "")}${line ? ` (line ${line})` : ""}.`);
    this.line = line ?? undefined;
  }
}

/** Web pages and chat tools slip in characters that look like a space or like nothing, and that no language accepts. */
export const withoutInvisibles = (code: string): string =>
  code
    .replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000\u2028\u2029]/g, " ")
    .replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, "");
