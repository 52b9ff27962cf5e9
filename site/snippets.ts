// Text for a reader to paste elsewhere. Whatever they typed stays data in each.
import { type Link, type Puzzle, writeLink } from "./link.js";

const FUNCTIONS: Record<Puzzle, string> = {
  dominoes: "pushDominoes",
  tictactoe: "isValidTicTacToe",
  change: "calculateChange",
  cycle: "hasCycle",
};

/** Also escapes what Markdown, Vue and Hugo would act on, and line breaks, which would end a tag in Markdown. */
const attribute = (text: string): string =>
  text.replace(/[&"'<>`*\\{}\r\n\t]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A string literal that is also safe inside a script element. */
const literal = (text: string): string => JSON.stringify(text).replaceAll("<", "\\u003c");

export function asJavaScript({ puzzle, attributes: { value, coins } }: Link): string {
  const name = FUNCTIONS[puzzle];
  return `const { init, ${name} } = globalThis.Topple ?? (await import("topple-wasm"));
await init();
console.log(${name}(${literal(value)}${coins?.trim() ? `, ${literal(coins)}` : ""}));`;
}

export function asTag({ puzzle, attributes }: Link): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${attribute(value)}"`);
  return `<script src="topple.js"></script>\n<topple-${puzzle}${written.join("")}></topple-${puzzle}>`;
}

export function asFrame(link: Link, page: string, title: string): string {
  const url = new URL(`embed.html${writeLink(link)}`, page).href;
  return `<iframe src="${attribute(url).replaceAll("&#38;", "&amp;")}" title="${attribute(title)}" width="100%" height="800" frameborder="0" loading="lazy"></iframe>`;
}
