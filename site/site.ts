// index.html: ties the figures to the address bar, and works the theme switch.
import type { ToppleFigureElement } from "./elements/types.js";
import { applyLink, type Link, linkTo, PUZZLES, type Puzzle, readLink, writeLink } from "./link.js";
import { addShareTools } from "./share.js";

/** Rewriting the address with more than this would make each edit stutter. */
const LONGEST_FOLLOWED = 200_000;

const figureOf = (puzzle: Puzzle): ToppleFigureElement =>
  document.querySelector(`topple-${puzzle}`) as ToppleFigureElement;

let pending: ReturnType<typeof setTimeout> | undefined;

for (const puzzle of PUZZLES) {
  const figure = figureOf(puzzle);
  addShareTools(figure, document.querySelector(`#${puzzle} h2`)?.textContent ?? puzzle, () => linkTo(puzzle, figure));
  // Replacing adds no history, and waiting keeps under the browsers' limits on how often.
  figure.addEventListener("topple-input", () => {
    clearTimeout(pending);
    pending = setTimeout(() => {
      const hash = figure.value.length > LONGEST_FOLLOWED ? `#${puzzle}` : writeLink(linkTo(puzzle, figure));
      history.replaceState(null, "", hash);
    }, 250);
  });
}

let opened: Link | undefined;

function openLink(): void {
  clearTimeout(pending);
  const link = readLink(location.hash);
  // Going back to the bare address undoes the link that was followed from it.
  if (opened && !location.hash) applyLink({ ...opened, attributes: {} }, figureOf(opened.puzzle));
  opened = link;
  if (!link) return;
  applyLink(link, figureOf(link.puzzle));
  // The first figure is in view already. The others wait for their first layout.
  if (link.puzzle !== PUZZLES[0] || scrollY > 0)
    requestAnimationFrame(() => document.getElementById(link.puzzle)?.scrollIntoView());
}
addEventListener("hashchange", openLink);
// An example that is chosen twice changes no address, but must still undo the edits in between.
addEventListener(
  "click",
  ({ target }) => location.hash && (target as Element).closest("a")?.hash === location.hash && openLink(),
);
openLink();

const themeSwitch = document.querySelector("#theme") as HTMLButtonElement;
let dark = matchMedia("(prefers-color-scheme: dark)").matches;
themeSwitch.ariaPressed = String(dark);
themeSwitch.addEventListener("click", () => {
  dark = !dark;
  themeSwitch.ariaPressed = String(dark);
  document.documentElement.style.colorScheme = dark ? "dark" : "light";
});
