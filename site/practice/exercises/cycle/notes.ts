// Why each line of the worked solutions is there.
import type { Note } from "../../trace/notes.js";

/** The sentences for a set of nodes, which finding the loop's start has too. */
export const remembering: Note[] = [
  [
    /seen\.has|in seen|seen\[node\] \{|!seen|return [Tt]rue/,
    (v) => v("node") !== "the end" && `Has it been to ${v("node")} before? Only a loop can lead to a node twice.`,
  ],
  [/seen\.add|= true/, (v) => `It remembers ${v("node")} itself, because another node may hold the same value.`],
];

export const set: Note[] = [...remembering, [/return [Ff]alse/, () => "It came to the end, and a loop has none."]];

/** The sentences for the race, which finding the loop's start has too. */
export const race: Note[] = [
  [/fast\.next\.next/i, (v) => `The hare hops twice, from ${v("fast")}, so it gains one node on the tortoise.`],
  [
    /slow (===?|is) fast|\} while|return [Tt]rue|break/,
    (v) =>
      v("slow") === v("fast")
        ? `Both are on ${v("slow")}. The hare can only catch up from behind, so there is a loop.`
        : `The tortoise is on ${v("slow")} and the hare at ${v("fast")}, so they have not met.`,
  ],
];

export const floyd: Note[] = [...race, [/return [Ff]alse/, () => "The hare has found the end, and a loop has none."]];
