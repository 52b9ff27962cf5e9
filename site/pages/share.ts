// The row of sharing tools under each figure of the site.
import type { PuzzleName } from "../../wasm/js/puzzles.js";
import { copyText, saveSvg } from "../elements/shared/dom.js";
import type { ToppleFigureElement } from "../elements/types.js";
import { type Heights, measureFrame } from "./frame.js";
import { linkTo, writeLink } from "./link.js";
import { asFrame, asJavaScript, asTag } from "./snippets.js";

/** Browsers refuse longer addresses. */
const LONGEST_URL = 1_048_576;
/** Disk, loopback and private networks. */
const LOCAL = /^$|^(.+\.)?local(host)?$|^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|^\[(::1?|f[cd].*)\]$/;

/** Returns a function that shows a message beside the tools. */
export function addShareTools(
  puzzle: PuzzleName,
  figure: ToppleFigureElement,
  title: string,
): (message: string) => void {
  const template = document.querySelector("#share") as HTMLTemplateElement;
  const tools = template.content.firstElementChild?.cloneNode(true) as HTMLElement;
  const find = (selector: string): HTMLElement => tools.querySelector(selector) as HTMLElement;
  const say = (message: string): void => find("[role=status]").replaceChildren(message);
  const panel = find(".embed");
  let heights: Promise<Heights> | undefined;
  const texts: Record<string, () => string | Promise<string>> = {
    link: () => new URL(writeLink(linkTo(puzzle, figure)), location.href).href,
    script: () => asJavaScript(linkTo(puzzle, figure)),
    tag: () => asTag(linkTo(puzzle, figure)),
    async frame() {
      heights ??= measureFrame(puzzle);
      const measured = await heights;
      return asFrame(linkTo(puzzle, figure), location.href, title, measured);
    },
  };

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
  for (const button of tools.querySelectorAll<HTMLElement>("[data-copy]")) {
    button.addEventListener("click", async () => {
      const kind = button.dataset.copy as string;
      const text = await texts[kind]();
      const tooLong = (kind === "link" || kind === "frame") && text.length > LONGEST_URL;
      say(tooLong ? "This input is too long for an address." : await copyText(text));
    });
  }
  figure.append(tools);
  return say;
}
