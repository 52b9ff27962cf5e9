// The types, and Node's ES modules, that package.json's exports map names.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { posix, resolve } from "node:path";

const TYPES_OF = {
  topple: "wasm/js/index",
  elements: "site/elements/types",
  judge: "wasm/js/judge/judge",
  svg: "site/entries/svg-types",
  react: "site/entries/react",
};

/** Names in dist/types/ that programs may import, with the source that now stands behind each. */
const ALIASES = {
  "site/scripts/global": "site/entries/global",
  "wasm/js/types": "wasm/js/index",
  "wasm/js/go": "wasm/js/runtime/protocol",
  "wasm/js/judge/attempt": "wasm/js/judge/call",
  ...Object.fromEntries(
    ["change", "cycle", "dominoes", "examine", "puzzle", "registry", "tictactoe"].map((name) => [
      `wasm/js/judge/${name}`,
      "wasm/js/judge/exercise",
    ]),
  ),
  ...Object.fromEntries(
    ["boundary", "buffer", "describe", "error", "instance", "literal", "node", "source", "walker"].map((name) => [
      `wasm/js/${name}`,
      `wasm/js/runtime/${name}`,
    ]),
  ),
};

export function writeTypes(dist: string): void {
  execFileSync(
    process.execPath,
    ["node_modules/typescript/bin/tsc", "-p", "site/dev/build/tsconfig.types.json", "--outDir", `${dist}/types`],
    {
      stdio: "inherit",
    },
  );
  copyFileSync("site/elements/jsx.d.ts", `${dist}/types/site/elements/jsx.d.ts`);
  // Both kinds of module can use CommonJS declarations, so one set serves.
  writeFileSync(`${dist}/types/package.json`, '{ "type": "commonjs" }\n');
  for (const [alias, source] of Object.entries(ALIASES)) {
    const folder = posix.dirname(alias);
    mkdirSync(`${dist}/types/${folder}`, { recursive: true });
    writeFileSync(`${dist}/types/${alias}.d.ts`, `export * from "./${posix.relative(folder, source)}.js";\n`);
  }
  for (const [entry, source] of Object.entries(TYPES_OF)) {
    for (const suffix of ["mts", "cts"])
      writeFileSync(`${dist}/${entry}.d.${suffix}`, `export * from "./types/${source}.js";\n`);
  }
}

/** In Node, `import` gets the CommonJS files through these, so that it shares one instance with `require`. */
export function writeNodeModules(): void {
  for (const entry of ["topple", "judge", "svg", "elements"]) {
    const names = Object.keys(createRequire(import.meta.url)(resolve(`dist/${entry}.cjs`)));
    const code = names.length
      ? `export { ${names.join(", ")} } from "./${entry}.cjs";\n`
      : `import "./${entry}.cjs";\n`;
    writeFileSync(`dist/${entry}.node.mjs`, code);
  }
}
