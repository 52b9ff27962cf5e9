import type { ExerciseName } from "../../../wasm/js/judge/types.js";
import { mustBe, oneOf } from "../../../wasm/js/runtime/describe.js";
import { change } from "./change/exercise.js";
import { coins } from "./coins/exercise.js";
import { cycle } from "./cycle/exercise.js";
import { dominoes } from "./dominoes/exercise.js";
import { entry } from "./entry/exercise.js";
import type { Exercise } from "./exercise.js";
import { tictactoe } from "./tictactoe/exercise.js";

export const EXERCISES: Record<ExerciseName, Exercise> = { dominoes, tictactoe, change, coins, cycle, entry };

export const isExercise = (name: unknown): name is ExerciseName => Object.hasOwn(EXERCISES, name as string);

export const noSuchExercise = (name: unknown): string => mustBe("The puzzle", name, oneOf(Object.keys(EXERCISES)));
