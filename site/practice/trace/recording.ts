// Builds a run's steps from what the recorder sends.
import type { Outcome } from "../../../wasm/js/judge/call.js";
import { Output } from "../engines/output.js";
import type { RunEvent } from "../engines/protocol.js";
import type { Alteration, SeriesDelta, Snapshot, StepMessage } from "../engines/recorder.js";
import type { Series, Value } from "../engines/value.js";

/** Equal values of one run are one object, so `===` compares them. */
export type Variables = Map<string, Value>;

export interface Scope {
  line: number;
  variables: Variables;
}

/** A call, which leads to all those under it. */
export interface Call {
  name: string;
  line: number;
  depth: number;
  caller: Call | undefined;
}

export interface Step extends Scope {
  call: Call;
  /** The scopes of the first call and of the running one's caller, if it has them. */
  callers: Scope[];
  /** The running call's variables at its step before, or for a new call, its caller's. */
  before: Variables;
  altered: Alteration[];
  /** Those of the step before. */
  alteredBefore: Alteration[];
  /** How many characters of the output there are so far. */
  printed: number;
}

/** The same state once more, in which nothing has just changed. */
const unchanged = (step: Step): Step => ({ ...step, before: step.variables, alteredBefore: step.altered });

export class Recording {
  /** Each is about to run its line. */
  readonly steps: Step[] = [];
  readonly output = new Output();
  truncated = false;
  /** `undefined` if the run had to be stopped. */
  outcome: Outcome | undefined;
  /** The state once it has returned or thrown, if its steps reach so far. */
  end: Step | undefined;
  private readonly values: Value[] = [];
  private readonly latest = new Map<number, Variables>();

  take(event: RunEvent): void {
    if (event.type === "print") this.output.add(event.text);
    else if (event.type === "full") this.truncated = true;
    else {
      const { snapshot, values }: StepMessage = JSON.parse(event.json);
      for (const value of values) this.values.push(this.whole(value));
      const step = this.stepFrom(snapshot);
      this.end = snapshot.ended ? step : undefined;
      if (!this.end) this.steps.push(step);
    }
  }

  finish(outcome: Outcome | undefined): void {
    this.outcome = outcome;
    this.truncated ||= !outcome;
    const last = this.steps.at(-1);
    if (this.truncated || !outcome || !last) {
      this.end = undefined;
      return;
    }
    if (outcome.thrown !== undefined) {
      // Other lines may have run since that one began: those of a function that it called, or of a `finally`.
      const line = outcome.line ?? last.line;
      const begun = this.steps.findLast((step) => step.line === line) ?? last;
      if (line !== last.line) this.steps.push({ ...unchanged(begun), line, call: { ...begun.call, line } });
      this.end = undefined;
    }
    const final = this.steps.at(-1) as Step;
    this.end = { ...(this.end ?? unchanged(final)), printed: this.output.text.length };
  }

  private whole(sent: Value | SeriesDelta): Value {
    if (typeof sent !== "object" || !sent || !("like" in sent)) return sent;
    const { like, kept, kind, items, length } = sent;
    return { kind, items: [...(this.values[like] as Series).items.slice(0, kept), ...items], length };
  }

  private stepFrom({ depth, frames, altered }: Snapshot<number>): Step {
    const previous = this.steps.at(-1);
    const callers = frames.map(({ line, variables }) => ({
      line,
      variables: new Map(variables.map(([name, index]) => [name, this.values[index]])),
    }));
    const { line, variables } = callers.pop() as Scope;
    const { name, call } = frames[callers.length];
    let caller = previous?.call;
    while (caller && caller.depth >= depth) caller = caller.caller;
    const before = this.latest.get(call) ?? previous?.variables ?? variables;
    this.latest.set(call, variables);
    return {
      line,
      variables,
      call: { name, line, depth, caller },
      callers,
      before,
      altered,
      alteredBefore: previous?.altered ?? [],
      printed: this.output.text.length,
    };
  }
}
