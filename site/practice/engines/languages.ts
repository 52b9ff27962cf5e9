// What is known of each language outside its worker.
import javascriptEngine from "script:./javascript/engine.ts";
import type { Parser } from "@lezer/common";
import { parser as goParser } from "@lezer/go";
import { parser as javascriptParser } from "@lezer/javascript";
import { parser as pythonParser } from "@lezer/python";
import { asScript, withoutTypes } from "./javascript/prepare.js";
import { WORDS } from "./javascript/snapshot.js";
import type { Words } from "./value.js";

export type LanguageName = "javascript" | "typescript" | "python" | "go";

export interface Language {
  label: string;
  parser: Parser;
  words: Words;
  /** The milliseconds that one case may take. A linear solution needs under a fifth of it. */
  timeLimit: number;
  /** The file in dist/ that holds its runtime and its worker. Without one, `script` makes a worker for each try. */
  pack?: string;
  /** It throws a CompileError. */
  script?(code: string, traced: boolean): string;
}

export const LANGUAGES: Record<LanguageName, Language> = {
  javascript: {
    label: "JavaScript",
    parser: javascriptParser,
    words: WORDS,
    timeLimit: 2000,
    script: (code, traced) => asScript(code, traced) + javascriptEngine,
  },
  typescript: {
    label: "TypeScript",
    parser: javascriptParser.configure({ dialect: "ts" }),
    words: WORDS,
    timeLimit: 2000,
    script: (code, traced) => asScript(withoutTypes(code), traced) + javascriptEngine,
  },
  python: {
    label: "Python",
    parser: pythonParser,
    words: { null: "None", true: "True", false: "False" },
    timeLimit: 5000,
    pack: "topple.python.pack",
  },
  go: {
    label: "Go",
    parser: goParser,
    words: { ...WORDS, null: "nil" },
    timeLimit: 10_000,
    pack: "topple.go.pack",
  },
};

export const isLanguage = (name: unknown): name is LanguageName => Object.hasOwn(LANGUAGES, name as string);
