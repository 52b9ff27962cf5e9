import type { ExerciseName } from "../../../wasm/js/judge/types.js";
import type { PuzzleName } from "../../../wasm/js/puzzles.js";
import type { Texts } from "../../elements/shared/run.js";
import type { LanguageName } from "../engines/languages.js";
import type { Naming } from "../run/session.js";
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
  example: Texts;
  code: Record<WorkedLanguage, string>;
}

/** What practice says and shows of an exercise. Its samples, cases and answers are in core/judge. */
export interface Exercise extends Naming {
  name: ExerciseName;
  /** The puzzle whose figure draws an input. */
  puzzle: PuzzleName;
  task: string;
  starters: Record<LanguageName, string>;
  hints: string[];
  /** What a variable may be drawn as, the most telling first. */
  shapes: ShapeName[];
  approaches: Record<string, Approach>;
  /** The approach to show when none is named. */
  usualApproach: string;
}
