// Builds dist/. Run it through ./build.sh.
import { mkdirSync, rmSync } from "node:fs";
import { bundle } from "./bundle.js";
import { buildWasm } from "./go.js";

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");

// Not inlining within the runtime saves 28 KB of brotli. The hot paths never enter it.
buildWasm("./wasm", "dist/topple.wasm", "-gcflags=runtime=-l");
await bundle("wasm/js/module.ts", "dist/topple.mjs", { minify: false });
