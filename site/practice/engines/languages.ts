// What is known of each language outside its worker.
import javascriptEngine from "script:./javascript/engine.ts";
import type { Parser } from "@lezer/common";
import { parser as goParser } from "@lezer/go";
import { parser as javascriptParser } from "@lezer/javascript";
import { parser as pythonParser } from "@lezer/python";
import type { Finding } from "../../../wasm/js/judge/exercise.js";
import { asScript, withoutTypes } from "./javascript/prepare.js";
import { WORDS } from "./javascript/snapshot.js";
import type { Wanted } from "./outline.js";
import { PACKS } from "./packs.js";
import type { Words } from "./value.js";

export type LanguageName = "javascript" | "typescript" | "python" | "go";

export interface Language {
  label: string;
  parser: Parser;
  words: Words;
  /** A negative index counts from the end. */
  wraps?: boolean;
  /** The milliseconds that one case may take. A linear solution needs under a fifth of it. */
  timeLimit: number;
  /** Without one, `script` makes a worker for each try. */
  pack?: string;
  /** It throws a CompileError. */
  script?(code: string, wanted: Wanted, traced: boolean): string;
  /** A sentence for a failure that this runtime's own limits may have caused, where the usual one has more room. */
  ownLimit?(finding: Finding, code: string): string | false;
}

export const LANGUAGES: Record<LanguageName, Language> = {
  javascript: {
    label: "JavaScript",
    parser: javascriptParser,
    words: WORDS,
    timeLimit: 2000,
    script: (code, wanted, traced) => asScript(code, wanted, traced) + javascriptEngine,
  },
  typescript: {
    label: "TypeScript",
    parser: javascriptParser.configure({ dialect: "ts" }),
    words: WORDS,
    timeLimit: 2000,
    script: (code, wanted, traced) => asScript(withoutTypes(code), wanted, traced) + javascriptEngine,
  },
  python: {
    label: "Python",
    parser: pythonParser,
    words: { null: "None", true: "True", false: "False" },
    wraps: true,
    timeLimit: 5000,
    pack: PACKS.python,
    ownLimit({ lacked, failure: { message }, case: { size } }, code) {
      if (lacked === "stack" && !message.includes("RecursionError"))
        return "This Python's stack ends after about 220 calls through @cache or a built-in, far sooner than usual.";
      const passes32Bits = size >= 2 ** 31 - 1 && /maxsize|OverflowError/.test(code + message);
      return passes32Bits && "This Python is 32-bit, so sys.maxsize is only 2,147,483,647. For a bound, use math.inf.";
    },
  },
  go: {
    label: "Go",
    parser: goParser,
    words: { ...WORDS, null: "nil" },
    timeLimit: 10_000,
    pack: PACKS.go,
    ownLimit: ({ lacked }) =>
      lacked === "stack" && "This interpreter's stack ends after about 3,000 calls, far sooner than compiled Go's.",
  },
};

export const isLanguage = (name: unknown): name is LanguageName => Object.hasOwn(LANGUAGES, name as string);
