// Writes what a solution returned, or should have.
import { type ExerciseSpec, write } from "../../../wasm/js/judge/exercise.js";
import type { Tagged } from "../../../wasm/js/judge/value.js";
import { shortened } from "../../elements/shared/format.js";
import type { TracedRun } from "./traced-run.js";

export const NOTHING_TO_COMPARE = "There is nothing to compare it with, because this input is not among the cases.";

export function answerText(answer: Tagged | undefined, { returns, language }: ExerciseSpec): string {
  if (answer === undefined) return "no answer";
  if (returns.kind !== "node" || typeof answer !== "number") return write(answer, language);
  return answer < 0 ? write(null, language) : `node ${answer}`;
}

/** An answer as parts that can be compared one by one, with what goes between them. */
export interface AnswerParts {
  parts: string[];
  separator: string;
}

export function answerParts(answer: Tagged | undefined, { spec, pictures, case: tried }: TracedRun): AnswerParts {
  if (spec.returns.kind === "text" && typeof answer === "string" && answer)
    return { parts: answer.split(""), separator: "" };
  const parts = answer === undefined ? undefined : pictures.partsOf?.(answer, tried.args);
  return { parts: parts ?? [shortened(answerText(answer, spec), 500)], separator: ", " };
}
