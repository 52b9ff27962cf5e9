// The row of sharing tools under each figure of the site.
import { copyText } from "./elements/shared/dom.js";
import { type Link, writeLink } from "./link.js";
import { asFrame, asJavaScript, asTag } from "./snippets.js";

/** Browsers refuse longer addresses. */
const LONGEST_URL = 1_048_576;

export function addShareTools(figure: HTMLElement, title: string, currentLink: () => Link): void {
  const template = document.querySelector("#share") as HTMLTemplateElement;
  const tools = template.content.firstElementChild?.cloneNode(true) as HTMLElement;
  const find = <T extends Element>(selector: string): T => tools.querySelector(selector) as T;
  const status = find<HTMLElement>("[role=status]");
  const panel = find<HTMLElement>(".embed");
  const texts: Record<string, () => string> = {
    link: () => new URL(writeLink(currentLink()), location.href).href,
    script: () => asJavaScript(currentLink()),
    tag: () => asTag(currentLink()),
    frame: () => asFrame(currentLink(), location.href, title),
  };

  const refresh = (): void => {
    status.textContent = "";
    if (panel.hidden) return;
    for (const area of tools.querySelectorAll("textarea")) {
      const text = texts[area.name]();
      area.value = text.length > 20_000 ? "This is too long to show here, but it can be copied." : text;
    }
  };
  for (const type of ["topple-result", "topple-error"]) figure.addEventListener(type, refresh);

  find("[aria-expanded]").addEventListener("click", (event) => {
    panel.hidden = !panel.hidden;
    (event.target as Element).setAttribute("aria-expanded", String(!panel.hidden));
    refresh();
  });
  for (const button of tools.querySelectorAll<HTMLElement>("[data-copy]")) {
    button.addEventListener("click", async () => {
      const kind = button.dataset.copy as string;
      const text = texts[kind]();
      if ((kind === "link" || kind === "frame") && text.length > LONGEST_URL)
        status.textContent = "This input is too long for an address.";
      else status.textContent = await copyText(text);
    });
  }
  figure.append(tools);
}
