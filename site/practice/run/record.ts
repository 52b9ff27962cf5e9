// What Step through does, given a session.
import { readCase } from "../../../wasm/js/judge/exercise.js";
import { findIndexes } from "../trace/indexes.js";
import type { ShapeName } from "../trace/shapes.js";
import { Trace } from "../trace/trace.js";
import type { Session } from "./session.js";

/** It rejects with a ToppleError for text that is refused. */
export async function record(session: Session, shapes: ShapeName[], text: string): Promise<Trace> {
  const { spec, language, solution } = session;
  const { code } = solution;
  const traced = readCase(spec, text);
  const [recording, indexes] = await Promise.all([
    session.trace(traced.args),
    // This is worked out while the worker starts, which that does only once the present task has ended.
    new Promise((resolve) => setTimeout(resolve)).then(() => findIndexes(code, language.parser)),
  ]);
  return new Trace({ code, words: language.words, spec, case: traced, shapes, indexes }, recording);
}
