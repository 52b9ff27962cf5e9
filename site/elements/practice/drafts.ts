// A draft is the editor's text, as it is. A new format needs a new version in the key, and must still read this one.
const keyOf = (puzzle: string): string => `topple:draft:v1:${puzzle}`;

export function loadDraft(puzzle: string): string | null {
  try {
    return localStorage.getItem(keyOf(puzzle));
  } catch {
    return null; // storage is blocked
  }
}

/** Keeps a draft, or with `null` forgets it. It reports whether storage allowed that. */
export function saveDraft(puzzle: string, code: string | null): boolean {
  try {
    if (code === null) localStorage.removeItem(keyOf(puzzle));
    else localStorage.setItem(keyOf(puzzle), code);
    return true;
  } catch {
    return false;
  }
}
