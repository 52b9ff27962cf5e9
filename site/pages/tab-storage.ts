// Keeps texts for as long as the tab lives, reloads included. A write is done before it returns, unless the text
// is too large for sessionStorage. That goes to IndexedDB, and sessionStorage holds its ticket.

const PREFIX = "topple:page:v1:";
const TICKET = "#";
/** IndexedDB outlives the tab, so what is older than this is cleared out. */
const LIFETIME = 7 * 24 * 60 * 60 * 1000;

/** Serves where storage is blocked, and spares reading it twice. */
const inMemory = new Map<string, unknown>();
let database: Promise<IDBDatabase> | undefined;

const settled = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function overflow(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const opening = indexedDB.open("topple-page", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
    database = settled(opening);
  }
  return (await database).transaction("texts", mode).objectStore("texts");
}

/** Keeps a value that JSON can hold. It resolves to whether that will outlast a reload. */
export async function keep(key: string, value: unknown): Promise<boolean> {
  inMemory.set(key, value);
  const json = JSON.stringify(value);
  // The browser asks before it leaves a page whose write is under way.
  const hold = (event: Event): void => event.preventDefault();
  try {
    const before = sessionStorage.getItem(PREFIX + key);
    try {
      sessionStorage.setItem(PREFIX + key, json);
      return true;
    } catch {
      addEventListener("beforeunload", hold);
      const ticket = Date.now() + Math.random();
      const store = await overflow("readwrite");
      store.delete(IDBKeyRange.upperBound(ticket - LIFETIME));
      store.put(json, ticket);
      await new Promise((oncomplete, onabort) => Object.assign(store.transaction, { oncomplete, onabort }));
      const isLatest = inMemory.get(key) === value;
      if (isLatest) sessionStorage.setItem(PREFIX + key, TICKET + ticket);
      const spent = isLatest ? (before?.startsWith(TICKET) ? Number(before.slice(1)) : 0) : ticket;
      (await overflow("readwrite")).delete(spent);
      return true;
    }
  } catch {
    return false;
  } finally {
    removeEventListener("beforeunload", hold);
  }
}

/** Gives `use` what was kept, or `undefined`. It does so at once unless the text was a very large one. */
export function fetchKept<T>(key: string, use: (value: T | undefined) => void): void {
  let kept: string | null = null;
  try {
    if (!inMemory.has(key)) kept = sessionStorage.getItem(PREFIX + key);
  } catch {
    // Storage is blocked.
  }
  if (!kept?.startsWith(TICKET)) {
    use(kept ? JSON.parse(kept) : inMemory.get(key));
    return;
  }
  const ticket = Number(kept.slice(1));
  overflow("readonly")
    .then((store) => settled<string | undefined>(store.get(ticket)))
    .catch(() => undefined)
    .then((json) => use(json && JSON.parse(json)));
}
