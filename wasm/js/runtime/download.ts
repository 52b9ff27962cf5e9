// Downloads one of Topple's files: the wasm, the editor or a language's runtime.
import { messageOf } from "./describe.js";
import { isA } from "./realm.js";

/** A download fails after this many milliseconds without a byte. */
const PATIENCE = 30_000;

export interface Download {
  /** Is given how much has come, from 0 to 1. */
  onProgress(fraction: number): void;
  /** Ends the download. */
  controller: AbortController;
  /** Passes over the browser's cache. */
  fresh: boolean;
}

/** The file is whole, but does not belong with this script. */
export class OtherBuild extends Error {}

/** The server does not have the file. */
class Missing extends Error {}

/** No answer came. */
export class Unreached extends Error {}

export const isAddress = (source: unknown): source is string | URL => typeof source === "string" || isA(source, "URL");

/** A cache may hold an old file beside a new script, so a file of another build is asked for once more. */
export const ofAnyCache = <R>(get: (download: Download) => Promise<R>, download: Download): Promise<R> =>
  get(download).catch((error) =>
    error instanceof OtherBuild && !download.fresh ? get({ ...download, fresh: true }) : Promise.reject(error),
  );

/** Gives the response to `read`, and watches it come. Without a `size`, the one in the headers is taken. */
export async function fetched<R>(
  source: string | URL | Response,
  download: Download,
  read: (response: Response) => Promise<R>,
  size?: number,
): Promise<R> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let onProgress: Download["onProgress"] = () => {};
  const stalled = new Promise<never>((_, reject) => {
    onProgress = (fraction) => {
      download.onProgress(fraction);
      clearTimeout(timer);
      if (fraction < 1) timer = setTimeout(reject, PATIENCE, new Error(`nothing came for ${PATIENCE / 1000} seconds`));
    };
  });
  const receive = async (): Promise<R> => {
    const response = isAddress(source) ? await request(source, download) : source;
    const { ok, status, headers } = response;
    if (!ok) throw new (status === 404 ? Missing : Error)(`the server answered with status ${status}`);
    const total = size ?? (Number(headers.get("content-length")) || Infinity);
    const watched = watch(response.clone(), total, (fraction) => onProgress(fraction));
    // If the connection is cut, both fail, and the watch has the better words.
    const [result] = await Promise.all([
      read(response).catch((error) => watched.then(() => Promise.reject(error))),
      watched,
    ]);
    return result;
  };
  try {
    onProgress(0);
    return await Promise.race([stalled, receive()]);
  } finally {
    clearTimeout(timer);
    onProgress = () => {};
  }
}

/** Counts the bytes after any decompression, so they may pass the length in the headers. */
async function watch(response: Response, total: number, onProgress: Download["onProgress"]): Promise<void> {
  const reader = response.body?.getReader();
  const next = (): Promise<ReadableStreamReadResult<Uint8Array>> | undefined =>
    reader?.read().catch(() => Promise.reject(new Error("the download was cut off; check the connection")));
  for (let size = 0, chunk = await next(); chunk?.value; chunk = await next()) {
    size += chunk.value.length;
    onProgress(Math.min(0.99, size / total));
  }
  onProgress(1);
}

async function request(url: string | URL, { controller, fresh }: Download): Promise<Response> {
  try {
    return await fetch(url, { signal: controller.signal, ...(fresh && { cache: "reload" }) });
  } catch (cause) {
    throw new Unreached("the request failed; check the connection", {
      cause: `${messageOf(cause)}; CORS and the page's connect-src must allow the request`,
    });
  }
}

/** Many hosts answer for a missing file with a page. */
export function refuseHtml(start: string, wanted: string): void {
  if (start.trimStart().startsWith("<"))
    throw new Missing(`it is an HTML page, not ${wanted}, so the file is probably missing at that address`);
}

/** Names a file of dist/ that did not load. Only a file that is missing or stale is a matter for the site's owner. */
export function fileFailure(url: URL, cause: unknown): Error {
  const isOwners = cause instanceof Missing || cause instanceof OtherBuild;
  const advice = isOwners ? ` Copy ${url.pathname.split("/").pop()} there from the build that this page uses.` : "";
  return new Error(`${url} could not be loaded: ${messageOf(cause)}.${advice}`);
}
