import { svg } from "lit";
import { counted } from "../shared/format.js";
import { type Depiction, stepName } from "../shared/run.js";
import { WIDTH } from "../shared/svg-file.js";
import { countOf, nameOf, newsAt, type Payment, pay, traysAt } from "./payment.js";
import { drawStack, stackBox } from "./stack.js";

const TRAY_HEIGHT = 190;
/** Past this many kinds of coin, a file leaves out the unused ones, and then the smallest. */
const MOST_STACKS = 10;

export const change: Depiction<Payment> = {
  name: "Making change",
  question: "How few coins can make it?",
  example: { value: "$1.68", coins: "" },
  solve: ({ value, coins }) => pay(value, coins),
  answer: ({ explanation: { count } }) => (count === null ? "No way to make it" : counted(count, "coin")),
  caption: (moment) => `${stepName("Step", moment)}: ${newsAt(moment)}.`,
  still(moment, palette) {
    const trays = traysAt(moment);
    const all = trays[0].stacks.map((_, i) => i);
    const used = all.length > MOST_STACKS ? all.filter((i) => trays.some(({ stacks }) => stacks[i][1])) : all;
    const shown = (used.length ? used : all).slice(0, MOST_STACKS);
    const more = used.length > shown.length ? ` (and ${used.length - shown.length} smaller stacks)` : "";
    const width = Math.min(104, (WIDTH - 16) / shown.length);
    const drawing = trays.map(({ title, stacks, room }, row) => {
      const columns = shown.map((i, column) => {
        const [coin, count] = stacks[i];
        return svg`<g transform="translate(${WIDTH / 2 + (column + 0.5 - shown.length / 2) * width})">
          <svg x=${2 - width / 2} y="34" width=${width - 4} height="110" viewBox=${stackBox(room)} preserveAspectRatio="xMidYMax meet">${drawStack(coin, count, palette)}</svg>
          <text y="162" font-weight="700">${countOf(coin, count)}</text>
          <text y="179" font-size="12" fill=${palette.muted}>${nameOf(moment.run, coin, count)}</text></g>`;
      });
      return svg`<g transform="translate(0 ${row * TRAY_HEIGHT})" text-anchor="middle" font-size="15" fill=${palette.ink}>
        <rect width=${WIDTH} height="1" fill=${palette.line} /><text x=${WIDTH / 2} y="26" font-weight="700">${title + more}</text>${columns}</g>`;
    });
    return { height: trays.length * TRAY_HEIGHT, drawing };
  },
};
