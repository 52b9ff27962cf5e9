// How the Go half is called. wasm/main.go describes exports and requests.

/** What an export or a request returns in place of a result. The request `takeFailure` has the cause. */
export const FAILED = -1;
export type Failed = typeof FAILED;

/** The exports that every call may need. Each puzzle's file adds its own. */
export interface Exports {
  mem: WebAssembly.Memory;
  run(argc: number, argv: number): void;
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
