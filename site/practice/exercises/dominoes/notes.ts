// Why each line of the worked solutions is there.
import type { Note, Reader } from "../../trace/notes.js";

export const simulate: Note[] = [
  [
    /split|list\(row|byte\(row/,
    (v) => `A second begins from ${v("row")}. All tiles move at once, so it writes a copy.`,
  ],
  [
    /if row\[i\]|if \(row\[i\]|continue/,
    (v) => {
      const [left, right] = [v("fromLeft"), v("fromRight")].map((side) => side === "true");
      if (v("row[i]") !== ".") return `Tile ${v("i")} is already down, so nothing changes it.`;
      if (left !== right) return `Tile ${v("i")} is tipped from the ${left ? "left" : "right"} only, so it falls.`;
      return `Tile ${v("i")} is tipped from ${left ? "both sides" : "neither side"}, so it stands for now.`;
    },
  ],
  [/\[i\] = /, (v) => `Tile ${v("i")} falls ${v("fromLeft") === "true" ? "right" : "left"}, away from what tipped it.`],
  [/==+ row|return row/, () => "Once a whole second changes nothing, the row is at rest."],
];

/** Go writes "never" as the row's length, and the others as infinity. */
const isNever = (v: Reader, distance: string): boolean => !(Number(v(distance)) < Number(v("len(row)")));
const away = (v: Reader, distance: string): string => (isNever(v, distance) ? "out of reach" : `${v(distance)} away`);

export const nearest: Note[] = [
  [
    /^\s*(toR|to_r)\[i\] =/,
    (v) =>
      isNever(v, "distance")
        ? `No R reaches tile ${v("i")}: there is none to its left, or an L is in the way.`
        : `The nearest R is ${v("distance")} away from tile ${v("i")}, with no L between.`,
  ],
  [
    /if.*distance <|if.*< distance|tiles\[i\] =/,
    (v) => {
      const [right, left] = ["toR[i]", "distance"].map((each) => (isNever(v, each) ? Infinity : Number(v(each))));
      const ending = right === left ? "it stands" : `it falls ${right < left ? "right" : "left"}`;
      return `From tile ${v("i")}, an R is ${away(v, "toR[i]")} and an L is ${away(v, "distance")}, so ${ending}.`;
    },
  ],
];

const FATES: Record<string, string> = {
  LL: "it all falls left",
  RR: "it all falls right",
  RL: "each side takes half",
  LR: "nothing reaches it",
};

function gap(v: Reader): string | false {
  const [left, right, before, after] = ["left", "right", "tiles[left]", "tiles[right]"].map(v);
  if (Number(right) - Number(left) === 1) return `The pushes at ${left} and ${right} have no gap between them.`;
  const fate = FATES[before + after];
  return Boolean(fate) && `The gap from ${left} to ${right} lies between ${before} and ${after}, so ${fate}.`;
}

export const sentinels: Note[] = [
  [/tiles :?= /, () => "An L before the row and an R after it tip nothing, and give the outer gaps two ends."],
  [/== ["']\.|continue/, (v) => v("tiles[right]") === "." && `Tile ${v("right")} stands, so the gap goes on.`],
  [/tiles\[left|tiles\[[ij]|\bi\b.*\bj\b|for i :=|left = right/, gap],
  [/return/, () => "Every gap is settled, so the two extra tiles come off."],
];
