// The entry point of "topple-wasm". Bundlers know this exact form of URL, and copy the file.
import { setDefaultSource } from "./boundary.js";

setDefaultSource(new URL("./topple.wasm", import.meta.url));

export * from "./index.js";
