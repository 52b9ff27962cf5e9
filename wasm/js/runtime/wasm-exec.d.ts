/**
 * The Go toolchain's own wasm_exec.js, unmodified, as the body of a function.
 * The parameters hide globalThis, and the globals of their own names, from it.
 */
declare module "go:wasm_exec" {
  export default function defineGo<Timer>(
    scope: object,
    hidden: {
      crypto: object;
      performance: { now(): number };
      TextEncoder: unknown;
      TextDecoder: unknown;
      fs: { writeSync(fd: number, bytes: Uint8Array): void };
      setTimeout(callback: () => void, delay: number): Timer;
      clearTimeout(timer: Timer): void;
    },
  ): void;
}
