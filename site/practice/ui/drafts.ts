// A draft is the editor's text, as it is. Editors cannot conflict: each also writes its text to a record of its own,
// which History lists, so the draft's one key only says which text is the latest.
import { listen } from "../../elements/shared/dom.js";
import { removedFrom } from "./edits.js";
import { isBegun, keepWithinCaps, newRecordKey, recordsOf, type Stored } from "./history.js";
import { changes, draftKey, isStored, parsed, read, write } from "./storage.js";

/** Typing goes into one record for this many milliseconds, or until an edit removes more than this many characters. */
const LONGEST_SPELL = 120_000;
const LARGEST_SLIP = 20;
/** A record of more characters than this may fill the storage as it grows. */
const LARGE = 20_000;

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
  /** The editor's text. */
  text: string;
  /** Whether all that was last written will outlast the page. */
  isStored = true;
  private readonly key: string;
  private readonly inputKey: string;
  /** The record that typing goes into, and when that began. */
  private live: { key: string; since: number } | undefined;
  private lastTime = 0;

  /**
   * `id` is the exercise's name, followed by whatever else tells this draft from others. Until something is written in
   * it, it has the text and the history of the draft `inherited`.
   */
  constructor(
    readonly id: string,
    readonly starter: string,
    private inherited?: string,
  ) {
    this.key = draftKey(id);
    this.inputKey = `topple:input:v1:${id}`;
    this.takeInAside();
    this.keep(read(this.key));
    if (isBegun(id)) this.inherited = undefined;
    this.text = this.inherited ? new Draft(this.inherited, starter).text : (read(this.key) ?? starter);
  }

  /** The draft whose records History lists. */
  get historyId(): string {
    return this.inherited && !isBegun(this.id) ? this.inherited : this.id;
  }

  /** The latest text, if another editor has written it since this one's. */
  get newer(): string | undefined {
    const latest = this.historyId === this.id ? (read(this.key) ?? this.starter) : this.text;
    return latest === this.text ? undefined : latest;
  }

  private takeInInherited(): void {
    const { historyId, id, text } = this;
    this.inherited = undefined;
    if (historyId === id) return;
    for (const [, record] of recordsOf(historyId)) write(newRecordKey(id), JSON.stringify(record));
    if (text !== this.starter) write(this.key, text);
  }

  /** The reader's own input for Run, which is kept for as long as the tab lives. */
  get input(): string {
    return read(this.inputKey, "sessionStorage") ?? "";
  }

  set input(text: string) {
    write(this.inputKey, text || null, "sessionStorage");
  }

  /** Takes the editor's text after an edit. With `isWhole`, it is a version of its own, as after Reset. */
  save(code: string, isWhole = false): void {
    const { text } = this;
    if (code === text) return;
    this.takeInInherited();
    const removed = removedFrom(text, code);
    const isBreak = isWhole || removed > LARGEST_SLIP || (removed > 1 && removed > text.length / 2);
    if (isBreak || Date.now() > (this.live?.since ?? 0) + LONGEST_SPELL) this.live = undefined;
    // The stored text may have no record, as when storage was full.
    if (read(this.key) !== text) this.keep(read(this.key), true);
    this.text = code;
    const isStarter = code === this.starter;
    const isRecorded = isStarter && !this.live ? true : this.record({ code, passed: null, isLive: true }, this.live);
    this.isStored = write(this.key, isStarter ? null : code) && isRecorded;
    if (isWhole) this.live = undefined;
  }

  /** Notes a Submit's verdict. Further typing starts another record. */
  judge(code: string, passed: boolean): void {
    this.takeInInherited();
    const { live } = this;
    const isOfText = code === this.text;
    this.record({ code, passed }, isOfText ? live : undefined);
    this.live = isOfText ? undefined : live;
  }

  /** Writes a record of this editor's: the one given, or a new one. */
  private record(version: Omit<Stored, "time">, into?: Draft["live"], time?: number): boolean {
    const { id } = this;
    const latest = into ? this.lastTime : (recordsOf(id)[0]?.[1].time ?? 0);
    this.lastTime = Math.max(Date.now(), latest + 1);
    const target = into ?? { key: newRecordKey(id), since: Date.now() };
    const isWritten = write(target.key, JSON.stringify({ ...version, time: time ?? this.lastTime }));
    if (version.isLive) this.live = target;
    if (!into || version.code.length > LARGE) keepWithinCaps(id);
    return isWritten;
  }

  /** Makes sure that a text has a record which no typing will change, or with `anyWillDo`, that it has one at all. */
  private keep(code: string | null, anyWillDo = false): void {
    const records = recordsOf(this.id).flatMap(([, record]) => (record.code === code ? record : []));
    if (code === null || records.some(({ isLive }) => anyWillDo || !isLive)) return;
    this.record({ code, passed: null }, undefined, records[0]?.time);
  }

  /** Earlier releases set replaced texts aside under one key, the latest last. It goes once all have records. */
  private takeInAside(): void {
    const key = `topple:aside:v1:${this.id}`;
    const texts = parsed(key);
    if (!Array.isArray(texts)) return;
    for (const text of texts) if (typeof text === "string") this.keep(text);
    if (recordsOf(this.id).every(([each]) => isStored(each))) write(key, null);
  }
}
