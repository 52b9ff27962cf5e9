// Tries versions of a solution on a few small inputs and a short leash, which rules out nearly all at little cost.
import { type Case, check } from "../../../wasm/js/judge/exercise.js";
import { CompileError, type Probed } from "../engines/engine.js";
import { Program } from "../run/program.js";
import type { Session } from "../run/session.js";
import { scriptIn } from "../run/workers.js";
import type { Doubt } from "./edits.js";

/** The steps that a call may take: some for any input, more for each item of a larger one, and no more than the last. */
const LEASH = { least: 2000, forItem: 100, most: 300_000 };
/** A version may also take this many times the steps that the solution itself took. */
const SLACK = 4;
/** These many inputs are tried before the rest. */
const FIRST = 3;

const leashFor = (cases: Case[]): number =>
  Math.min(LEASH.least + LEASH.forItem * Math.max(...cases.map(({ size }) => size)), LEASH.most);

export class Screen {
  private ownSteps = 0;

  /** The first of the cases is known to fail. One that rules a version out moves to the front. */
  constructor(private cases: Case[]) {}

  add(failing: Case): void {
    this.cases = [failing, ...this.cases.filter(({ text }) => text !== failing.text)];
  }

  /** Runs the solution as it is. A mend must be on a line that the failing input runs, and is likelier on one that other failures run. */
  async survey(session: Session, thrownLine: number | undefined): Promise<Doubt> {
    const [program] = versionsOf(session, [session.code.text]);
    const runs: (Probed & { hasFailed: boolean })[] = [];
    for (const cases of [this.cases.slice(0, 1), this.cases.slice(1)].filter(({ length }) => length)) {
      const leash = Math.min(10 * leashFor(cases), LEASH.most);
      const probed =
        (await program.probe(
          cases.map(({ args }) => args),
          leash,
        )) ?? [];
      const ended = probed.findIndex(({ steps }) => steps > leash);
      if (!runs.length && !probed.length) return () => 0;
      for (const [i, each] of probed.slice(0, ended + 1 || undefined).entries()) {
        runs.push({ ...each, hasFailed: Boolean(check(session.spec, cases[i], each)) });
        if (i !== ended) this.ownSteps = Math.max(this.ownSteps, each.steps);
      }
    }
    const failures = runs.filter(({ hasFailed }) => hasFailed);
    // It may fail only after other calls, which could run any line.
    if (!runs[0].hasFailed) return () => 0;
    return (line) => {
      const [failed, all] = [failures, runs].map((some) => some.filter(({ lines }) => lines.includes(line)).length);
      if (!runs[0].lines.includes(line)) return Infinity;
      return (failed < failures.length ? 3 : 0) + (1 - failed / all) / 2 + (line === thrownLine ? 0 : 0.1);
    };
  }

  async passes(session: Session, version: Program): Promise<boolean> {
    for (const cases of [this.cases.slice(0, FIRST), this.cases.slice(FIRST)].filter(({ length }) => length)) {
      const leash = leashFor(cases) + SLACK * this.ownSteps;
      const probed = await version
        .probe(
          cases.map(({ args }) => args),
          leash,
        )
        .catch((error) => {
          if (!(error instanceof CompileError)) throw error;
        });
      if (!probed) return false;
      const failing = cases.find((each, i) => probed[i].steps > leash || check(session.spec, each, probed[i]));
      if (!failing) continue;
      this.add(failing);
      return false;
    }
    return true;
  }
}

/** They share one worker, because to start one takes far longer than to try a version. */
export function versionsOf({ code, callee, skips, timeLimit }: Session, texts: string[]): Program[] {
  const sharedScript = code.language.script?.(texts, callee.name, true) ?? scriptIn(code.files ?? {});
  return texts.map((text) =>
    Object.assign(new Program({ ...code, text, sharedScript }, callee, { timeLimit: timeLimit / 4 }), { skips }),
  );
}
