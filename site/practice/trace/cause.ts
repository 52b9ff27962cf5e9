// Goes from what is wrong with a run's outcome to the line that did it.
import { hasThrown, type Outcome } from "../../../wasm/js/judge/call.js";
import { isKind, isSame } from "../engines/value.js";
import { nodeChanges } from "./alterations.js";
import { endlessCause } from "./endless.js";
import { valuesRead } from "./expression.js";
import { namesFor, withFields } from "./fields.js";
import { listed, markText, writerFor } from "./narration.js";
import { isSameCell, mentions, type Origin, originOf, type Place, returnedFrom, valueAt } from "./origin.js";
import { backFrom, runsAfter, type Step } from "./recording.js";
import { cellAt, type WrongPlace } from "./shapes.js";
import type { Cause, TracedRun } from "./traced-run.js";

const MOST_VALUES = 5;
const CONDITION = /^(}\s*)?(else\s+)?(if|elif|while|for|switch|case|match)\b/;

/** The judge's sentence, with one line as its subject where it starts with what the solution did. */
const faultOnLine = (line: number, { fault, predicate }: TracedRun): string =>
  predicate ? `Line ${line} ${predicate}` : `Line ${line} returned the answer. ${fault}`;

/** "i = 3 and row[i] = R", from the line that a step is about to run. */
function readAt(trace: TracedRun, step: Step): string[] {
  const write = writerFor(trace);
  const code = trace.source.statementAt(step.line);
  const texts = valuesRead(code, trace.contextOf(step)).map(([path, value]) => `${path} = ${write(value)}`);
  return texts.filter((text) => !text.endsWith("…")); // the picture shows what is too long to tell
}

const readSentence = (line: number, values: string[]): string =>
  values.length ? ` Line ${line} read ${listed([...new Set(values)].slice(0, MOST_VALUES))}.` : "";

/** The end of the call that chose the answer. One that only returns what a helper did has not. */
function decidingExit(trace: TracedRun, exit: Step): Step {
  const { previous, returned, line } = exit;
  const passesOn =
    previous?.ended &&
    returned !== undefined &&
    isSame(returned, previous.returned) &&
    new RegExp(`return\\s+(\\w+\\.)?${previous.call.name.replace(/\W/g, "")}\\([^&|]*\\);?$`).test(
      trace.source.statementAt(line),
    );
  return passesOn ? decidingExit(trace, previous) : exit;
}

/** The `return` that ran. With `listsValues`, it adds those that the return and the condition before it read. */
function returnCause(trace: TracedRun, end: Step, fault: string, listsValues: boolean): Cause {
  const exit = listsValues ? decidingExit(trace, end) : end;
  const { line, call } = exit;
  const states: Step[] = [];
  for (const state of backFrom(exit.previous)) {
    if (state.call.depth < call.depth) break;
    states.push(state);
    if (state.isAfterGap || (state.id === exit.id && CONDITION.test(trace.source.statementAt(state.line)))) break;
  }
  const own = states.filter(({ id }) => id === exit.id);
  const [returning = exit] = own;
  const step = Math.min(returning.moment, trace.recording.steps.length - 1);
  if (!/\breturn\b|=>/.test(trace.source.statementAt(line)))
    return { step, line, message: `The function ended on line ${line}, with no return. ${fault}` };
  const write = writerFor(trace);
  const readBy = (at: Step): string[] => [
    ...readAt(trace, at),
    ...states.flatMap((state) =>
      state.returned !== undefined && state.call.depth === call.depth + 1 && runsAfter(state).line === at.line
        ? `${state.call.name}(…) = ${write(state.returned)}`
        : [],
    ),
  ];
  const condition = own.findLast(
    (state) => state.line !== line && CONDITION.test(trace.source.statementAt(state.line)),
  );
  const read = [condition ?? [], returning].flat().map((at) => readSentence(at.line, readBy(at)));
  return { step, line, message: faultOnLine(line, trace) + (listsValues ? read.join("") : "") };
}

/** The line that made the deepest call, at the first step at which it has made two, one inside the other. */
function recursionCause({ recording: { steps } }: TracedRun, fault: string): Cause | undefined {
  const deepest = steps.reduce((most, step) => (step.call.depth > most.call.depth ? step : most));
  const { caller, name } = deepest.call;
  if (!caller) return undefined;
  const { line } = caller;
  const again = steps.find(({ call }) => call.caller?.line === line && call.caller.caller?.line === line) ?? deepest;
  return { step: again.moment, line, message: `Line ${line} calls ${name} ever more deeply. ${fault}` };
}

function thrownCause(trace: TracedRun, { thrown, line: thrownLine }: Outcome, fault: string): Cause {
  const { steps, isCut } = trace.recording;
  const step = steps.length - 1;
  if (isCut || thrown === undefined) return { step, line: thrownLine ?? steps[step].line, message: fault };
  const { line } = steps[step];
  const message = `Line ${line} threw ${thrown.replace(/\.$/, "")}.${readSentence(line, readAt(trace, steps[step]))}`;
  return { step, line, message };
}

/** The last line that changed the first node that is not as it was given. */
function damageCause(trace: TracedRun, end: Step): Cause | undefined {
  const { list } = trace;
  const [first] = end.altered[0] ?? [];
  for (const state of backFrom(end)) {
    const { previous, altered, moment } = state;
    if (!list || !previous || state.isAfterGap) break;
    if (!nodeChanges(list, previous.altered, altered).some(({ index }) => index === first)) continue;
    const { line } = runsAfter(previous);
    return { step: moment, line, message: faultOnLine(line, trace) };
  }
  return undefined;
}

/** The variable that a `return` names for a place, where it does not copy the whole answer from one. */
function namedSource(trace: TracedRun, end: Step, { answer, index, hasKey }: WrongPlace): Place | undefined {
  const code = trace.source.statementAt(end.line);
  const { id, variables } = end;
  if (hasKey) {
    // As in {25: q, 10: d}, or {quarters, dimes}.
    const entries = code.matchAll(/[{,]\s*["']?(\w+)["']?\s*(?::\s*(\w+)\s*)?(?=[,}])/g);
    const [, key, name = key] = [...entries].find(([, each]) => hasKey(each)) ?? [];
    const count = trace.scenes.cellsIn(name, variables.get(name))?.cells[0];
    return count !== undefined && isSameCell(count, answer.cells[index]) ? { id, name, index: 0 } : undefined;
  }
  // As in forces.map(f => f > 0 ? "R" : …), which makes a mark from each number.
  const tables = [...withFields(variables)].filter(
    ([name, value]) => mentions(code, name) && isKind(value, "list") && value.length === answer.length,
  );
  const [[name, value] = []] = tables;
  const isOfNumbers = isKind(value, "list") && value.items.every((item) => typeof item === "number");
  return tables.length === 1 && name && isOfNumbers ? { id, name, index } : undefined;
}

/** A place as the code writes it, by the name that the line which changed it used. */
function placeText(trace: TracedRun, { state, place }: Origin): { name: string; text: string; cell: string } {
  const value = valueAt(state, place);
  const aliases = namesFor(value, state.variables);
  const name = state.id === place.id || aliases.includes(place.name) ? place.name : (aliases[0] ?? place.name);
  const cells = trace.scenes.cellsIn(place.name, value) ?? { cells: [], length: 0 };
  const key = cells.keys?.[place.index - (cells.from ?? 0)] ?? place.index;
  const isWhole = typeof value === "number" || isKind(value, "word");
  const text = isWhole ? `to ${name}` : typeof key === "string" ? `at ${name}.${key}` : `at ${name}[${key}]`;
  return { name, text, cell: cellAt(cells, place.index) ?? "" };
}

/** The first moment at which an index stands nearest to a place, in any picture of the answer's kind. */
function nearestTo(
  trace: TracedRun,
  { answer, index }: WrongPlace,
  holder: Place,
): (Pick<Cause, "step" | "places"> & { phrase: string }) | undefined {
  let least = Infinity;
  let nearest: ReturnType<typeof nearestTo>;
  for (const [step, moment] of trace.recording.steps.entries()) {
    for (const { names, keys, labels, length, markers } of trace.scenes.sceneAt(moment).variables) {
      if (trace.isSequence ? keys : !labels) continue;
      const padded = index + Math.max(0, (length - answer.length) >> 1);
      const at = names.includes(holder.name) ? holder.index : padded;
      for (const marker of markers) {
        const stands = labels?.indexOf(marker.at) ?? marker.at;
        if (Math.abs(stands - at) >= least || (labels && stands < 0)) continue;
        least = Math.abs(stands - at);
        const phrase = `${marker.name} ${least ? "comes nearest to it" : "is on it"}`;
        nearest = { step, places: [{ name: names[0], index: at }], phrase };
      }
    }
    if (least === 0) break;
  }
  return nearest;
}

function placeCause(trace: TracedRun, end: Step, wrong: WrongPlace, fault: string): Cause | undefined {
  const copied = returnedFrom(trace, end, wrong.answer, wrong.index);
  const { state = end, place = namedSource(trace, end, wrong) } = copied ?? {};
  const origin = place && originOf(trace, state, place);
  if (!place || !origin) return undefined;
  const { reason = fault } = wrong;
  const { line } = origin;
  if (line === null) {
    const { phrase, ...nearest } = nearestTo(trace, wrong, place) ?? { step: end.moment - 1, places: [place] };
    return {
      ...nearest,
      line,
      message: `No line changed ${wrong.name}${phrase ? `; at this step ${phrase}` : ""}. ${reason}`,
    };
  }
  const { name, text, cell } = placeText(trace, origin);
  const isMark = trace.isSequence && copied;
  const link = isMark || !trace.isSequence ? "which is" : "which decides";
  const message = `Line ${line} wrote ${isMark ? markText(cell) : cell} ${text}, ${link} ${wrong.name}. ${reason}`;
  return { step: origin.state.moment, line, message, places: [origin.place, { name, index: origin.place.index }] };
}

/** It gives nothing for a right answer, or for a run that has no steps. */
export function causeOf(trace: TracedRun): Cause | undefined {
  const { fault, pictures, wrongPlace: wrong } = trace;
  const { steps, outcome, end } = trace.recording;
  if (!steps.length) return undefined;
  if (!outcome) return endlessCause(trace);
  if (fault === undefined) return undefined;
  if (hasThrown(outcome))
    return (outcome.exhausted === "stack" && recursionCause(trace, fault)) || thrownCause(trace, outcome, fault);
  if (!end) {
    const { line, moment } = steps[steps.length - 1];
    return {
      step: moment,
      line,
      message: `The run went wrong past the steps that are kept, which end on line ${line}. ${fault}`,
    };
  }
  if (outcome.damage) return damageCause(trace, end) ?? { ...returnCause(trace, end, fault, false), message: fault };
  const hasPlaces = pictures.wrongPlace && outcome.value !== null;
  return (wrong && placeCause(trace, end, wrong, fault)) ?? returnCause(trace, end, fault, !hasPlaces);
}
