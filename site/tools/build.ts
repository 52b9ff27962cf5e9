// Builds dist/. Run it through ./build.sh.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundle, external, globalApi } from "./bundle.js";
import { precompress } from "./compress.js";
import { buildWasm } from "./go.js";
import { writeManifest } from "./manifest.js";
import { writeNotices } from "./notices.js";
import { writeEntryPoints } from "./package.js";

/** Matches every import of wasm/js/index.ts, which holds the one live instance. */
const API = /\/index\.js$/;

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");

// Not inlining within the runtime saves about 4% after brotli. The hot paths never enter it.
buildWasm("./wasm", "dist/topple.wasm", "-gcflags=runtime=-l");
const packedWasm = gzipSync(readFileSync("dist/topple.wasm"), { level: 9 }).toString("base64");

const sharedApi = external(API, "./topple.mjs");
const sources = await Promise.all([
  // The script tags.
  bundle("site/scripts/topple.ts", "dist/topple.js"),
  bundle("site/scripts/inline.ts", "dist/topple.inline.js", { define: { PACKED_WASM: JSON.stringify(packedWasm) } }),
  bundle("site/elements/practice/workbench.ts", "dist/topple.practice.js", { plugins: [globalApi(API)] }),
  // The modules. Their users minify, and may want to read them.
  bundle("wasm/js/module.ts", "dist/topple.mjs", { minify: false }),
  bundle("wasm/js/judge/judge.ts", "dist/judge.mjs", { minify: false, plugins: [sharedApi] }),
  bundle("site/elements/module.ts", "dist/elements.mjs", {
    plugins: [sharedApi, external(/workbench\.js$/, "./practice.mjs")],
  }),
  bundle("site/elements/practice/workbench.ts", "dist/practice.mjs", { plugins: [sharedApi] }),
  // The pages.
  bundle("site/site.ts", "dist/site.js"),
  bundle("site/embed.ts", "dist/embed.js"),
  bundle("site/fonts.ts", "dist/fonts.js", { loader: { ".woff2": "binary" } }),
]);
for (const file of ["index.html", "embed.html", "site.css", "embed.css", "icon.svg"])
  copyFileSync(`site/${file}`, `dist/${file}`);

writeEntryPoints();
writeManifest();
writeNotices(sources.flat());

const served = readdirSync("dist").filter((file) => /\.(html|css|js|wasm)$/.test(file));
await Promise.all(served.map((file) => precompress(`dist/${file}`)));
console.error("==> Built dist/");
