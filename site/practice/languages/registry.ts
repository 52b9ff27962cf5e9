import javascriptEngine from "script:./javascript/engine.ts";
import { goLanguage } from "@codemirror/lang-go";
import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { asScript, withoutTypes } from "./javascript/prepare.js";
import type { Language, LanguageName } from "./language.js";

export const LANGUAGES: Record<LanguageName, Language> = {
  javascript: {
    label: "JavaScript",
    highlighting: javascriptLanguage,
    indent: "  ",
    timeLimit: 2000,
    script: (code) => asScript(code) + javascriptEngine,
  },
  typescript: {
    label: "TypeScript",
    highlighting: typescriptLanguage,
    indent: "  ",
    timeLimit: 2000,
    script: (code) => asScript(withoutTypes(code)) + javascriptEngine,
  },
  python: {
    label: "Python",
    highlighting: pythonLanguage,
    indent: "    ",
    timeLimit: 5000,
    runtime: "topple.python.pack",
  },
  go: { label: "Go", highlighting: goLanguage, indent: "\t", timeLimit: 10_000, runtime: "topple.go.pack" },
};

export const isLanguage = (name: unknown): name is LanguageName => Object.hasOwn(LANGUAGES, name as string);
