// Makes files smaller, and writes the .br and .gz files that serve.go sends.
import { readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import type { MinifyOptions } from "terser";
import { cached, hashOf } from "./cache.js";

const LETTERS = "etnirsoalcdhupfmgbvywxkjqz";
const nameAt = (n: number): string => LETTERS[n % 26] + (n < 26 ? "" : nameAt(Math.floor(n / 26) - 1));

/** Brotli does best when functions stand together, names are in lower case and all quotes are double. */
const TERSER: MinifyOptions = {
  ecma: 2020,
  compress: { passes: 2, hoist_funs: true },
  mangle: { nth_identifier: { get: nameAt } },
  format: { ascii_only: true, quote_style: 2 },
};

/** Terser is slow, but takes 3% off what esbuild leaves, which is worth having for the script that every page loads. */
export async function minifyFurther(name: string): Promise<void> {
  const script = await readFile(`dist/${name}`, "utf8");
  await cached(`minify-${name}`, hashOf(script, JSON.stringify(TERSER)), async (folder) => {
    const { minify } = await import("terser");
    const { code } = await minify(script, TERSER);
    await writeFile(`${folder}/${name}`, code as string);
  });
}

export async function precompress(name: string): Promise<void> {
  const bytes = await readFile(`dist/${name}`);
  await cached(`compress-${name}`, hashOf(bytes), async (folder) => {
    await writeFile(`${folder}/${name}.br`, await promisify(brotliCompress)(bytes));
    await writeFile(`${folder}/${name}.gz`, await promisify(gzip)(bytes, { level: 9 }));
  });
}
