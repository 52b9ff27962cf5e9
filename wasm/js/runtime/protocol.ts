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

/** Takes a request's name and numbers, and gives its response as JSON. */
export type Respond = (name: string, a: number, b: number, c: number, d: number) => string | Failed;

/** Stands, in a response, for a large array in Go's memory. It is valid until the next call. */
export interface Attachment {
  attachment: "ascii" | "lines" | "int32";
  address: number;
  length: number;
}

/** A node's value, which Go writes after a "#" if it is a number, and after a "'" if it is text. */
export const unmarked = (value: string): number | string =>
  value[0] === "#" ? Number(value.slice(1)) : value.slice(1);

/** The key of `Requests` on `init`. See requests.ts. */
export const REQUESTS = Symbol.for("topple.requests");

export interface Requests {
  /** Asks the instance that all calls share. */
  requestWithText<R extends object>(name: string, text: string): R;
  startOwnInstance(): OwnInstance;
}

/** An instance for work that keeps state in Go, which no other call can then lose. Its requests are never refused. */
export interface OwnInstance {
  request<R extends object>(name: string, text: string, ...numbers: number[]): R;
  stop(): void;
}
