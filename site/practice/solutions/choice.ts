// Which worked solution an element's settings name, and on what input.
import { isPuzzle, PUZZLE_CHOICES, type PuzzleName } from "../../../wasm/js/puzzles.js";
import { mustBe, oneOf } from "../../../wasm/js/runtime/describe.js";
import { type Approach, SOLUTIONS, WRITTEN_IN } from "./registry.js";
import type { ToppleSolution } from "./solution.js";

type Written = (typeof WRITTEN_IN)[number];

export interface Choice {
  puzzle: PuzzleName;
  name: string;
  approach: Approach;
  language: Written;
  offered: Written[];
  value: string;
  coins: string;
}

/** JavaScript stands in for TypeScript. */
const writtenIn = (language: string): Written | undefined =>
  WRITTEN_IN.find((name) => name === (language === "typescript" ? "javascript" : language));

/** The choice, or why there is none. */
export function choiceOf(settings: ToppleSolution): Choice | string {
  const { puzzle } = settings;
  if (!isPuzzle(puzzle)) return mustBe("The puzzle", puzzle, PUZZLE_CHOICES);
  const { usual, approaches } = SOLUTIONS[puzzle];
  const name = settings.approach || usual;
  if (!Object.hasOwn(approaches, name)) return mustBe("The approach", name, oneOf(Object.keys(approaches)));
  const offered = settings.listed()?.flatMap((each) => writtenIn(each) ?? []) ?? [...WRITTEN_IN];
  const language = writtenIn(
    settings.language || (offered.includes("javascript") ? "javascript" : (offered[0] ?? "javascript")),
  );
  if (!language) return mustBe("The language", settings.language, oneOf(WRITTEN_IN));
  const approach = approaches[name];
  // An example's coins belong to its amount.
  const coins = settings.coins ?? (settings.value === null ? approach.example.coins : "") ?? "";
  return {
    puzzle,
    name,
    approach,
    language,
    offered,
    value: String(settings.value ?? approach.example.value),
    coins: String(coins),
  };
}
