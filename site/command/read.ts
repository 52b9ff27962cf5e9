// Reads a file that was handed in.
import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { messageOf, oneOf } from "../../wasm/js/runtime/describe.js";
import { grouped } from "../elements/shared/format.js";
import type { CompileError } from "../practice/engines/engine.js";
import { EXTENSIONS, languageOf } from "../practice/engines/extensions.js";
import type { Solution } from "../practice/run/session.js";

const MOST_BYTES = 1_000_000;

/** The file is at fault, and not the machine that reads it. */
export class Unreadable extends Error {}

const OF_THE_FILE = ["EACCES", "EPERM", "ELOOP", "ENAMETOOLONG", "ENOTDIR"];

function bytesOf(file: string, most: number): Uint8Array {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Unreadable("The file is missing.");
  if (!stats.isFile()) throw new Unreadable("It is not a file.");
  if (stats.size <= most) return readFileSync(file);
  throw new Unreadable(
    `The file is too large: it has ${grouped(stats.size)} bytes, and the limit is ${grouped(most)}.`,
  );
}

export const readText = (file: string, mostBytes = MOST_BYTES): string =>
  legacyHookDecode(bytesOf(file, mostBytes), "utf-8").replace(/\r\n?/g, "\n");

export function read(file: string): Pick<Solution, "language" | "code"> {
  try {
    const code = readText(file);
    const language = languageOf(file);
    if (!language) throw new Unreadable(`The file's name must end in ${oneOf(Object.keys(EXTENSIONS))}.`);
    if (!code.trim()) throw new Unreadable("The file is empty.");
    return { language, code };
  } catch (error) {
    throw OF_THE_FILE.includes((error as NodeJS.ErrnoException).code ?? "") ? new Unreadable(messageOf(error)) : error;
  }
}

/** The error's message, which names the encoding if the code broke where its bytes were not UTF-8. */
export function withEncoding({ message, line }: CompileError, code: string): string {
  const broken = line ? (code.split("\n")[line - 1] ?? "") : code;
  const isGarbled = broken.includes("\ufffd") || code.includes("\0");
  return isGarbled ? `The file's encoding is not UTF-8, so save it as that. ${message}` : message;
}
