// The .br and .gz files that serve.go sends.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";

const ENCODERS = {
  br: (bytes: Buffer) => promisify(brotliCompress)(bytes),
  gz: (bytes: Buffer) => promisify(gzip)(bytes, { level: 9 }),
};

/** Brotli takes seconds on the wasm, so each file's latest result is kept. */
export async function precompress(file: string): Promise<void> {
  const bytes = await readFile(file);
  const hash = createHash("sha256").update(bytes).digest("hex");
  const folder = join("node_modules/.cache/topple/compressed", basename(file));
  await mkdir(folder, { recursive: true });
  for (const stale of await readdir(folder)) if (!stale.startsWith(hash)) await rm(join(folder, stale));
  for (const [suffix, encode] of Object.entries(ENCODERS)) {
    const cached = join(folder, `${hash}.${suffix}`);
    if (!existsSync(cached)) await writeFile(cached, await encode(bytes));
    await copyFile(cached, `${file}.${suffix}`);
  }
}
