// The entry point of "topple-wasm/elements".
import { registerInBrowser } from "./guard.js";

registerInBrowser(() => import("./practice/workbench.js"));
