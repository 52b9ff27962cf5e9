// Remembers which exercises the reader has passed, and marks them.
import { listen } from "../elements/shared/dom.js";
import { read, write } from "../practice/ui/storage.js";

const keyOf = (exercise: string): string => `topple:passed:v1:${exercise}`;

const exercises = [...document.querySelectorAll("topple-practice[puzzle]" as "topple-practice")];

/** A tab and a link of the navigation each get a tick, which a screen reader reads as a word. */
function markPasses(): void {
  for (const practice of exercises) {
    if (read(keyOf(practice.getAttribute("puzzle") ?? "")) === null) continue;
    const panel = practice.closest("[role=tabpanel]") as Element;
    const link =
      panel.id.endsWith("-practise") && document.querySelector(`nav [href="#${panel.closest("section")?.id}"]`);
    for (const mark of [document.getElementById(`${panel.id}-tab`), link]) if (mark) mark.classList.add("passed");
  }
}

export function trackProgress(): void {
  for (const practice of exercises) {
    practice.addEventListener("topple-verdict", ({ detail }) => {
      if (detail.passed) write(keyOf(practice.puzzle), new Date().toISOString());
      markPasses();
    });
  }
  listen(window, "storage", markPasses);
  markPasses();
}
