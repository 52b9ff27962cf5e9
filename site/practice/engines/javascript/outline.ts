// The outline of a JavaScript file, as ../outline.ts reads it.
import type { AnyNode, Class, Function as FunctionNode, Pattern, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import { type Candidate, ENVIRONMENT, type Statement } from "../outline.js";
import { isFunction, namesIn, type Path, type Scopes, scopesOf } from "./scopes.js";

/** `callee` is the code that reaches the function from the top level. */
export type Callable = Candidate & { callee: string };

/** A declaration of several variables is a statement for each. */
export type Piece = Statement & { node: AnyNode };

const BUILT_IN = /^(globalThis|self|Object|Array|String|Number|Math|Map|Set|Function|Symbol)$/;

const bare = (node: AnyNode): AnyNode => (node.type === "ParenthesizedExpression" ? bare(node.expression) : node);

/** The `a` of `a.b[c]`. */
const rootOf = (node: AnyNode): AnyNode => (node.type === "MemberExpression" ? rootOf(node.object) : node);

const isRequire = (node: AnyNode): boolean => {
  const root = rootOf(node);
  return root.type === "CallExpression" && root.callee.type === "Identifier" && root.callee.name === "require";
};

/** The values that a function returns, but not those of functions inside it. */
function returnedBy({ body }: FunctionNode): AnyNode[] {
  const values: AnyNode[] = body.type === "BlockStatement" ? [] : [body];
  fullAncestor(body, (node, _, path) => {
    if (node.type === "ReturnStatement" && node.argument && !path.some(isFunction)) values.push(node.argument);
  });
  return values;
}

function arityOf({ params }: FunctionNode): Candidate["takes"] {
  const optional = params.findIndex(({ type }) => type === "AssignmentPattern" || type === "RestElement");
  return [optional < 0 ? params.length : optional, params.at(-1)?.type === "RestElement" ? Infinity : params.length];
}

class Outliner {
  private readonly scopes: Scopes;
  private readonly exported = new Set<string>();

  constructor(
    private readonly tree: Program,
    private readonly source: string,
  ) {
    this.scopes = scopesOf(tree);
  }

  outline(): Piece[] {
    const pieces = this.tree.body.flatMap((statement) => this.piecesOf(statement));
    for (const each of pieces.flatMap(({ functions }) => functions))
      each.isExported = this.exported.has(each.name.replace(/\..*/, ""));
    return pieces;
  }

  private piecesOf(statement: AnyNode): Piece[] {
    const node = ("declaration" in statement && statement.declaration) || statement;
    const pieces =
      node.type === "VariableDeclaration"
        ? node.declarations.map((each) => this.pieceOf(each))
        : /^(Empty|Export(Named|All))/.test(node.type) || "directive" in node
          ? []
          : [this.pieceOf(node, statement)];
    if (node !== statement) for (const name of pieces.flatMap(({ defines }) => defines)) this.exported.add(name);
    if (statement.type === "ExportNamedDeclaration")
      for (const { local } of statement.specifiers) this.exported.add(this.textOf(local));
    return pieces;
  }

  private pieceOf(node: AnyNode, statement = node): Piece {
    const lines: Statement["lines"] = [node.loc?.start.line ?? 0, node.loc?.end.line ?? 0];
    const piece: Piece = { node: statement, kind: "action", lines, functions: [], ...this.effectsOf(node) };
    const [target, value] = this.bindingIn(node, statement);
    if (node.type === "ImportDeclaration" || (node.type === "VariableDeclarator" && value && isRequire(value))) {
      const names = "specifiers" in node ? node.specifiers.map(({ local }) => local.name) : namesIn(node.id);
      const from = this.textOf(node).match(/["'`][^"'`]*["'`]/)?.[0] ?? "A module";
      const refusal = `${from} cannot be imported here; a solution must stand alone`;
      // A ListNode from elsewhere is the given one.
      return { ...piece, kind: "import", defines: names.filter((name) => name !== "ListNode"), refusal };
    }
    if (!target || !value) return piece;
    const [root] = target.split(/\W/);
    const isExport = root === "module" || root === "exports";
    if (isExport) for (const name of [root, ...(isFunction(value) ? [] : piece.uses)]) this.exported.add(name);
    const isCode = isFunction(bare(value)) || bare(value).type.startsWith("Class");
    return {
      ...piece,
      kind: isExport ? "import" : isCode ? "declaration" : "action",
      defines: [...piece.defines, root],
      functions: this.callablesIn(value, target.replace(/^(.*)\.prototype\b/, "new $1()")),
    };
  }

  /** The place that a statement gives one value to, as code, and that value. */
  private bindingIn(node: AnyNode, statement: AnyNode): [string?, (AnyNode | null | undefined)?] {
    if (node.type === "VariableDeclarator") return [node.id.type === "Identifier" ? node.id.name : "", node.init];
    if ((node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") && node.id)
      return [node.id.name, node];
    if (statement.type === "ExportDefaultDeclaration") return ["module.exports", node];
    if (node.type !== "ExpressionStatement" || node.expression.type !== "AssignmentExpression") return [];
    const target = this.textOf(node.expression.left);
    return /^[\w$.]+$/.test(target) ? [target, node.expression.right] : [];
  }

  /** The functions that a value offers: itself, or the methods of a class or an object. */
  private callablesIn(written: AnyNode, callee: string): Callable[] {
    const value = bare(written);
    const name = callee.replace(/^new |\(\)/g, "");
    const { uses } = this.effectsOf(value);
    if (isFunction(value))
      return [{ name, callee, uses, takes: arityOf(value), returns: returnedBy(value).length > 0 }];
    const members =
      "properties" in value ? value.properties : value.type.startsWith("Class") && (value as Class).body.body;
    if (members)
      return members.flatMap((member) => {
        if (!("key" in member) || member.key.type !== "Identifier" || member.computed || !member.value) return [];
        if ("kind" in member && !["method", "init"].includes(member.kind)) return [];
        const owner = "static" in member && !member.static ? `new ${callee}()` : callee;
        return this.callablesIn(member.value, `${owner}.${member.key.name}`);
      });
    // A function may be made by one that runs at once, or be wrapped, as by a memo.
    const isCall = value.type === "CallExpression";
    const maker = isCall && bare(value.callee);
    const wrapped = isCall && value.callee.type === "Identifier" ? value.arguments.filter(isFunction) : [];
    const inner = (maker && isFunction(maker) ? returnedBy(maker) : wrapped).flatMap((each) =>
      this.callablesIn(each, callee),
    );
    const mayBeFunction = isCall || value.type === "Identifier" || value.type === "MemberExpression";
    return inner.length || !mayBeFunction ? inner : [{ name, callee, uses, takes: [0, Infinity], returns: false }];
  }

  private effectsOf(whole: AnyNode): Pick<Statement, "defines" | "uses" | "changes"> {
    const [defines, uses, changes] = [new Set<string>(), new Set<string>(), new Set<string>()];
    const isTopLevel = (name: string, path: Path): boolean => !path.some((node) => this.scopes.get(node)?.has(name));
    const note = (names: Set<string>, target: AnyNode, path: Path): void => {
      for (const name of namesIn(rootOf(target) as Pattern)) if (isTopLevel(name, path)) names.add(name);
    };
    fullAncestor(whole, (node, _, path) => {
      if (node.type === "Identifier") note(uses, node, path);
      if (node.type === "MemberExpression" && !node.computed) uses.add(`.${this.textOf(node.property)}`);
      if (node.type === "VariableDeclarator") note(defines, node.id, path);
      if (node.type === "AssignmentExpression" || node.type === "UpdateExpression") {
        const target = "left" in node ? node.left : node.argument;
        note(path.some(isFunction) ? changes : defines, target, path);
        if (BUILT_IN.test(this.textOf(rootOf(target)))) (path.some(isFunction) ? changes : defines).add(ENVIRONMENT);
      }
      const isForEffect = node.type === "CallExpression" && path.at(-2)?.type === "ExpressionStatement";
      if (isForEffect && this.textOf(rootOf(node.callee)) !== "console")
        for (const part of [node.callee, ...node.arguments]) note(changes, part, path);
    });
    return { defines: [...defines], uses: [...uses], changes: [...changes] };
  }

  private textOf({ start, end }: AnyNode): string {
    return this.source.slice(start, end);
  }
}

/** The tree must have been parsed with `locations`. */
export const outlineOf = (tree: Program, source: string): Piece[] => new Outliner(tree, source).outline();
