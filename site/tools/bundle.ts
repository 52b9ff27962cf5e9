// The esbuild settings that every script in dist/ shares.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type BuildOptions, build, type Plugin, transformSync } from "esbuild";
import { wasmExec } from "./go.js";

/** Serves the module that wasm/js/wasm-exec.d.ts declares. */
const goRuntime: Plugin = {
  name: "go-runtime",
  setup(bundler) {
    bundler.onResolve({ filter: /^go:wasm_exec$/ }, ({ path }) => ({ path, namespace: "go" }));
    bundler.onLoad({ filter: /./, namespace: "go" }, () => ({
      contents: `export default function (globalThis, fs, setTimeout, clearTimeout) {\n${wasmExec()}\n}`,
    }));
  },
};

/** Lit and CodeMirror's style-mod keep their bookkeeping in globals. This gives them a stand-in, with the names that they read. */
const STAND_IN =
  "const globalThis = { ShadowRoot, trustedTypes: self.trustedTypes }, litPropertyMetadata = new WeakMap();";
const noGlobals: Plugin = {
  name: "no-globals",
  setup(bundler) {
    bundler.onLoad({ filter: /node_modules[\\/](@lit|lit-html|lit-element|style-mod)[\\/].*\.js$/ }, ({ path }) => ({
      contents: STAND_IN + readFileSync(path, "utf8"),
    }));
  },
};

/** Imports a style sheet as minified text, to be adopted by a shadow root. */
const cssText: Plugin = {
  name: "css-text",
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]elements[\\/].*\.css$/ }, ({ path }) => ({
      contents: transformSync(readFileSync(path, "utf8"), { loader: "css", minify: true }).code,
      loader: "text",
    }));
  },
};

/** Imports "script:path" as the bundled source text of that script, to be run somewhere else. */
const scriptText: Plugin = {
  name: "script-text",
  setup(bundler) {
    bundler.onResolve({ filter: /^script:/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.slice("script:".length)),
      namespace: "script",
    }));
    bundler.onLoad({ filter: /./, namespace: "script" }, async ({ path }) => {
      const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

/** Leaves a source file out of a bundle, for another file of dist/ to supply. */
export const external = (source: RegExp, path: string): Plugin => ({
  name: "external",
  setup(bundler) {
    bundler.onResolve({ filter: source }, () => ({ path, external: true }));
  },
});

/** Takes the API from the global that topple.js has set. */
export const globalApi = (source: RegExp): Plugin => ({
  name: "global-api",
  setup(bundler) {
    bundler.onResolve({ filter: source }, () => ({ path: "Topple", namespace: "global" }));
    bundler.onLoad({ filter: /./, namespace: "global" }, () => ({ contents: "module.exports = globalThis.Topple" }));
  },
});

/** Bundles one entry point, and returns the source files that went in. */
export async function bundle(entry: string, outfile: string, options: BuildOptions = {}): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    minify: true,
    target: "es2022",
    format: outfile.endsWith(".mjs") ? "esm" : "iife",
    legalComments: "none",
    banner: { js: "/*! Topple. The licences of the code bundled here are in NOTICES.txt. */" },
    logLevel: "warning",
    ...options,
    metafile: true,
    plugins: [goRuntime, noGlobals, cssText, scriptText, ...(options.plugins ?? [])],
  });
  return Object.keys(metafile.inputs);
}
