import type { ExerciseName } from "../../../wasm/js/judge/types.js";
import type { PuzzleName } from "../../../wasm/js/puzzles.js";
import type { Texts } from "../../elements/shared/run.js";
import { LANGUAGES, type LanguageName } from "../engines/languages.js";
import type { Words } from "../engines/value.js";
import type { Naming } from "../run/session.js";
import type { Note } from "../trace/notes.js";
import type { ShapeName } from "../trace/shapes.js";

/** The languages of the worked solutions. JavaScript stands in for TypeScript. */
export const WORKED_LANGUAGES = ["javascript", "python", "go"] as const;

export type WorkedLanguage = (typeof WORKED_LANGUAGES)[number];

/** A worked solution. It is there to be read and stepped through, and no answer comes from it. */
export interface Approach {
  title: string;
  /** Two sentences. */
  idea: string;
  cost: string;
  /** What the next approach does better, if there is one. */
  leadOn?: string;
  example: Texts;
  code: Record<WorkedLanguage, string>;
  notes: Note[];
}

/** The problem, with no word of how to solve it. In each text, backticks mark code. */
export interface Statement {
  title: string;
  rules: string;
  returns: Worded;
  /** Go supplies their answers. */
  examples: { input: string; reason: string }[];
  /** What Submit tries. */
  limits: string;
}

/** A text, or one for each language. JavaScript's serves for TypeScript. */
export type Worded = string | Record<WorkedLanguage, string>;

export const wordedFor = (language: LanguageName, text: Worded): string =>
  typeof text === "string" ? text : text[language === "typescript" ? "javascript" : language];

/** A text that differs by language only in how it spells a value. */
export const spelled = (text: (words: Words) => string): Worded => ({
  javascript: text(LANGUAGES.javascript.words),
  python: text(LANGUAGES.python.words),
  go: text(LANGUAGES.go.words),
});

/** What practice says and shows of an exercise. Its samples, cases and answers are in core/judge. */
export interface Exercise extends Naming {
  name: ExerciseName;
  /** The puzzle whose figure draws an input. */
  puzzle: PuzzleName;
  statement: Statement;
  starters: Record<LanguageName, string>;
  hints: Worded[];
  /** What a variable may be drawn as, the most telling first. */
  shapes: ShapeName[];
  /** What its first argument and its answer are drawn as, in the statement and in a failure. */
  pictures: { input?: ShapeName; answer?: ShapeName };
  /** The simplest comes first, and the best last. */
  approaches: Record<string, Approach>;
  /** The approach to show when none is named. */
  usualApproach: string;
}
