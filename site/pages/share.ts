// The row of sharing tools under each figure and worked solution of the site.
import type { PuzzleName } from "../../wasm/js/puzzles.js";
import { copyText, saveSvg } from "../elements/shared/dom.js";
import type { ToppleFigureElement, TopplePracticeElement, ToppleSolutionElement } from "../elements/types.js";
import { type Heights, measureFrame } from "./frame.js";
import { linkTo, linkToExercise, linkToSolution, writeLink } from "./link.js";
import { asFrame, asJavaScript, asTag } from "./snippets.js";

/** Browsers refuse longer addresses. */
const LONGEST_URL = 1_048_576;
/** Disk, loopback and private networks. */
const LOCAL = /^$|^(.+\.)?local(host)?$|^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|^\[(::1?|f[cd].*)\]$/;

type Texts = Record<string, () => string | Promise<string>>;
type Say = (message: string) => void;

/** A copy of a template, whose buttons copy those texts. */
function makeTools(selector: string, texts: Texts): { tools: HTMLElement; say: Say } {
  const template = document.querySelector(selector) as HTMLTemplateElement;
  const tools = template.content.firstElementChild?.cloneNode(true) as HTMLElement;
  const say: Say = (message) => tools.querySelector("[role=status]")?.replaceChildren(message);
  for (const button of tools.querySelectorAll<HTMLElement>("[data-copy]")) {
    button.addEventListener("click", async () => {
      const kind = button.dataset.copy as string;
      const text = await texts[kind]();
      const tooLong = (kind === "link" || kind === "frame") && text.length > LONGEST_URL;
      say(tooLong ? "This input is too long for an address." : await copyText(text));
    });
  }
  return { tools, say };
}

/** Returns a function that shows a message beside the tools. */
export function addShareTools(puzzle: PuzzleName, figure: ToppleFigureElement, title: string): Say {
  let heights: Promise<Heights> | undefined;
  const texts: Texts = {
    link: () => new URL(writeLink(linkTo(puzzle, figure)), location.href).href,
    script: () => asJavaScript(linkTo(puzzle, figure)),
    tag: () => asTag(linkTo(puzzle, figure)),
    async frame() {
      heights ??= measureFrame(puzzle);
      const measured = await heights;
      return asFrame(linkTo(puzzle, figure), location.href, title, measured);
    },
  };
  const { tools, say } = makeTools("#share", texts);
  const find = (selector: string): HTMLElement => tools.querySelector(selector) as HTMLElement;
  const panel = find(".embed");

  const refresh = async (): Promise<void> => {
    if (panel.hidden) return;
    find("[data-when=refused]").hidden = !figure.error;
    for (const button of panel.querySelectorAll("button")) button.disabled = !figure.result;
    for (const area of panel.querySelectorAll("textarea")) {
      const text = figure.result ? await texts[area.name]() : "";
      area.value = !figure.result
        ? ""
        : text.length > 20_000
          ? "This is too long to show here, but it can be copied."
          : text;
    }
  };
  for (const type of ["topple-result", "topple-error", "topple-step"]) figure.addEventListener(type, refresh);
  figure.addEventListener("topple-input", () => say(""));

  find("[data-when=local]").hidden = !LOCAL.test(location.hostname);
  find("[data-save]").addEventListener("click", () => saveSvg(figure.toSvg() ?? "", figure.localName));
  find("[aria-expanded]").addEventListener("click", (event) => {
    panel.hidden = !panel.hidden;
    (event.target as Element).setAttribute("aria-expanded", String(!panel.hidden));
    refresh();
  });
  figure.append(tools);
  return say;
}

export function addSolutionTools(puzzle: PuzzleName, solution: ToppleSolutionElement): Say {
  const { tools, say } = makeTools("#share-solution", {
    link: () => new URL(writeLink(linkToSolution(puzzle, solution)), location.href).href,
    tag: () => asTag(linkToSolution(puzzle, solution)),
  });
  for (const type of ["topple-input", "topple-step"]) solution.addEventListener(type, () => say(""));
  solution.after(tools);
  return say;
}

/** An exercise has one height at every width at which its parts share a screen. Below that, the frame scrolls. */
const EXERCISE_HEIGHTS: Heights = [[0, 700]];

export function addExerciseTools(practice: TopplePracticeElement, title: string): void {
  const { tools, say } = makeTools("#share-exercise", {
    link: () => new URL(writeLink(linkToExercise(practice)), location.href).href,
    tag: () => asTag(linkToExercise(practice)),
    frame: () => asFrame(linkToExercise(practice), location.href, title, EXERCISE_HEIGHTS),
  });
  practice.addEventListener("topple-input", () => say(""));
  practice.after(tools);
}
