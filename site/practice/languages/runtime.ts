// Downloads a language's runtime. A pack is gzip of a line of JSON with each file's size, and then the files.
// It is compressed in itself, because many hosts compress nothing that they do not know.

export type Files = Record<string, ArrayBuffer>;

export interface Runtime {
  files: Promise<Files>;
  /** The bytes so far, and in all if the server said. */
  loaded: number;
  total: number;
  state: "loading" | "ready" | { failure: string };
}

const runtimes = new Map<string, Runtime>();

/** Tells of any runtime's progress, with a `change` event. */
export const runtimeChanges = new EventTarget();

async function download(url: URL, progress: (news: Partial<Runtime>) => void): Promise<Files> {
  const missing = (why: string): Error =>
    new Error(`${url} could not be loaded (${why}). Copy ${url.pathname.split("/").pop()} there from Topple's dist/.`);
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw missing(response ? `status ${response.status}` : "the request failed");
  const [chunks, total] = [[] as Uint8Array<ArrayBuffer>[], Number(response.headers.get("content-length"))];
  const reader = (response.body as ReadableStream<Uint8Array<ArrayBuffer>>).getReader();
  for (let loaded = 0, chunk = await reader.read(); chunk.value; chunk = await reader.read()) {
    chunks.push(chunk.value);
    loaded += chunk.value.length;
    progress({ loaded, total });
  }
  try {
    const pack = await new Response(
      new Blob(chunks).stream().pipeThrough(new DecompressionStream("gzip")),
    ).arrayBuffer();
    let at = new Uint8Array(pack).indexOf(10) + 1;
    const sizes: Record<string, number> = JSON.parse(new TextDecoder().decode(pack.slice(0, at)));
    const files: Files = {};
    for (const [name, size] of Object.entries(sizes)) [files[name], at] = [pack.slice(at, at + size), at + size];
    return files;
  } catch {
    throw missing("it is some other file");
  }
}

export const hasRuntime = (url: URL): boolean => runtimes.has(url.href);

/** All elements share one download. With `again`, one that failed starts afresh. */
export function runtimeAt(url: URL, again = false): Runtime {
  const known = runtimes.get(url.href);
  if (known && !(again && typeof known.state === "object")) return known;
  const progress = (news: Partial<Runtime>): void => {
    Object.assign(runtime, news);
    runtimeChanges.dispatchEvent(new Event("change"));
  };
  const runtime: Runtime = { files: download(url, progress), loaded: 0, total: 0, state: "loading" };
  runtime.files.then(
    () => progress({ state: "ready" }),
    ({ message }) => progress({ state: { failure: message } }),
  );
  runtimes.set(url.href, runtime);
  return runtime;
}
