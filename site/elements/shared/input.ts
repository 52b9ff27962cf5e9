// A figure's input: the text of each of its fields, with one history over typing, clicks and presets.
import type { ReactiveControllerHost } from "lit";
import { keepKeys } from "./dom.js";
import type { Texts } from "./run.js";

export type Changes = Readonly<Record<string, string>>;

export type Direction = "undo" | "redo";

/** Keys in one field that follow each other within this many milliseconds are undone together. */
const TYPING_PAUSE = 1000;
/** The oldest states are forgotten past either limit. */
const MOST_STATES = 500;
const MOST_CHARACTERS = 100_000_000;

export const differ = (texts: Texts, changes: Changes): boolean =>
  Object.keys(changes).some((field) => changes[field] !== texts[field]);

export class Input {
  texts: Texts;
  private past: Texts[] = [];
  private future: Texts[] = [];
  /** Whether the reader made the present texts. A program may replace its own, but the reader's are kept for Undo. */
  private byReader = false;
  private typing: { gesture: string; until: number } | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    readonly defaults: Texts,
  ) {
    this.texts = defaults;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Takes a program's text for one field. Without any, the field goes back to its default. */
  set(field: string, text: unknown): void {
    const changes = { [field]: String(text ?? this.defaults[field]) };
    if (!differ(this.texts, changes)) return;
    if (this.byReader) this.remember();
    this.move({ ...this.texts, ...changes }, false);
    // A program that puts back what the reader had leaves nothing to undo.
    const last = this.past.at(-1);
    if (last && !differ(last, this.texts)) this.byReader = Boolean(this.past.pop());
  }

  /** Takes the reader's edit. Keys of the same `gesture`, such as deleting in one field, may join the edit before. */
  edit(changes: Changes, gesture?: string): void {
    if (!differ(this.texts, changes)) return;
    const now = Date.now();
    const joins = gesture && gesture === this.typing?.gesture && now < this.typing.until;
    if (!joins) this.remember();
    this.future = [];
    this.move({ ...this.texts, ...changes }, true);
    if (gesture) this.typing = { gesture, until: now + TYPING_PAUSE };
  }

  /** Undoes or redoes one edit, and reports whether there was one. */
  travel(direction: Direction): boolean {
    const [from, to] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
    const texts = from.pop();
    if (!texts) return false;
    to.push(this.texts);
    this.move(texts, true);
    return true;
  }

  private remember(): void {
    const { past } = this;
    past.push(this.texts);
    let room = MOST_CHARACTERS;
    const overflow = past.findLastIndex((texts) => {
      for (const text of Object.values(texts)) room -= text.length;
      return room < 0;
    });
    past.splice(0, Math.min(past.length - 1, Math.max(overflow + 1, past.length - MOST_STATES)));
  }

  private move(texts: Texts, byReader: boolean): void {
    this.texts = texts;
    this.byReader = byReader;
    this.typing = undefined;
    this.host.requestUpdate();
  }
}

/** Whether a key is Undo or Redo, or an input event is, as from a menu or a phone's keyboard. */
function directionOf(event: KeyboardEvent | InputEvent): Direction | undefined {
  if ("inputType" in event) return ({ historyUndo: "undo", historyRedo: "redo" } as const)[event.inputType];
  const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
  if ((!ctrlKey && !metaKey) || altKey) return undefined;
  const letter = key.toLowerCase();
  if (letter === "z") return shiftKey ? "redo" : "undo";
  return letter === "y" && ctrlKey ? "redo" : undefined;
}

/**
 * A card's listener for `keydown` and `beforeinput`. It passes on Undo and Redo, except from a target that has a
 * history of its own, and keeps plain keys from the page.
 */
export const undoListener =
  (travel: (direction: Direction) => void, hasOwnHistory?: (target: Element) => boolean) =>
  (event: KeyboardEvent | InputEvent): void => {
    if ("key" in event) keepKeys(event);
    const direction = directionOf(event);
    if (!direction || hasOwnHistory?.(event.target as Element)) return;
    event.preventDefault();
    travel(direction);
  };
