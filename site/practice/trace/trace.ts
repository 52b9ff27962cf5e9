// A recorded run, with all that is needed to show it.
import { check } from "../../../wasm/js/judge/examine.js";
import type { PracticeTrace } from "../../elements/types.js";
import type { Language } from "../languages/language.js";
import { Curator } from "./exhibits.js";
import type { Indexes } from "./indexes.js";
import type { Recording, Step } from "./recording.js";
import { STAGINGS, type Subject, usualCoins } from "./subjects.js";
import { textOf, type Value } from "./value.js";

export class Trace {
  /** What the player moves through: each step, and then the end if the run came to one. */
  readonly moments: Step[];
  readonly last: number;
  /** Every variable's name, in the order of their first appearance. */
  readonly names: string[];
  readonly lines: string[];
  /** The input, as text. */
  readonly input: string;
  readonly coins: number[];
  readonly curator: Curator;
  readonly expected: unknown;
  /** What is wrong with the outcome, if there is one. */
  readonly fault: string | undefined;

  constructor(
    readonly code: string,
    readonly language: Language,
    readonly subject: Subject,
    readonly recording: Recording,
    indexes: Indexes,
  ) {
    const { steps, end, outcome } = recording;
    const { puzzle, judge, input, coins = usualCoins() } = subject;
    this.moments = end ? [...steps, end] : steps;
    this.last = Math.max(0, this.moments.length - 1);
    this.names = [...new Set(this.moments.flatMap(({ variables }) => [...variables.keys()]))];
    this.lines = code.split("\n");
    this.input = judge.write(input);
    this.coins = coins;
    this.curator = new Curator(this.moments, STAGINGS[puzzle].shapes, indexes, coins);
    this.expected = judge.expected(input);
    this.fault = outcome && check(judge, input, outcome, 0)?.failure.message;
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
      if (!texts.has(value)) texts.set(value, textOf(value, this.language.words));
      return texts.get(value) as string;
    };
    const { steps, truncated } = this.recording;
    return {
      steps: steps.map(({ line, variables }) => ({
        line,
        variables: Object.fromEntries(Array.from(variables, ([name, value]) => [name, written(value)])),
      })),
      truncated,
    };
  }
}
