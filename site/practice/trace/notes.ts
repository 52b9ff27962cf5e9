// Fills in the sentences by which a worked solution says why a line is there.
import { isKind, textOf } from "../engines/value.js";
import { evaluate } from "./expression.js";
import type { Step } from "./recording.js";
import { numberCell } from "./shapes.js";
import type { TracedRun } from "./traced-run.js";

/** Gives the value of an expression as plain text, or "" if it has none. A node is "node 3", and no node "the end". */
export type Reader = (expression: string) => string;

/** A sentence for the lines that match a pattern, in any language. It is shown when one of them is about to run. */
export type Note = [lines: RegExp, say: (read: Reader) => string | false];

/** Python's `to_r` is the others' `toR`. */
const camelCased = (name: string): string => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

export function noteAt(notes: Note[], trace: TracedRun, step: Step): string {
  if (step === trace.recording.end) return "";
  const variables = new Map(Array.from(step.variables, ([name, value]) => [camelCased(name), value]));
  const read: Reader = (expression) => {
    const value = evaluate(expression, { ...trace.contextOf(step), variables, wraps: false });
    if (value === undefined || typeof value === "string") return value ?? "";
    if (isKind(value, "node")) return `node ${value.index}`;
    return value === null ? "the end" : (numberCell(value) ?? textOf(value, trace.words).toLowerCase());
  };
  const code = trace.source.lines[step.line - 1] ?? "";
  return notes.flatMap(([lines, say]) => (lines.test(code) && say(read)) || [])[0] ?? "";
}
