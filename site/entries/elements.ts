// The entry point of "topple-wasm/elements".
import { registerInBrowser } from "./guard.js";

registerInBrowser({ loadInsides: () => import("../practice/insides.js"), folder: () => document.baseURI });
