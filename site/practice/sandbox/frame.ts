// Runs in the sandboxed frame, which keeps one worker at a time under its origin and policy, and passes its reports on.
import { trusted } from "../../elements/shared/dom.js";
import type { Report } from "./protocol.js";

/** The most steps that are held back, and for how many milliseconds. */
const [BATCH, HOLD] = [100, 50];

/**
 * A message to another process costs far more than a step does, so steps go in batches.
 * The worker could not hold them back itself: a line that never ends would take them with it.
 */
function relayTo(page: MessagePort): (report: Report) => void {
  const held: Report[] = [];
  const flush = (): unknown => held.length && page.postMessage(held.splice(0));
  return (report) => {
    held.push(report);
    if (report.type !== "step" || held.length === BATCH) flush();
    else if (held.length === 1) setTimeout(flush, HOLD);
  };
}

let end: (() => void) | undefined;

/** Each message ends the worker there is. One with a script starts another. */
self.onmessage = ({ data: script, source, ports: [toPage, forWorker] }: MessageEvent<string | null>) => {
  if (source !== parent) return;
  end?.();
  if (script === null) return;
  const report = relayTo(toPage);
  report({ type: "framed" });
  try {
    const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(trusted().createScriptURL(address));
    end = () => {
      worker.terminate();
      URL.revokeObjectURL(address);
    };
    worker.onmessage = ({ data }: MessageEvent<Report>) => report(data);
    worker.onerror = (event) => {
      event.preventDefault();
      report({ type: "failed", message: event.message });
    };
    worker.postMessage(null, [forWorker]);
  } catch {
    report({ type: "failed" });
  }
};
