// What index.html does as soon as it can. This is a small script that nothing waits for.
import "./theme.js";

// From disk the wasm cannot be fetched, and comes in topple.inline.js.
if (location.protocol !== "file:") {
  const hint = { rel: "preload", as: "fetch", crossOrigin: "anonymous", fetchPriority: "low", href: "topple.wasm" };
  document.head.append(Object.assign(document.createElement("link"), hint));
}
