// Downloads a language's runtime.
import type { Files } from "../engines/engine.js";
import { unpack } from "./unpack.js";

export type PackState =
  | { status: "unwanted" }
  /** The bytes so far, and in all if the server said. */
  | { status: "loading"; loaded: number; total: number }
  | { status: "ready" }
  | { status: "failed"; message: string };

/** Tells of any pack's progress, with a `change` event. */
export const packChanges = new EventTarget();

export class Pack {
  state: PackState = { status: "unwanted" };
  private files: Promise<Files> | undefined;

  constructor(readonly url: URL) {}

  /** All callers share one download. After a failure, the next call starts afresh. */
  load(): Promise<Files> {
    this.files ??= this.download().then(
      (files) => {
        this.enter({ status: "ready" });
        return files;
      },
      (error) => {
        this.files = undefined;
        this.enter({ status: "failed", message: error.message });
        throw error;
      },
    );
    return this.files;
  }

  private async download(): Promise<Files> {
    const { url } = this;
    const missing = (why: string): Error =>
      new Error(
        `${url} could not be loaded (${why}). Copy ${url.pathname.split("/").pop()} there from Topple's dist/.`,
      );
    this.enter({ status: "loading", loaded: 0, total: 0 });
    const response = await fetch(url).catch(() => undefined);
    if (!response?.ok) throw missing(response ? `status ${response.status}` : "the request failed");
    const [chunks, total] = [[] as Uint8Array<ArrayBuffer>[], Number(response.headers.get("content-length"))];
    const reader = (response.body as ReadableStream<Uint8Array<ArrayBuffer>>).getReader();
    for (let loaded = 0, chunk = await reader.read(); chunk.value; chunk = await reader.read()) {
      chunks.push(chunk.value);
      loaded += chunk.value.length;
      this.enter({ status: "loading", loaded, total });
    }
    return unpack(new Blob(chunks)).catch(() => Promise.reject(missing("it is some other file")));
  }

  private enter(state: PackState): void {
    this.state = state;
    packChanges.dispatchEvent(new Event("change"));
  }
}
