// The entry point of "topple-wasm/elements".
import { registerInBrowser } from "./guard.js";

registerInBrowser({ loadWorkbench: () => import("../practice/workbench.js"), folder: () => document.baseURI });
