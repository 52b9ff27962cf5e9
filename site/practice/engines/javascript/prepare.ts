// Makes JavaScript or TypeScript, as people paste it, into the start of a worker's script. No line changes its number.
import { type Node, type Program, parse } from "acorn";
import MagicString from "magic-string";
import { transform } from "sucrase";
import { CompileError } from "../engine.js";
import { HOOKS, instrument } from "./instrument.js";

function orCompileError<R>(work: () => R): R {
  try {
    return work();
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    throw new CompileError({ message: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`, line: loc?.line });
  }
}

export const withoutTypes = (code: string): string =>
  orCompileError(() => transform(code, { transforms: ["typescript"], disableESTransforms: true }).code);

/** A script may do what a module may not, so that is tried first. */
function syntaxTree(code: string): Program {
  const as = (sourceType: "script" | "module"): Program =>
    parse(code, { ecmaVersion: "latest", sourceType, locations: true, preserveParens: true });
  try {
    return as("script");
  } catch (error) {
    if (/sourceType/.test(String(error))) return as("module");
    throw error;
  }
}

/** The names that are called, or passed on, inside a function or a class. Its own name does not count. */
function namesUsedIn(node: unknown, inside: boolean, own: string[], used: Set<string>): void {
  if (typeof node !== "object" || node === null) return;
  const {
    type = "",
    id,
    key,
    name,
  } = node as { type?: string; id?: { name: string }; key?: { name: string }; name?: string };
  if (type === "Identifier" && inside && !own.includes(name as string)) used.add(name as string);
  const names = [...own, id?.name ?? key?.name ?? ""];
  if (names.includes("main")) return;
  for (const child of Object.values(node)) namesUsedIn(child, inside || type.includes("Function"), names, used);
}

/** With `traced`, its functions report their steps. */
export function asScript(pasted: string, traced: boolean): string {
  const source = pasted.replace(/^#!/, "//");
  const tree = orCompileError(() => syntaxTree(source));
  const code = new MagicString(source);
  const declared: string[] = [];
  const replace = (from: number, to: number, text: string): void => {
    code.update(from, to, text + source.slice(from, to).replace(/[^\n]/g, ""));
  };
  for (const statement of tree.body.toReversed()) {
    const inner = ("declaration" in statement && statement.declaration) || statement;
    const { id } = inner as Node & { id?: { name: string } };
    if (statement.type === "ImportDeclaration" || statement.type === "ExportAllDeclaration") {
      const message = `${statement.source.raw} cannot be imported here; a solution must stand alone`;
      throw new CompileError({ message, line: statement.loc?.start.line });
    }
    if (statement.type.startsWith("Export")) {
      const isValue = statement.type === "ExportDefaultDeclaration" && !id;
      const keywords = source.slice(statement.start).match(/^export(\s+default\b)?/)?.[0].length ?? 0;
      replace(
        statement.start,
        inner === statement ? statement.end : statement.start + keywords,
        isValue ? ";module.exports =" : "",
      );
    }
    if (id && inner.type.endsWith("Declaration")) declared.push(id.name);
    if (inner.type === "VariableDeclaration")
      declared.push(...inner.declarations.flatMap(({ id }) => (id.type === "Identifier" ? id.name : [])));
  }
  if (traced) instrument(tree, code);
  const used = new Set<string>();
  namesUsedIn(tree.body, false, [], used);
  const body = `${code}\n;return {${[...new Set(declared)].reverse()}}`;
  const run = `(module, exports, require, ListNode, ${HOOKS}) => (function () {${body}}).call(self)`;
  const helpers = JSON.stringify([...used]);
  return `const solutionText = {run: ${run}, helpers: ${helpers}, lines: ${source.split("\n").length}};\n`;
}
