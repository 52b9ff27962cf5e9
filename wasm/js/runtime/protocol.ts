// How the Go half is called. wasm/main.go describes exports and requests.

/** What an export or a request returns in place of a result. The request `takeFailure` has the cause. */
export const FAILED = -1;
export type Failed = typeof FAILED;

/** The exports that every call may need. Each puzzle's file adds its own. */
export interface Exports {
  mem: WebAssembly.Memory;
  reserve(size: number): number;
  maxText(): number;
}

/** Takes a request's name and arguments as a JSON array, and gives its response as JSON. */
export type Respond = (request: string) => string | Failed;

/** Stands, in a response, for a large array in Go's memory. It is valid until the next call. */
export interface Attachment {
  attachment: "ascii" | "lines" | "json" | "int32";
  address: number;
  length: number;
}

/** The key of `Requests` on `init`. See requests.ts. */
export const REQUESTS = Symbol.for("topple.requests");

export interface Requests {
  /** Asks the instance that all calls share. */
  request<R extends object>(name: string, ...args: unknown[]): R;
  startOwnInstance(): OwnInstance;
}

/** An instance for work that keeps state in Go, which no other call can then lose. Its requests are never refused. */
export interface OwnInstance {
  request<R extends object>(name: string, ...args: unknown[]): R;
  stop(): void;
}
