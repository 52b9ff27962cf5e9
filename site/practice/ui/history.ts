// The records of a draft's versions. A new format needs a new version in the key, and must still read this one.
import type { PracticeVersion } from "../../elements/types.js";
import { read, storedKeys, write } from "./storage.js";

/** Past this many different texts of one draft, the oldest is deleted. Nothing else deletes a record. */
export const MOST_VERSIONS = 100;

const PREFIX = "topple:history:v1:";

export const newRecordKey = (id: string): string => `${PREFIX}${Math.random().toString(36).slice(2)}:${id}`;

/** What a key holds as JSON. Damaged data is taken for none. */
export function parsed(key: string): unknown {
  try {
    return JSON.parse(read(key) ?? "null");
  } catch {
    return null;
  }
}

/** With `isLive`, an editor may yet write over it. */
export type Stored = PracticeVersion & { isLive?: boolean };

/** A draft's records with their keys, the latest first. */
export function recordsOf(id: string): [key: string, record: Stored][] {
  return storedKeys()
    .filter((key) => key.startsWith(PREFIX) && key.slice(key.indexOf(":", PREFIX.length) + 1) === id)
    .map((key): [string, Stored] => [key, parsed(key) as Stored])
    .filter(([, record]) => typeof record?.code === "string" && Number.isFinite(record.time))
    .sort(([, a], [, b]) => b.time - a.time);
}

/** Each text once, at its latest time and with its latest verdict. */
export function versionsOf(id: string): PracticeVersion[] {
  const versions = new Map<string, PracticeVersion>();
  for (const [, { code, time, passed }] of recordsOf(id)) {
    const later = versions.get(code);
    versions.set(code, { code, time: later?.time ?? time, passed: later?.passed ?? passed ?? null });
  }
  return [...versions.values()];
}

export function keepWithinCap(id: string): void {
  const oldest = new Set(Array.from(versionsOf(id).slice(MOST_VERSIONS), ({ code }) => code));
  for (const [key, { code }] of oldest.size ? recordsOf(id) : []) if (oldest.has(code)) write(key, null);
}
