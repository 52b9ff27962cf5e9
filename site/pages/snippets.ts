// Text for a reader to paste elsewhere. Whatever they typed stays data in each.
import { FUNCTION_OF, type PuzzleName } from "../../wasm/js/puzzles.js";
import type { Heights } from "./frame.js";
import { type Link, settingsOf, tagOf, writeLink } from "./link.js";

/** Also escapes what Markdown, Vue and Hugo would act on, and line breaks, which would end a tag in Markdown. */
const attribute = (text: string): string =>
  text.replace(/[&"'<>`*\\{}\r\n\t]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A string literal that is also safe inside a script element. */
const literal = (text: string): string => JSON.stringify(text).replaceAll("<", "\\u003c");

export function asJavaScript({ puzzle, attributes: { value, coins } }: Link): string {
  const name = FUNCTION_OF[puzzle as PuzzleName];
  return `const { init, ${name} } = globalThis.Topple ?? (await import("topple-wasm"));
await init();
console.log(${name}(${literal(value)}${coins?.trim() ? `, ${literal(coins)}` : ""}));`;
}

export function asTag(link: Link): string {
  const attributes = { ...settingsOf(link), ...link.attributes };
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${attribute(value)}"`);
  return `<script src="topple.js"></script>\n<${tagOf(link)}${written.join("")}></${tagOf(link)}>`;
}

/** The frame fits its figure at any width with no script: its height is a sum of steps, one for each stretch of widths. */
export function asFrame(link: Link, page: string, title: string, heights: Heights): string {
  const url = new URL(`embed.html${writeLink(link)}`, page).href;
  const steps = heights.slice(1).flatMap(([width, height], i) => {
    const change = height - heights[i][1];
    return change
      ? ` ${change < 0 ? "-" : "+"} clamp(0px, (100cqw - ${width - 1}px) * 999, ${Math.abs(change)}px)`
      : [];
  });
  // The attribute serves where a host strips styles.
  const usual = heights.findLast(([width]) => width <= 640)?.[1];
  const style = `display: block; border: 0; height: calc(${heights[0][1]}px${steps.join("")})`;
  const frame = `<iframe src="${attribute(url).replaceAll("&#38;", "&amp;")}" title="${attribute(title)}" width="100%" height="${usual}" loading="lazy" style="${style}"></iframe>`;
  return `<div style="container-type: inline-size; width: 100%">${frame}</div>`;
}
