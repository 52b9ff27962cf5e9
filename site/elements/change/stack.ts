// One stack of coins.
import { html, svg, type TemplateResult } from "lit";
import { grouped } from "../shared/dom.js";

/** A taller stack is drawn this high, with a break in it. */
export const TALLEST = 12;
const THICKNESS = 8;

export interface Coin {
  value: number;
  name: string | undefined;
  metal: "copper" | "silver" | "brass";
  radius: number;
}

const US_COINS: Record<number, Omit<Coin, "value">> = {
  25: { name: "quarter", metal: "silver", radius: 38 },
  10: { name: "dime", metal: "silver", radius: 28 },
  5: { name: "nickel", metal: "silver", radius: 33 },
  1: { name: "penny", metal: "copper", radius: 30 },
};

/** Gives each value, largest first, its looks. */
export function mint(values: number[]): Coin[] {
  if (values.length === 4 && values.every((value) => value in US_COINS))
    return values.map((value) => ({ value, ...US_COINS[value] }));
  return values.map((value, i) => {
    const rank = i / Math.max(1, values.length - 1);
    return {
      value,
      name: undefined,
      metal: rank < 0.3 ? "brass" : rank < 0.7 ? "silver" : "copper",
      radius: 38 - 10 * rank,
    };
  });
}

export const nameOf = ({ name, value }: Coin, count: number): string =>
  !name ? `${grouped(value)}¢` : count === 1 ? name : `${name.replace(/y$/, "ie")}s`;

/** `room` is the height of the tallest stack beside it, so that all share a scale. */
export function drawStack({ value, metal, radius: r }: Coin, count: number, room: number): TemplateResult {
  const ry = r * 0.42;
  const drawn = Math.min(count, TALLEST);
  const yOf = (level: number): number => -(level + 1) * THICKNESS - (count > TALLEST && level >= TALLEST - 2 ? 14 : 0);
  const xOf = (level: number): number => (((level * 7 + value) % 5) - 2) * 0.7;
  const coins = Array.from({ length: drawn }, (_, level) => {
    const [x, y] = [xOf(level), yOf(level)];
    return svg`<g class="coin"><path class="rim" d="M${x - r} ${y}v${THICKNESS}a${r} ${ry} 0 0 0 ${2 * r} 0v${-THICKNESS}" />
      <ellipse cx=${x} cy=${y} rx=${r} ry=${ry} /></g>`;
  });
  const top = Math.min(room, TALLEST) * THICKNESS + (room > TALLEST ? 34 : 20);
  return html`<svg class=${metal} viewBox="-42 ${-top} 84 ${top + 19}" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
    ${drawn ? coins : svg`<ellipse class="none" rx=${r} ry=${ry} />`}<text x=${drawn ? xOf(drawn - 1) : 0}
      y=${(drawn ? yOf(drawn - 1) : 0) + 5}>${value < 100_000 ? value : "…"}</text></svg>`;
}
