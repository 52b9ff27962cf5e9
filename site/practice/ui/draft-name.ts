// Names the drafts of an exercise that has an author's words but no `name`, so that each homework keeps its own.
import { removedFrom } from "./edits.js";
import { parsed, write } from "./storage.js";

const hashOf = (text: string): string =>
  Array.from(text)
    .reduce(
      (hash, character) => Math.imul(hash ^ (character.codePointAt(0) as number), 16_777_619) >>> 0,
      2_166_136_261,
    )
    .toString(36);

const isCorrection = (before: string, after: string): boolean =>
  Math.max(removedFrom(before, after), removedFrom(after, before)) <= after.length / 10;

/**
 * The name comes from the words, so it outlasts a move to another address. `place` tells the element from every other
 * of the site, and remembers the name, so it also outlasts a small correction of the words.
 */
export function nameFor(words: string, place: string): string {
  const key = `topple:place:v1:${place}`;
  const known = parsed(key) as { words?: unknown; name?: unknown } | null;
  const isKnown =
    typeof known?.words === "string" && typeof known.name === "string" && isCorrection(known.words, words);
  const name = isKnown ? (known.name as string) : `#${hashOf(words)}`;
  if (known?.words !== words) write(key, JSON.stringify({ words, name }));
  return name;
}
