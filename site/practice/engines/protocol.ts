// The messages between a session and the worker in which its engine runs.
import type { Arguments } from "../../../wasm/js/judge/call.js";
import type { EngineOutcome, Fault, Files, Loaded, Weights } from "./engine.js";
import type { Wanted } from "./outline.js";
import type { TraceEvent } from "./recorder.js";

/** Each request, with its response. */
export interface Exchanges {
  start: [{ files: Files }, null];
  load: [{ code: string; wanted: Wanted }, Loaded | Fault];
  describe: [{ args: Arguments }, string];
  /** What is printed is sent only for a single call. */
  call: [{ calls: Arguments[] }, EngineOutcome[]];
  /** The milliseconds that one call takes. */
  time: [{ args: Arguments }, number];
  /** Its steps are sent as they happen. With a `place`, they are those that sampler.ts chooses. */
  trace: [{ args: Arguments; place?: number | undefined }, EngineOutcome];
  weigh: [{ args: Arguments }, Weights];
  isSpent: [object, boolean];
}

export type Request = { [Type in keyof Exchanges]: { type: Type } & Exchanges[Type][0] }[keyof Exchanges];

/** What a solution does as it runs. */
export type RunEvent = { type: "print"; text: string } | TraceEvent;

export type Report =
  | RunEvent
  | { type: "started" }
  | { type: "response"; value: unknown }
  /** The runtime itself stopped, as from a lack of stack, and is of no more use. */
  | { type: "crashed"; message: string };
