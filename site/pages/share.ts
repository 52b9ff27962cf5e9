// The site's sharing tools: in each figure's menu, and under each worked solution and exercise.
import type { PuzzleName } from "../../wasm/js/puzzles.js";
import { copyText, saveSvg, showIfBelow } from "../elements/shared/dom.js";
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

/** Returns a function that shows a message under the figure. `onSetting` is told when the panel changes the figure. */
export function addShareTools(
  puzzle: PuzzleName,
  figure: ToppleFigureElement,
  title: string,
  onSetting: () => void,
): Say {
  const { tools: menu, say: sayInMenu } = makeTools("#share", {
    link: () => new URL(writeLink(linkTo(puzzle, figure)), location.href).href,
    script: () => asJavaScript(linkTo(puzzle, figure)),
  });
  /** What the panel shows, which is what it copies. */
  let shown = { tag: "", frame: Promise.resolve("") };
  const { tools: panel, say: sayInPanel } = makeTools("#embed", {
    tag: () => shown.tag,
    frame: () => shown.frame,
  });
  const find = <E extends HTMLElement>(selector: string): E => panel.querySelector(selector) as E;
  const [question, theme] = [find<HTMLInputElement>("[name=predict]"), find<HTMLSelectElement>("[name=theme]")];
  let heights: Promise<Heights> | undefined;

  const refresh = (): void => {
    if (panel.hidden) return;
    const { result, error } = figure;
    const link = linkTo(puzzle, figure);
    [question.checked, theme.value] = [figure.predict, figure.theme ?? ""];
    find("[data-when=refused]").hidden = !error;
    for (const button of panel.querySelectorAll("button")) button.disabled = !result;
    const show = (name: string, text: string): string => {
      const fitting = text.length > 20_000 ? "This is too long to show here, but it can be copied." : text;
      find<HTMLTextAreaElement>(`[name=${name}]`).value = result ? fitting : "";
      return text;
    };
    heights ??= measureFrame(puzzle);
    const frame = heights.then((each) => show("frame", asFrame(link, location.href, title, each)));
    shown = { tag: show("tag", asTag(link)), frame };
  };
  // A pause or a zoom has no event of its own.
  for (const type of ["topple-result", "topple-error", "topple-step", "pointerup", "keyup"])
    figure.addEventListener(type, (event) => panel.contains(event.target as Node) || setTimeout(refresh));
  panel.addEventListener("change", () => {
    if (figure.predict !== question.checked) Object.assign(figure, { predict: question.checked, step: null });
    figure.theme = theme.value || null;
    onSetting();
    refresh();
  });

  find("[data-when=local]").hidden = !LOCAL.test(location.hostname);
  find("[data-save]").addEventListener("click", () => saveSvg(figure.toSvg() ?? "", figure.localName));
  menu.querySelector("[aria-expanded]")?.addEventListener("click", (event) => {
    panel.hidden = !panel.hidden;
    (event.target as Element).setAttribute("aria-expanded", String(!panel.hidden));
    refresh();
    showIfBelow(panel);
  });
  const warning = Object.assign(document.createElement("p"), { className: "share", slot: "tools", role: "status" });
  figure.addEventListener("topple-input", () => {
    for (const say of [sayInMenu, sayInPanel]) say("");
    warning.replaceChildren();
  });
  figure.append(menu, panel, warning);
  return (message) => warning.replaceChildren(message);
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
