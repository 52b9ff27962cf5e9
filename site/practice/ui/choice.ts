// Which worked solution an element's settings name, and on what input.
import { readAmount, readCoins } from "../../../wasm/js/index.js";
import { mustBe, oneOf } from "../../../wasm/js/runtime/describe.js";
import { type Approach, type Exercise, WORKED_LANGUAGES, type WorkedLanguage } from "../exercises/exercise.js";
import { EXERCISES, isExercise, noSuchExercise } from "../exercises/registry.js";
import type { ToppleSolution } from "./solution.js";

export interface Choice {
  exercise: Exercise;
  name: string;
  approach: Approach;
  language: WorkedLanguage;
  offered: WorkedLanguage[];
  value: string;
  coins: string;
}

const workedLanguage = (language: string): WorkedLanguage | undefined =>
  WORKED_LANGUAGES.find((name) => name === (language === "typescript" ? "javascript" : language));

/** The choice, or why there is none. */
export function choiceOf(settings: ToppleSolution): Choice | string {
  if (!isExercise(settings.puzzle)) return noSuchExercise(settings.puzzle);
  const exercise = EXERCISES[settings.puzzle];
  const { usualApproach, approaches } = exercise;
  const name = settings.approach || usualApproach;
  if (!Object.hasOwn(approaches, name)) return mustBe("The approach", name, oneOf(Object.keys(approaches)));
  const offered = settings.listed()?.flatMap((each) => workedLanguage(each) ?? []) ?? [...WORKED_LANGUAGES];
  const usualLanguage = offered.includes("javascript") ? "javascript" : (offered[0] ?? "javascript");
  const language = workedLanguage(settings.language || usualLanguage);
  if (!language) return mustBe("The language", settings.language, oneOf(WORKED_LANGUAGES));
  const approach = approaches[name];
  const value = String(settings.value ?? approach.example.value);
  // An example's coins belong to its amount.
  const coins = String(settings.coins ?? (settings.value === null ? approach.example.coins : "") ?? "");
  return { exercise, name, approach, language, offered, value, coins };
}

/** The worked solutions of `change` also take other coins, and are then judged as solutions of `coins`. */
export const judgedAs = ({ exercise, coins }: Choice): Exercise =>
  exercise === EXERCISES.change && coins.trim() ? EXERCISES.coins : exercise;

/** The input as one text. It needs the wasm, and throws a ToppleError for text that is refused. */
export function inputOf(choice: Choice): string {
  const { value, coins } = choice;
  if (judgedAs(choice).name !== "coins" || !coins.trim()) return value;
  const amount = readAmount(value);
  return `coins = [${readCoins(coins).join(", ")}], amount = ${amount}`;
}
