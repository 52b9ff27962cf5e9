// A draft is the editor's text, as it is. A new format needs a new version in the key, and must still read this one.
//
// Nothing here overwrites text that the editor has not shown. Text that would be lost is set aside under another key.

import { listen } from "../../elements/shared/dom.js";
import { changes, draftKey, read, write } from "./storage.js";

const MOST_ASIDE = 10;

export type Saved = "saved" | "conflict" | "blocked";

/** Returns what ends the watch. */
export function watchDrafts(listener: () => void): () => void {
  const stops = [
    listen(changes, "change", listener),
    ...["storage", "focus", "pageshow"].map((type) => listen(window, type, listener)),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

export class Draft {
  private readonly key: string;
  private readonly asideKey: string;
  private readonly inputKey: string;
  /** What storage held when the editor last showed or wrote it. */
  private seen: string | null;
  /** The editor's text as it was last set aside, while another draft was in the way. */
  private apart: string | undefined;

  /** `id` is the puzzle's name, followed by whatever else tells this exercise from others. */
  constructor(
    readonly id: string,
    readonly starter: string,
  ) {
    this.key = draftKey(id);
    this.asideKey = `topple:aside:v1:${id}`;
    this.inputKey = `topple:input:v1:${id}`;
    this.seen = read(this.key);
  }

  /** The reader's own input for Run, which is kept for as long as the tab lives. */
  get input(): string {
    return read(this.inputKey, "sessionStorage") ?? "";
  }

  set input(text: string) {
    write(this.inputKey, text || null, "sessionStorage");
  }

  get text(): string {
    return this.seen ?? this.starter;
  }

  /** The stored draft, if another tab or element has written it since. One that was only reset is in nobody's way. */
  get newer(): string | undefined {
    const stored = read(this.key);
    return stored === this.seen ? undefined : (stored ?? undefined);
  }

  /** The texts that were set aside, the latest last. */
  get aside(): string[] {
    try {
      const texts: unknown = JSON.parse(read(this.asideKey) ?? "[]");
      return Array.isArray(texts) ? texts.filter((text) => typeof text === "string") : [];
    } catch {
      return [];
    }
  }

  save(code: string): Saved {
    if (this.newer !== undefined && this.newer !== code) {
      const kept = this.changeAside([this.apart, code], code);
      this.apart = code;
      return kept ? "conflict" : "blocked";
    }
    const before = this.seen;
    [this.seen, this.apart] = [code === this.starter ? null : code, undefined];
    if (write(this.key, this.seen)) return this.discard(code) ? "saved" : "blocked";
    this.seen = before;
    return "blocked";
  }

  /** Makes `chosen` the draft, and sets aside what it replaces, in the editor and in storage. */
  choose(chosen: string, inEditor: string): Saved {
    for (const text of [this.newer, inEditor]) if (text !== undefined) this.setAside(text, true);
    this.seen = read(this.key);
    return this.save(chosen);
  }

  setAside(text: string, toBack = false): void {
    this.apart = undefined;
    this.changeAside([text], text, toBack);
  }

  discard(text: string): boolean {
    return !this.aside.includes(text) || this.changeAside([text]);
  }

  private changeAside(without: (string | undefined)[], added = this.starter, toBack = false): boolean {
    const texts = this.aside.filter((text) => !without.includes(text));
    // Swapping puts a text at the back of the queue, so that each comes up in turn.
    if (added !== this.starter) texts[toBack ? "unshift" : "push"](added);
    return write(
      this.asideKey,
      texts.length ? JSON.stringify(texts.slice(toBack ? -2 * MOST_ASIDE : -MOST_ASIDE)) : null,
    );
  }
}
