// The entry point of "topple-wasm/elements".
import { registerInBrowser } from "./guard.js";

registerInBrowser({ loadViews: () => import("../practice/ui/views.js"), folder: () => document.baseURI });
