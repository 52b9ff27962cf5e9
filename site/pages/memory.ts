// Makes the page remember its figures through reloads, Back and Forward.
//
// Each figure keeps its state in a slot, and each entry of the tab's history names a slot for each figure. Following a
// link gives its figure a new slot and shares the others. So Back undoes that link, and no edit to another figure.
import { PUZZLES, type PuzzleName } from "../../wasm/js/puzzles.js";
import type { ToppleFigureElement } from "../elements/types.js";
import { applyLink, type Link, linkTo, readLink, writeLink } from "./link.js";
import { fetchKept, keep } from "./shelf.js";

type Slots = Record<PuzzleName, string>;
type Attributes = Link["attributes"];

/** Rewriting the address with more than this would make each edit stutter. */
const LONGEST_FOLLOWED = 200_000;

export const figureOf = (puzzle: PuzzleName): ToppleFigureElement =>
  document.querySelector(`topple-${puzzle}`) as ToppleFigureElement;

const newSlot = (): string => Math.random().toString(36).slice(2);

const wasReloaded = (): boolean =>
  (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)?.type === "reload";

const NONE: Partial<Slots> = {};
let slots = NONE;
/** What each figure's slot holds, but for its step. */
const held: Partial<Record<PuzzleName, Attributes>> = {};
let addressTimer: ReturnType<typeof setTimeout> | undefined;

function hold(puzzle: PuzzleName, { step, autoplay: _, ...attributes }: Attributes): Promise<boolean> {
  held[puzzle] = attributes;
  // The step has a key of its own, so that scrubbing does not write a long row again and again.
  keep(`${slots[puzzle]}:step`, step ?? null);
  return keep(`${slots[puzzle]}`, attributes);
}

/** Puts a figure in the state that a slot holds. `fallback` serves for an empty slot, and if absent leaves the figure as it is. */
function restore(puzzle: PuzzleName, slot: string, fallback: Attributes | undefined): void {
  held[puzzle] = undefined;
  fetchKept<Attributes>(slot, (attributes = fallback) =>
    fetchKept<string | null>(`${slot}:step`, (step) => {
      const wasOvertaken = slots[puzzle] !== slot || held[puzzle];
      if (wasOvertaken || (!attributes && !step)) return;
      held[puzzle] = attributes;
      applyLink({ puzzle, attributes: { ...attributes, ...(step && { step }) } }, figureOf(puzzle));
    }),
  );
}

/** Follows the address. */
export function arrive(): void {
  clearTimeout(addressTimer);
  const link = readLink(location.hash);
  const before = slots;
  let known: Partial<Slots> | undefined = history.state?.slots;
  // An entry can lose its state if its address changes while it is being reloaded.
  if (!known && before === NONE && wasReloaded())
    fetchKept<Slots>("slots", (last) => {
      known = last;
    });
  slots = { ...before, ...known };
  for (const puzzle of PUZZLES) {
    const named = link?.puzzle === puzzle ? link : undefined;
    if (!slots[puzzle] || (named && !known)) slots[puzzle] = newSlot();
    const slot = slots[puzzle] as string;
    if (named && !known) {
      applyLink(named, figureOf(puzzle));
      hold(puzzle, named.attributes);
    } else if (slot !== before[puzzle]) restore(puzzle, slot, named?.attributes ?? (before[puzzle] ? {} : undefined));
  }
  if (!history.state?.slots) history.replaceState({ slots }, "");
  keep("slots", slots);
  // The first figure is in view already. The others wait for their first layout. On a return, the browser scrolls.
  if (link && !known && (link.puzzle !== PUZZLES[0] || scrollY > 0))
    requestAnimationFrame(() => document.getElementById(link.puzzle)?.scrollIntoView());
}

/** `warn` is told when an edit could not be kept. */
export function remember(puzzle: PuzzleName, warn: () => void): void {
  const figure = figureOf(puzzle);
  figure.addEventListener("topple-input", async () => {
    const { step: _, ...texts } = linkTo(puzzle, figure).attributes;
    const { coins: _coins, ...others } = held[puzzle] ?? {};
    // Replacing adds no history, and waiting keeps under the browsers' limits on how often.
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => {
      const hash = figure.value.length > LONGEST_FOLLOWED ? `#${puzzle}` : writeLink({ puzzle, attributes: texts });
      history.replaceState({ slots }, "", hash);
    }, 250);
    if (!(await hold(puzzle, { ...others, ...texts }))) warn();
  });
  figure.addEventListener("topple-step", () =>
    keep(`${slots[puzzle]}:step`, linkTo(puzzle, figure).attributes.step ?? null),
  );
}
