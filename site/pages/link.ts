// The format of a shared link, for index.html and embed.html: #puzzle=dominoes&value=R..L
//
// Links must open in every later release. Add parameters, and never change what one means.
import { PUZZLES, type PuzzleName } from "../../wasm/js/puzzles.js";
import type { ToppleFigureElement, ToppleSolutionElement } from "../elements/types.js";

const TEXTS = ["value", "coins", "step", "theme"];
const FLAGS = ["autoplay", "readonly", "bare", "predict"];
/** A link with an approach opens a worked solution. No parameter holds code. */
const OF_SOLUTION = ["approach", "language"];

export interface Link {
  puzzle: PuzzleName;
  /** Only names from the lists above, so a link cannot set a handler or a style. */
  attributes: Record<string, string>;
}

export function readLink(hash: string): Link | undefined {
  const parameters = new URLSearchParams(hash.replace(/^#/, ""));
  const puzzle = PUZZLES.find((name) => name === parameters.get("puzzle")?.toLowerCase());
  const texts = parameters.has("approach") ? [...TEXTS, ...OF_SOLUTION] : TEXTS;
  const given = [...parameters].filter(
    ([name, value]) => texts.includes(name) || (FLAGS.includes(name) && !/^(false|0)$/.test(value)),
  );
  return puzzle && { puzzle, attributes: Object.fromEntries(given) };
}

export const writeLink = ({ puzzle, attributes }: Link): string =>
  // Chat programs drop a full stop from the end of a link, and rows often end in one.
  `#${new URLSearchParams({ puzzle, ...attributes })}`.replace(/\.$/, "%2E");

/** The link to what a figure holds now, with its step if it is at rest before the last. */
export function linkTo(puzzle: PuzzleName, figure: ToppleFigureElement & { coins?: string }): Link {
  const { value, coins, step, paused, lastStep } = figure;
  return {
    puzzle,
    attributes: { value, ...(coins && { coins }), ...(paused && step < lastStep && { step: String(step) }) },
  };
}

/** The link to the worked solution on show. It spells the defaults out, so that it outlasts a change to them. */
export function linkToSolution(puzzle: PuzzleName, { shown, step }: ToppleSolutionElement): Link {
  const { coins, ...others } = shown ?? { approach: "", coins: "" };
  return { puzzle, attributes: { ...others, ...(coins && { coins }), ...(step && { step: String(step) }) } };
}

export const isSolution = ({ attributes }: Link): boolean => "approach" in attributes;

export const tagOf = (link: Link): string => `topple-${isSolution(link) ? "solution" : link.puzzle}`;

export function applyLink({ attributes }: Link, figure: Element): void {
  for (const name of [...TEXTS, ...(figure.localName === "topple-solution" ? OF_SOLUTION : FLAGS)]) {
    // Setting before removing also undoes what the reader changed, which no attribute records.
    figure.setAttribute(name, attributes[name] ?? "");
    if (!(name in attributes)) figure.removeAttribute(name);
  }
}
