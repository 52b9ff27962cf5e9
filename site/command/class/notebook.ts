// Reads a Jupyter notebook as one file of code.
import { isLanguage, type LanguageName } from "../../practice/engines/languages.js";
import { Unreadable } from "../read.js";

/** Both count from 1. Cells of every kind are counted. */
export type CellLine = [cell: number, line: number];

interface Notebook {
  cells: { cell_type: string; source: string | string[] }[];
  metadata?: { kernelspec?: { language?: string }; language_info?: { name?: string } };
}

/** The other magics of a whole cell are followed by another language. */
const FOREIGN_CELL = /^\s*%%(?!time|capture|prun|writefile\s.*\.py\b)/;
const MAGIC = /^(\s*)(?:(?:[\w, ]+=\s*)?(?:%{1,2}[a-z]|![^=\s]|! +[a-z]).*|\?{1,2}[\w.]+|[\w.]+\?{1,2})\s*$/;

/** `cells` has the place of each line of the code. */
export function readNotebook(text: string): { language: LanguageName; code: string; cells: CellLine[] } {
  const lines: string[] = [];
  const cells: CellLine[] = [];
  let language: string;
  try {
    const { cells: all, metadata }: Notebook = JSON.parse(text);
    language = (metadata?.kernelspec?.language ?? metadata?.language_info?.name ?? "python")
      .toLowerCase()
      .replace(/\d$/, "");
    for (const [i, { cell_type, source }] of all.entries()) {
      const code = [source].flat().join("");
      if (cell_type !== "code" || FOREIGN_CELL.test(code)) continue;
      for (const [k, line] of code.split(/\r\n?|\n/).entries()) {
        lines.push(language === "python" ? line.replace(MAGIC, (_, indent) => indent && `${indent}pass`) : line);
        cells.push([i + 1, k + 1]);
      }
    }
  } catch {
    throw new Unreadable("The notebook is damaged.");
  }
  if (!isLanguage(language)) throw new Unreadable(`The notebook is in ${language}, which Topple does not run.`);
  return { language, code: lines.join("\n"), cells };
}

/** Gives each line that a message names as its cell and its line there. */
export function inCells(message: string, cells: CellLine[]): string {
  const placeOf = (line: string): string =>
    cells[Number(line) - 1]?.join(", line ").replace(/^/, "cell ") ?? `line ${line}`;
  return message.replace(/\b([Ll])ines? (\d+(?:(?:–|, | and )\d+)*)/g, (_, first, numbers: string) => {
    const places = numbers.replace(/, /g, "; ").replace(/–/g, " to ").replace(/\d+/g, placeOf);
    return first === "L" ? `C${places.slice(1)}` : places;
  });
}
