// The types and the CommonJS entry points that package.json's exports map names.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const TYPES_OF = {
  topple: "wasm/js/index",
  elements: "site/elements/types",
  judge: "wasm/js/judge/judge",
};

export function writeEntryPoints(): void {
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "site/tools/tsconfig.types.json"], {
    stdio: "inherit",
  });
  // Both kinds of module can use CommonJS declarations, so one set serves.
  writeFileSync("dist/types/package.json", '{ "type": "commonjs" }\n');
  for (const [entry, source] of Object.entries(TYPES_OF)) {
    for (const suffix of ["mts", "cts"])
      writeFileSync(`dist/${entry}.d.${suffix}`, `export * from "./types/${source}.js";\n`);
    // Node can require an ES module, so both ways in share one instance.
    writeFileSync(`dist/${entry}.cjs`, `module.exports = require("./${entry}.mjs");\n`);
  }
}
