// Makes JavaScript or TypeScript, as people paste it, into the start of a worker's script. No line changes its number.
import { type AnyNode, type Program, parse } from "acorn";
import MagicString from "magic-string";
import { transform } from "sucrase";
import { CompileError, isFault, type Loaded } from "../engine.js";
import { planFor, type Wanted } from "../outline.js";
import { HOOKS, instrument } from "./instrument.js";
import { type Callable, outlineOf, type Piece } from "./outline.js";

function orCompileError<R>(work: () => R): R {
  try {
    return work();
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    throw new CompileError({ message: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`, line: loc?.line });
  }
}

/** Sucrase drops a namespace, with all that is in it. That is right only if it holds nothing but types. */
const NAMESPACE =
  /^[ \t]*(?:export\s+)?(?:namespace|module)\s+[\w.]+\s*\{(?=(?:(?!\n\}).)*?\bexport\s+(?!type|interface))/ms;

export function withoutTypes(code: string): string {
  const at = code.search(NAMESPACE);
  if (at >= 0) {
    const message = "A namespace cannot be run here; write what it holds at the top level, or in an object";
    throw new CompileError({ message, line: code.slice(0, at).split("\n").length });
  }
  return orCompileError(() => transform(code, { transforms: ["typescript"], disableESTransforms: true }).code);
}

const AT_TOP_LEVEL = { allowAwaitOutsideFunction: true, allowReturnOutsideFunction: true };

/** A script may do what a module may not, so that is tried first. */
function syntaxTree(code: string): Program {
  const as = (sourceType: "script" | "module"): Program =>
    parse(code, { ecmaVersion: "latest", sourceType, locations: true, preserveParens: true, ...AT_TOP_LEVEL });
  try {
    return as("script");
  } catch (error) {
    if (/sourceType/.test(String(error))) return as("module");
    throw error;
  }
}

/** The code with only those pieces, and with no word of modules. */
function reduced(source: string, tree: Program, pieces: Piece[], kept: number[]): string {
  const code = new MagicString(source);
  const replace = (from: number, to: number, text: string): unknown =>
    code.update(from, to, text + source.slice(from, to).replace(/[^\n]/g, ""));
  const dropped = new Set<AnyNode>(pieces.filter((_, index) => !kept.includes(index)).map(({ node }) => node));
  for (const node of dropped)
    replace(node.start, node.end, node.type === "VariableDeclarator" ? `$${node.start}=0` : ";");
  for (const node of tree.body) {
    if (dropped.has(node) || !node.type.startsWith("Export")) continue;
    const inner = "declaration" in node && node.declaration;
    const isValue = node.type === "ExportDefaultDeclaration" && !(inner && "id" in inner && inner.id);
    replace(node.start, inner ? inner.start : node.end, isValue ? ";module.exports =" : ";");
  }
  return code.toString();
}

/** With `traced`, its functions report their steps. It throws a CompileError. */
export function asScript(pasted: string, wanted: Wanted, traced: boolean): string {
  const source = pasted.replace(/^#!/, "//");
  const tree = orCompileError(() => syntaxTree(source));
  const pieces = outlineOf(tree, source);
  const plan = planFor(pieces, wanted);
  if (isFault(plan)) throw new CompileError(plan);
  const { chosen, signature, kept, skipped, mismatch } = plan;
  const needed = reduced(source, tree, pieces, kept);
  const code = new MagicString(needed);
  // This also refuses an `await` or a `return` outside a function, now that only needed code is left.
  const options = { ecmaVersion: "latest", locations: true, preserveParens: true } as const;
  const neededTree = orCompileError(() => parse(needed, options));
  if (traced) instrument(neededTree, code);
  const hasOwnNode = pieces.some(({ defines, uses }) => defines.includes("Node") && uses.includes(".next"));
  const solution = `(...args) => ${(chosen as Callable).callee}(...args)`;
  const body = `${code}\n;return [${solution}, ${hasOwnNode && signature.parameters.includes("list") ? "Node" : "ListNode"}]`;
  const run = `(module, exports, require, ListNode, ${HOOKS}) => (function () {${body}}).call(self)`;
  const known = { signature, loaded: { skipped, mismatch } satisfies Loaded, lines: source.split("\n").length };
  return `const solutionText = {run: ${run}, ...${JSON.stringify(known)}};\n`;
}
