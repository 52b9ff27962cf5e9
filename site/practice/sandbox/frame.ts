// Runs in the sandboxed frame, whose only job is to start the worker under its origin and policy.
import { trusted } from "../../elements/shared/dom.js";
import type { Report } from "./protocol.js";

self.onmessage = ({ data, source, ports: [toPage, forWorker] }: MessageEvent<string>) => {
  if (source !== parent) return;
  const report = (message: Report): void => toPage.postMessage(message);
  report({ type: "framed" });
  try {
    const worker = new Worker(
      trusted().createScriptURL(URL.createObjectURL(new Blob([data], { type: "text/javascript" }))),
    );
    worker.onerror = (event) => {
      event.preventDefault();
      report({ type: "failed", message: event.message });
    };
    worker.postMessage(null, [forWorker]);
  } catch {
    report({ type: "failed" });
  }
};
