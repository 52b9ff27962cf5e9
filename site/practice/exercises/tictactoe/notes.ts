// Why each line of the worked solutions is there.
import type { Note } from "../../trace/notes.js";

export const count: Note[] = [
  [/lead ?\+/, (v) => `Row ${v("r")}, column ${v("c")} holds an X, which adds to X's lead of ${v("lead")}.`],
  [/lead ?-/, (v) => `Row ${v("r")}, column ${v("c")} holds an O, which takes from X's lead of ${v("lead")}.`],
  [
    /lead ==|return.*(board, "|false$|False$|false;$)/,
    (v) => {
      if (v("lead") === "0") return "The counts are equal, so X is to move, and must not have a line already.";
      if (v("lead") === "1") return "X is one ahead, so O is to move, and must not have a line already.";
      return `X leads by ${v("lead")}, but turns alternate, so the lead can only be 0 or 1.`;
    },
  ],
  [/\brow\b.*\bcolumn\b/, (v) => `Row ${v("i")} or column ${v("i")} is a line if it holds ${v("mark")} three times.`],
  [/return.*down/, (v) => `No row or column is a line of ${v("mark")}, which leaves the two diagonals.`],
];
