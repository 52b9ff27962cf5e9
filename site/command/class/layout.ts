// Finds the students in the paths that were given. The layouts are those of Moodle, Canvas and GitHub Classroom, or
// simply a file or a folder for each student.
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { Misuse } from "../arguments.js";
import { bytesOf, Unreadable } from "../read.js";
import { type Allowance, entriesInArchive, fullAllowance } from "./archive.js";
import { type Entry, isArchive, isClutter } from "./entry.js";

/** All that one student has handed in. */
export interface Student {
  name: string;
  /** The course system's number for them, or else the path of their work. */
  id: string;
  path: string;
  entries: Entry[];
  /** What is left for archives among the entries. */
  allowance: Allowance;
  /** It is a file that was named by itself. */
  isNamed?: boolean;
}

/** Each gives a name and a number, as in "Ada Byron_17_assignsubmission_file" and "byronada_LATE_17_902_week2.py". */
const MOODLE = /^(.+)_(\d+)_assignsubmission_/;
const CANVAS = /^([^_]+)_(?:late_)?(\d{2,})_(?:\d{2,}_|text\.|link\.)/i;

const systemNameIn = (name: string): RegExpMatchArray | null => name.match(MOODLE) ?? name.match(CANVAS);
const stemOf = (name: string): string => name.replace(/(?<=.)(\.[a-z]{2,5}\.txt|\.[^.]+)$/i, "");
const byName = new Intl.Collator("en", { numeric: true }).compare;

const onDisk = (path: string, parts: string[]): Entry => ({ path, parts, bytes: async (most) => bytesOf(path, most) });

/** A link is not followed, because it could lead to the reference or to another student's work. */
function entriesInFolder(folder: string, excluded: Set<string>, above: string[] = []): Entry[] {
  const children = readdirSync(folder, { withFileTypes: true });
  const entries = children.flatMap((child): Entry[] => {
    const path = join(folder, child.name);
    const parts = [...above, child.name.normalize()];
    if (isClutter(child.name) || excluded.has(resolve(path))) return [];
    if (child.isDirectory()) return entriesInFolder(path, excluded, parts);
    return [
      child.isFile()
        ? onDisk(path, parts)
        : { path, parts, bytes: () => Promise.reject(new Unreadable("It is a link, and not a file.")) },
    ];
  });
  return entries.length || !above.length ? entries : [onDisk(`${folder}/`, [...above, ""])];
}

/** The student whom a file or a folder is named for. `around` is the name of the folder that it is in. */
function identityOf(own: string, around: string, path: string): Pick<Student, "name" | "id"> {
  // GitHub Classroom clones "week2-ada" into "week2-submissions".
  const [, assignment = ""] = around.match(/^(.+-)submissions$/) ?? [];
  const [, name = own.startsWith(assignment) ? own.slice(assignment.length) : own, id = path] = systemNameIn(own) ?? [];
  return { name, id };
}

const topsOf = (entries: Entry[]): string[] => [...new Set(entries.map(({ parts }) => parts[0]))].filter(Boolean);

/** `title` is the name of the folder or archive that holds the entries. */
function studentsIn(entries: Entry[], title: string, allowance: Allowance): Student[] {
  const tops = topsOf(entries);
  const inside = entries.map((entry) => ({ ...entry, parts: entry.parts.slice(1) })).filter(({ parts }) => parts[0]);
  const isWrapped =
    tops.length === 1 &&
    !systemNameIn(tops[0]) &&
    (topsOf(inside).length > 1 || inside.some(({ parts }) => parts.length > 2 || systemNameIn(parts[0])));
  if (isWrapped) return studentsIn(inside, tops[0], allowance);
  const students = new Map<string, Student>();
  for (const entry of entries.filter(({ parts }) => parts[0]).sort((a, b) => byName(a.path, b.path))) {
    const [top, ...below] = entry.parts;
    const path = below.reduce((each) => each.replace(/[/\\][^/\\]*$/, ""), entry.path);
    const { name, id } = identityOf(below.length || systemNameIn(top) ? top : stemOf(top), title, path);
    const key = id === path ? name : `${name}/${id}`;
    if (!students.has(key)) students.set(key, { name, id, path, entries: [], allowance });
    students.get(key)?.entries.push(entry);
  }
  return [...students.values()];
}

/** A shell on Windows leaves a pattern as it is. */
function expanded(path: string): string[] {
  const pattern = path.replaceAll("\\", "/");
  if (existsSync(path) || !/[*?]/.test(pattern)) return [path];
  const matches = globSync(pattern, {
    onlyFiles: false,
    expandDirectories: false,
    absolute: /^(\w:)?\//.test(pattern),
  });
  const fixedParts = pattern.replace(/[*?].*/, "").split("/");
  const isWanted = (match: string): boolean =>
    !match.split("/").some((part) => isClutter(part) && !fixedParts.includes(part));
  const kept = matches.map((match) => match.replace(/\/$/, "")).filter(isWanted);
  if (!kept.length) throw new Misuse(`Nothing matches ${path}.`, false);
  return kept.sort(byName);
}

function namedFile(path: string): Student {
  const [, name = stemOf(basename(path)), id = path] =
    systemNameIn(basename(path)) ?? systemNameIn(basename(dirname(path))) ?? [];
  return { name, id, path, entries: [onDisk(path, [basename(path)])], allowance: fullAllowance(), isNamed: true };
}

/** Files of one name are known by their folders, and other namesakes by their numbers or paths. */
function withOwnNames(students: Student[]): Student[] {
  const renamed = (all: Student[], rename: (student: Student) => string): Student[] => {
    const firsts = new Map(all.map(({ name, id }) => [name, id]));
    const shared = new Set(all.flatMap(({ name, id }) => (firsts.get(name) === id ? [] : name)));
    return all.map((each) => (shared.has(each.name) ? { ...each, name: rename(each) } : each));
  };
  const folderOf = ({ name, id, path, isNamed }: Student): string =>
    isNamed && id === path ? basename(dirname(resolve(path))) : name;
  const byFolder = renamed(students, (each) =>
    students.some((other) => other.name === each.name && dirname(other.path) !== dirname(each.path))
      ? folderOf(each)
      : each.name,
  );
  return renamed(byFolder, ({ name, id }) => `${name} (${id})`);
}

/**
 * A folder or an archive that is given alone is a class. Among several, as a shell gives for `class/*`, it is one
 * student's, unless `isClass` says otherwise of the students that it would have. `excluded` are the instructor's own paths.
 */
export async function studentsAt(
  given: string[],
  excluded: Set<string>,
  isClass: (students: Student[]) => Promise<boolean>,
): Promise<Student[]> {
  const paths = given.flatMap(expanded);
  const students: Student[] = [];
  for (const path of paths) {
    const isFolder = existsSync(path) && statSync(path).isDirectory();
    const title = basename(resolve(path));
    if (!isFolder && !(isArchive(path) && existsSync(path))) {
      students.push(namedFile(path));
      continue;
    }
    const isAlone = given.length === 1 && given[0] === path;
    if (!isAlone && (isClutter(title) || excluded.has(resolve(path)))) continue;
    const allowance = fullAllowance();
    const entries = isFolder
      ? entriesInFolder(path, excluded)
      : await entriesInArchive(path, path, allowance).catch((error) => {
          if (!isAlone && error instanceof Unreadable) return [onDisk(path, [title])]; // its row says why
          throw new Misuse(`${path}: ${error.message}`, false);
        });
    const own = studentsIn(entries, isFolder ? title : stemOf(title), allowance);
    if (!systemNameIn(title) && (isAlone || (await isClass(own)))) students.push(...own);
    else {
      const whose = isFolder ? title : stemOf(title);
      students.push({ ...identityOf(whose, basename(dirname(resolve(path))), path), path, entries, allowance });
    }
  }
  if (!students.length) throw new Misuse(`There is nothing to judge in ${given.join(", ")}.`, false);
  return withOwnNames(students);
}
