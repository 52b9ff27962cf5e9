// Projects that use Topple, set up in folders outside the checkout.
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "./process.mjs";

/** A new folder that is removed after the test, holding an example if one is named. */
export function scratch(t, example) {
  const folder = mkdtempSync(join(tmpdir(), "topple-"));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  if (example) cpSync(`site/examples/${example}`, folder, { recursive: true });
  return folder;
}

export function copyInto(folder, files = ["topple.js", "topple.wasm"]) {
  mkdirSync(folder, { recursive: true });
  for (const file of files) copyFileSync(`dist/${file}`, join(folder, file));
}

/** Packs the checkout. Its prepare script builds dist/ again. */
export async function pack(folder) {
  const [{ filename, files }] = JSON.parse(await run("npm", ["pack", "--json", "--pack-destination", folder]));
  return { tarball: join(folder, filename), files: files.map(({ path }) => path) };
}

export const install = (cwd, source) =>
  run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", source], { cwd });

export const tool = (cwd, name, args, env) =>
  run(join(cwd, "node_modules/.bin", name), args, { cwd, env: { ...process.env, ...env } });
