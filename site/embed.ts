// embed.html: one figure, chosen by the address, which tells the parent its height.
import { applyLink, readLink } from "./link.js";

const main = document.querySelector("main") as HTMLElement;
const help = [...main.childNodes];

function show(): void {
  const link = readLink(location.hash);
  const figure = link && document.createElement(`topple-${link.puzzle}`);
  if (link && figure) applyLink(link, figure);
  main.replaceChildren(...(figure ? [figure] : help));
}
addEventListener("hashchange", show);
show();

new ResizeObserver(() => {
  parent.postMessage({ type: "topple-height", height: Math.ceil(main.getBoundingClientRect().height) }, "*");
}).observe(main);
