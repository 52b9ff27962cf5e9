// Each puzzle of the site shows one of its parts at a time.
import type { PuzzleName } from "../../wasm/js/puzzles.js";

export type Part = "play" | "learn" | "practise" | "follow-up";

const tabsOf = (puzzle: PuzzleName): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(`#${puzzle} [role=tab]`),
];

export const partOf = (puzzle: PuzzleName): Part =>
  tabsOf(puzzle).find((tab) => tab.tabIndex === 0)?.dataset.part as Part;

export function showPart(puzzle: PuzzleName, part: Part): void {
  for (const tab of tabsOf(puzzle)) {
    const isChosen = tab.dataset.part === part;
    tab.setAttribute("aria-selected", String(isChosen));
    tab.tabIndex = isChosen ? 0 : -1;
    (document.getElementById(`${puzzle}-${tab.dataset.part}`) as HTMLElement).hidden = !isChosen;
  }
}

export function addTabs(puzzle: PuzzleName, onChoose: (part: Part) => void): void {
  const tabs = tabsOf(puzzle);
  for (const [index, tab] of tabs.entries()) {
    tab.addEventListener("click", () => {
      showPart(puzzle, tab.dataset.part as Part);
      onChoose(tab.dataset.part as Part);
    });
    tab.addEventListener("keydown", (event) => {
      const to = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
      if (to === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      tabs.at(to)?.focus();
      tabs.at(to)?.click();
    });
  }
}
