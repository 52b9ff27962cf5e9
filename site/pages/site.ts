// index.html: ties the figures to the address bar and to their sharing tools.
import { PUZZLES } from "../../wasm/js/puzzles.js";
import { trusted } from "../elements/shared/dom.js";
import { arrive, figureOf, remember } from "./memory.js";
import { addShareTools } from "./share.js";

for (const puzzle of PUZZLES) {
  const figure = figureOf(puzzle);
  const title = document.querySelector(`#${puzzle} h2`)?.textContent ?? puzzle;
  const say = addShareTools(puzzle, figure, title);
  remember(puzzle, () => say("The browser would not store this input, so a reload may lose it."));
}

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
