// Makes the page remember its figures, worked solutions and tabs through reloads, Back and Forward.
//
// Each of those elements keeps its state in a slot, and each entry of the tab's history names a slot for each. Following a
// link gives its element a new slot and shares the others. So Back undoes that link, and no edit to another element.
import { PUZZLES, type PuzzleName } from "../../wasm/js/puzzles.js";
import type { ToppleFigureElement, ToppleSolutionElement } from "../elements/types.js";
import { applyLink, isSolution, type Link, linkTo, linkToSolution, readLink, writeLink } from "./link.js";
import { fetchKept, keep } from "./shelf.js";
import { type Part, partOf, showPart } from "./tabs.js";

type Slots = Partial<Record<string, string>>;
type Attributes = Link["attributes"];

/** An element whose state is kept. */
interface Holder {
  name: string;
  puzzle: PuzzleName;
  part: Part;
  element: HTMLElement;
  link(): Link;
  /** What its slot holds, but for its step. */
  held?: Attributes | undefined;
}

/** Rewriting the address with more than this would make each edit stutter. */
const LONGEST_FOLLOWED = 200_000;

export const figureOf = (puzzle: PuzzleName): ToppleFigureElement =>
  document.querySelector(`topple-${puzzle}`) as ToppleFigureElement;

export const solutionOf = (puzzle: PuzzleName): ToppleSolutionElement =>
  document.querySelector(`#${puzzle} topple-solution`) as ToppleSolutionElement;

const holders = PUZZLES.flatMap((puzzle): Holder[] => {
  const [figure, solution] = [figureOf(puzzle), solutionOf(puzzle)];
  return [
    { name: puzzle, puzzle, part: "play", element: figure, link: () => linkTo(puzzle, figure) },
    { name: `${puzzle}/learn`, puzzle, part: "learn", element: solution, link: () => linkToSolution(puzzle, solution) },
  ];
});

const newSlot = (): string => Math.random().toString(36).slice(2);

const wasReloaded = (): boolean =>
  (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)?.type === "reload";

const NONE: Slots = {};
let slots = NONE;
let addressTimer: ReturnType<typeof setTimeout> | undefined;

/** Writes the slots and the open tabs into the history's entry, with a new address if one is given. */
export function noteEntry(address?: string): void {
  const parts = Object.fromEntries(PUZZLES.map((puzzle) => [puzzle, partOf(puzzle)]));
  history.replaceState({ slots, parts }, "", address);
}

function hold(holder: Holder, { step, autoplay: _, ...attributes }: Attributes): Promise<boolean> {
  holder.held = attributes;
  // The step has a key of its own, so that scrubbing does not write a long row again and again.
  keep(`${slots[holder.name]}:step`, step ?? null);
  return keep(`${slots[holder.name]}`, attributes);
}

/** Puts an element in the state that a slot holds. `fallback` serves for an empty slot, and if absent leaves the element as it is. */
function restore(holder: Holder, slot: string, fallback: Attributes | undefined): void {
  holder.held = undefined;
  fetchKept<Attributes>(slot, (attributes = fallback) =>
    fetchKept<string | null>(`${slot}:step`, (step) => {
      const wasOvertaken = slots[holder.name] !== slot || holder.held;
      if (wasOvertaken || (!attributes && !step)) return;
      holder.held = attributes;
      applyLink({ puzzle: holder.puzzle, attributes: { ...attributes, ...(step && { step }) } }, holder.element);
    }),
  );
}

/** Follows the address. */
export function arrive(): void {
  clearTimeout(addressTimer);
  const link = readLink(location.hash);
  const before = slots;
  let known: Slots | undefined = history.state?.slots;
  // An entry can lose its state if its address changes while it is being reloaded.
  if (!known && before === NONE && wasReloaded())
    fetchKept<Slots>("slots", (last) => {
      known = last;
    });
  slots = { ...before, ...known };
  for (const holder of holders) {
    const { name, puzzle, part } = holder;
    const named = link?.puzzle === puzzle && isSolution(link) === (part === "learn") ? link : undefined;
    if (!slots[name] || (named && !known)) slots[name] = newSlot();
    const slot = slots[name] as string;
    if (named && !known) {
      applyLink(named, holder.element);
      hold(holder, named.attributes);
    } else if (slot !== before[name]) restore(holder, slot, named?.attributes ?? (before[name] ? {} : undefined));
    const open: Part | undefined = history.state?.parts?.[puzzle] ?? (named && part);
    if (open) showPart(puzzle, open);
  }
  if (!history.state?.slots) noteEntry();
  keep("slots", slots);
  // The first figure is in view already. The others wait for their first layout. On a return, the browser scrolls.
  if (link && !known && (link.puzzle !== PUZZLES[0] || scrollY > 0))
    requestAnimationFrame(() => document.getElementById(link.puzzle)?.scrollIntoView());
}

/** `warn` is told when an edit in that part could not be kept. */
export function remember(puzzle: PuzzleName, warn: (part: Part) => void): void {
  for (const holder of holders.filter((each) => each.puzzle === puzzle)) {
    holder.element.addEventListener("topple-input", async () => {
      const { step: _, ...texts } = holder.link().attributes;
      const { coins: _coins, ...others } = holder.held ?? {};
      // Replacing adds no history, and waiting keeps under the browsers' limits on how often.
      clearTimeout(addressTimer);
      addressTimer = setTimeout(
        () =>
          noteEntry(texts.value.length > LONGEST_FOLLOWED ? `#${puzzle}` : writeLink({ puzzle, attributes: texts })),
        250,
      );
      if (!(await hold(holder, { ...others, ...texts }))) warn(holder.part);
    });
    holder.element.addEventListener("topple-step", () =>
      keep(`${slots[holder.name]}:step`, holder.link().attributes.step ?? null),
    );
  }
}
