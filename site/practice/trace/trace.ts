// A recorded run, with all that is needed to show it.
import { calculateChange } from "../../../wasm/js/index.js";
import { type Arguments, type ListShape, listIn } from "../../../wasm/js/judge/call.js";
import { type Case, check, type ExerciseSpec } from "../../../wasm/js/judge/exercise.js";
import type { PracticeTrace } from "../../elements/types.js";
import { textOf, type Value, type Words } from "../engines/value.js";
import { type Cause, causeOf } from "./cause.js";
import type { Context } from "./expression.js";
import { withFields } from "./fields.js";
import { originOf } from "./origin.js";
import { type Recording, type Step, scopesOf } from "./recording.js";
import { type Scene, SceneBuilder } from "./scene.js";
import type { ShapeName } from "./shapes.js";
import type { Source } from "./source.js";

/** The code that was run, and what it was run on. */
export interface Traced {
  /** As the editor has it, and as it was run. */
  code: string;
  source: Source;
  words: Words;
  spec: ExerciseSpec;
  case: Case;
  /** What a variable may be drawn as, the most telling first. */
  shapes: ShapeName[];
}

/** The coins among the arguments, or else the usual ones, largest first. */
export function coinsIn(args: Arguments): number[] {
  const coins = args.find((each) => Array.isArray(each)) ?? Object.keys(calculateChange(0)).map(Number);
  return coins.toSorted((a, b) => b - a);
}

export class Trace {
  /** What the player moves through: each step, and then the end if the run came to one. */
  readonly moments: Step[];
  readonly last: number;
  /** Every variable's name, in the order of their first appearance. */
  readonly names: string[];
  /** The name that the cause is about, or else the one that holds the most values. */
  readonly liveliest: string;
  readonly code: string;
  readonly source: Source;
  readonly words: Words;
  readonly spec: ExerciseSpec;
  readonly case: Case;
  readonly list: ListShape | undefined;
  readonly coins: number[];
  readonly scenes: SceneBuilder;
  /** What is wrong with the outcome, if there is one. */
  readonly fault: string | undefined;
  /** The same without its subject, if it starts with what the solution did. */
  readonly predicate: string | undefined;
  readonly cause: Cause | undefined;

  constructor(
    traced: Traced,
    readonly recording: Recording,
  ) {
    const { steps, end, outcome } = recording;
    ({ code: this.code, source: this.source, words: this.words, spec: this.spec, case: this.case } = traced);
    this.moments = end ? [...steps, end] : steps;
    this.last = Math.max(0, this.moments.length - 1);
    this.names = [...new Set(this.moments.flatMap(({ variables }) => [...variables.keys()]))];
    this.list = listIn(this.case.args);
    this.coins = coinsIn(this.case.args);
    this.scenes = new SceneBuilder(this.moments, traced.shapes, this.source, this.coins);
    const finding = outcome && check(this.spec, this.case, outcome);
    this.fault = finding?.failure.message;
    this.predicate = finding?.predicate;
    this.cause = causeOf(this);
    const blamed = this.cause?.places?.find(({ name }) => this.names.includes(name))?.name;
    this.liveliest = blamed ?? this.names.toSorted((a, b) => this.scenes.countOf(b) - this.scenes.countOf(a))[0] ?? "";
  }

  contextOf({ variables, altered }: Step): Context {
    return { variables, altered, list: this.list, wraps: this.source.wraps };
  }

  /** What is drawn at a moment. At the cause, the wrong place is marked, and its variable comes first. */
  sceneAt(moment: number): Scene {
    const scene = this.scenes.sceneAt(this.moments[moment]);
    const places = (moment === this.cause?.step && this.cause.places) || [];
    for (const variable of scene.variables)
      variable.blamed = places.find(({ name }) => variable.names.includes(name))?.index;
    scene.variables.sort((a, b) => Number(a.blamed === undefined) - Number(b.blamed === undefined));
    return scene;
  }

  /** The moment, up to a given one, at which a cell of a variable was last written. */
  writeOf(name: string, index: number, until: number): number | undefined {
    const step = this.moments[until];
    const scope = scopesOf(step).find(({ variables }) => withFields(variables).has(name));
    return scope && originOf(this, step, { id: scope.id, name, index })?.state.moment;
  }

  /** The nearest step after `from`, or with `direction` -1 before it, at which a variable has just changed. */
  changeOf(name: string, from: number, direction: number): number | undefined {
    for (let step = from + direction; this.moments[step]; step += direction) {
      const { variables, before } = this.moments[step];
      if (variables.has(name) && variables.get(name) !== before.get(name)) return step;
    }
    return undefined;
  }

  /** What `trace()` resolves to. */
  summary(): PracticeTrace {
    const texts = new Map<Value, string>();
    const written = (value: Value): string => {
      if (!texts.has(value)) texts.set(value, textOf(value, this.words));
      return texts.get(value) as string;
    };
    const { cause } = this;
    const { steps, truncated } = this.recording;
    return {
      steps: steps.map(({ line, variables }) => ({
        line,
        variables: Object.fromEntries(Array.from(variables, ([name, value]) => [name, written(value)])),
      })),
      truncated,
      cause: cause ? { step: Math.min(cause.step, steps.length - 1), line: cause.line, message: cause.message } : null,
    };
  }
}
