import javascriptEngine from "script:./javascript/engine.ts";
import { goLanguage } from "@codemirror/lang-go";
import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { asScript, withoutTypes } from "./javascript/prepare.js";
import type { Language, LanguageName } from "./language.js";

const WORDS = { null: "null", true: "true", false: "false" };

export const LANGUAGES: Record<LanguageName, Language> = {
  javascript: {
    label: "JavaScript",
    grammar: javascriptLanguage,
    words: WORDS,
    indent: "  ",
    timeLimit: 2000,
    script: (code, traced) => asScript(code, traced) + javascriptEngine,
  },
  typescript: {
    label: "TypeScript",
    grammar: typescriptLanguage,
    words: WORDS,
    indent: "  ",
    timeLimit: 2000,
    script: (code, traced) => asScript(withoutTypes(code), traced) + javascriptEngine,
  },
  python: {
    label: "Python",
    grammar: pythonLanguage,
    words: { null: "None", true: "True", false: "False" },
    indent: "    ",
    timeLimit: 5000,
    runtime: "topple.python.pack",
  },
  go: {
    label: "Go",
    grammar: goLanguage,
    words: { ...WORDS, null: "nil" },
    indent: "\t",
    timeLimit: 10_000,
    runtime: "topple.go.pack",
  },
};

export const isLanguage = (name: unknown): name is LanguageName => Object.hasOwn(LANGUAGES, name as string);
