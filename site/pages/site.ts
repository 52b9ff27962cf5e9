// index.html: ties the figures and worked solutions to the address bar, their tabs and their sharing tools.
import { PUZZLES } from "../../wasm/js/puzzles.js";
import { trusted } from "../elements/shared/dom.js";
import { arrive, figureOf, follow, keepPlaces, remember, solutionOf } from "./memory.js";
import { trackProgress } from "./progress.js";
import { addExerciseTools, addShareTools, addSolutionTools } from "./share.js";
import { addTabs } from "./tabs.js";

const NOT_KEPT = "The browser would not store this input, so a reload may lose it.";

for (const puzzle of PUZZLES) {
  const figure = figureOf(puzzle);
  const title = document.querySelector(`#${puzzle} h2`)?.textContent ?? puzzle;
  const keepFigure = (): Promise<unknown> => remember(puzzle, "play").then((isKept) => isKept || say(NOT_KEPT));
  const say = addShareTools(puzzle, figure, title, keepFigure);
  figure.addEventListener("topple-input", keepFigure);
  const solution = solutionOf(puzzle);
  const sayOfSolution = addSolutionTools(puzzle, solution);
  solution.addEventListener("topple-input", async () => (await remember(puzzle, "learn")) || sayOfSolution(NOT_KEPT));
  for (const practice of document.querySelectorAll(`#${puzzle} topple-practice` as "topple-practice")) {
    addExerciseTools(practice, `Exercise: ${title}`);
    practice.addEventListener("topple-input", () => follow(puzzle));
  }
  addTabs(puzzle, (part) => {
    follow(puzzle);
    // An exercise or a worked solution is as tall as the screen, less its heading.
    if (part !== "play") document.querySelector(`#${puzzle} > header`)?.scrollIntoView();
  });
}
trackProgress();

const example = document.querySelector("details") as HTMLDetailsElement;
example.addEventListener("toggle", () => example.open && example.scrollIntoView());

for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, keepPlaces);
// Unlike hashchange, this also tells of two entries with one address.
addEventListener("popstate", () => arrive());
// An example that is chosen twice changes no address, but must still undo the edits in between, as a step to go back from.
addEventListener("click", (event) => {
  if (!location.hash.includes("=") || (event.target as Element).closest("a")?.hash !== location.hash) return;
  event.preventDefault();
  history.pushState(null, "");
  arrive();
});
arrive();

// On a slow link the fonts would hold up the wasm, and then move text that is being read. There they wait for the next visit.
const SLOW = 400;
if (performance.getEntriesByName(new URL("topple.js", location.href).href)[0]?.duration > SLOW) {
  const prefetch = Object.assign(document.createElement("link"), { rel: "prefetch", href: "fonts.js" });
  Topple.init().then(
    () => document.head.append(prefetch),
    () => {},
  );
} else {
  document.head.append(Object.assign(document.createElement("script"), { src: trusted().createScriptURL("fonts.js") }));
}
