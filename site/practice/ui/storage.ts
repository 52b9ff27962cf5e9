// The browser's storage, which may be blocked.

/** Tells the other elements of this page of a change, as the storage event tells other tabs. */
export const changes = new EventTarget();

/** What follows the version in a draft's key. A JavaScript draft has no language in it. */
export const draftId = (puzzle: string, language: string, name: string | null): string =>
  puzzle + (language === "javascript" ? "" : `/${language}`) + (name ? `:${name}` : "");

export const draftKey = (id: string): string => `topple:draft:v1:${id}`;

/** It holds the language that the reader last chose or wrote in for an exercise, or with "*", chose for any. */
export const languageKey = (puzzle: string, name = ""): string =>
  `topple:language:v1:${draftId(puzzle, "javascript", name)}`;

type Store = "localStorage" | "sessionStorage";

/** What the browser would not store is kept here, for as long as the page lives. */
const refused = new Map<string, string | null>();

export function read(key: string, store: Store = "localStorage"): string | null {
  try {
    return refused.has(key) ? (refused.get(key) ?? null) : globalThis[store].getItem(key);
  } catch {
    return null; // storage is blocked
  }
}

/** Reports whether the text will outlast the page. */
export function write(key: string, text: string | null, store: Store = "localStorage"): boolean {
  try {
    if (text === null) globalThis[store].removeItem(key);
    else globalThis[store].setItem(key, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
  }
  changes.dispatchEvent(new Event("change"));
  return isStored(key);
}

export const isStored = (key: string): boolean => !refused.has(key);

export function storedKeys(): string[] {
  try {
    return [...new Set([...Object.keys(localStorage), ...refused.keys()])];
  } catch {
    return [...refused.keys()];
  }
}

/** What a key holds as JSON. Damaged data is taken for none. */
export function parsed(key: string): unknown {
  try {
    return JSON.parse(read(key) ?? "null");
  } catch {
    return null;
  }
}
