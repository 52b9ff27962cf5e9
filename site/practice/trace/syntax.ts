// Asks questions of a solution's syntax tree. The editor's grammars give the trees, so one reader serves every
// language; where their names for a kind of node differ, each pattern here lists them all.
import type { SyntaxNode } from "@lezer/common";

const FUNCTION = /^((Function|Method|Lambda)(Declaration|Expression|Definition|Decl|Literal)|ArrowFunction)$/;
const NAME = /^(VariableName|VariableDefinition|DefName)$/;
const PUNCTUATION = /^([[\](),;:]|\?\.|TypeAnnotation|TypeDef|.*Comment)$/;

/** A variable: a name, and the node within which that name means it. */
export interface Binding {
  name: string;
  scope: SyntaxNode;
}

/** `for targets in source`, in any of its forms. */
export interface Loop {
  targets: SyntaxNode[];
  source: SyntaxNode;
  /** The first target takes each index, as in Go's `range` and JavaScript's `in`. */
  startsWithIndex: boolean;
}

export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** The children that mean something, with those of a list, a pattern or a parameter in its place. */
export const partsOf = (nodes: SyntaxNode[]): SyntaxNode[] =>
  nodes.flatMap((node) => {
    if (/^(ArrayPattern|TupleExpression|Parameter|Slice)$/.test(node.name)) return partsOf(childrenOf(node));
    return PUNCTUATION.test(node.name) ? [] : node;
  });

export const isName = (node: SyntaxNode | undefined): node is SyntaxNode => NAME.test(node?.name ?? "");

export const isFunction = (node: SyntaxNode | undefined): node is SyntaxNode => FUNCTION.test(node?.name ?? "");

export const isBlock = ({ name }: SyntaxNode): boolean => name === "Block" || name === "Body";

export function nearest(node: SyntaxNode, isWanted: (node: SyntaxNode) => boolean): SyntaxNode {
  let around = node.parent ?? node;
  while (around.parent && !isWanted(around)) around = around.parent;
  return around;
}

export class Syntax {
  readonly nodes: SyntaxNode[] = [];
  readonly bindings: Binding[] = [];
  private readonly lineStarts: number[];

  constructor(
    private readonly code: string,
    top: SyntaxNode,
  ) {
    this.lineStarts = [0, ...Array.from(code.matchAll(/\n/g), ({ index }) => index + 1)];
    for (const cursor = top.cursor(); cursor.next(); ) this.nodes.push(cursor.node);
    const isScope = (node: SyntaxNode): boolean => /^(Block|ForStatement)$/.test(node.name) || isFunction(node);
    for (const node of this.nodes) {
      if (/^(VariableDefinition|DefName)$/.test(node.name)) this.bind(node, nearest(node, isScope));
      // Python declares nothing: a parameter, a loop or an assignment makes the variable.
      if (isFunction(node)) for (const parameter of this.parametersOf(node)) this.bind(parameter, node);
      if (node.name === "AssignStatement")
        for (const [target] of this.assignmentsIn(node)) this.bind(target, nearest(node, isFunction));
      if (node.getChild("for"))
        for (const { targets } of this.loopsIn(node)) for (const each of targets) this.bind(each, node);
    }
  }

  textOf(node: SyntaxNode): string {
    return this.code.slice(node.from, node.to);
  }

  withoutComments(from: number, to: number): string {
    const comments = this.nodes.filter((node) => node.name.endsWith("Comment") && from <= node.from && node.from < to);
    return comments.reduce((text, comment) => text.replace(this.textOf(comment), ""), this.code.slice(from, to));
  }

  /** A variable, or a field of one such as `self.row`. */
  isHolder(node: SyntaxNode): boolean {
    return isName(node) || /^\w+\.\w+$/.test(this.textOf(node));
  }

  lineAt(place: number): number {
    return this.lineStarts.findLastIndex((start) => start <= place) + 1;
  }

  /** The variable that a name stands for. One that nothing around it declares is taken to be its function's. */
  bindingOf(node: SyntaxNode): Binding {
    const name = this.textOf(node);
    const around = this.bindings.filter(
      (each) => each.name === name && each.scope.from <= node.from && node.to <= each.scope.to,
    );
    return around.sort((a, b) => b.scope.from - a.scope.from)[0] ?? this.bind(node, nearest(node, isFunction));
  }

  /** The names of a function's parameters, without Python's `self`. */
  parametersOf(fn: SyntaxNode): SyntaxNode[] {
    const parts = partsOf(
      childrenOf(fn.getChild("ParamList") ?? fn.getChildren("Parameters").at(fn.name === "MethodDecl" ? 1 : 0)),
    );
    const names = parts.filter((part, i) => isName(part) && (!i || this.textOf(parts[i - 1]) !== "="));
    return names.slice(fn.parent?.parent?.name === "ClassDefinition" ? 1 : 0);
  }

  /** Each target of a declaration or a plain assignment, with its value if it has one of its own. */
  assignmentsIn(node: SyntaxNode): [target: SyntaxNode, value: SyntaxNode | undefined][] {
    const children = childrenOf(node);
    const signs = children.flatMap((child, i) => (/^:?=$/.test(this.textOf(child)) ? i : []));
    if (node.name === "VariableDeclaration")
      return signs.map((i) => [partsOf(children.slice(0, i)).at(-1) as SyntaxNode, children[i + 1]]);
    if (!/^(AssignmentExpression|AssignStatement|Assignment|VarDecl|VarSpec)$/.test(node.name) || !signs.length)
      return [];
    const targets = partsOf(children.slice(0, signs[0]));
    const values = partsOf(children.slice(signs[0] + 1));
    return targets.map((target, i) => [target, values.length === targets.length ? values[i] : undefined]);
  }

  /** A comprehension can hold several. */
  loopsIn(node: SyntaxNode): Loop[] {
    const children = childrenOf(node);
    return children.flatMap((child, i): Loop[] => {
      if (!/^(in|of|range)$/.test(child.name) || !children[i + 1]) return [];
      const start = children.findLastIndex((each, k) => k < i && each.name === "for");
      if (start < 0 && !/^(For(In|Of)Spec|RangeClause)$/.test(node.name)) return [];
      const targets = partsOf(children.slice(start + 1, i)).filter(isName);
      return [{ targets, source: children[i + 1], startsWithIndex: /^(ForInSpec|RangeClause)$/.test(node.name) }];
    });
  }

  /** What stands before the brackets of `a[i]` or `a[i:j]`, and inside them. */
  subscriptOf(node: SyntaxNode | undefined): { of: SyntaxNode; indexes: SyntaxNode[] } | undefined {
    if (!node || !/^(MemberExpression|IndexExpr|SliceExpr)$/.test(node.name) || !this.textOf(node).endsWith("]"))
      return undefined;
    let [of, ...inside] = childrenOf(node);
    // Go's grammar reads a == b[i] as (a == b)[i].
    while (/^(Binary|Unary)Exp$/.test(of.name)) of = of.lastChild as SyntaxNode;
    if (inside[0].name === "Subscript") inside = childrenOf(inside[0]);
    return { of, indexes: partsOf(inside).slice(0, 2) };
  }

  /** `receiver.name(args)`, or with no receiver, `name(args)`. */
  callOf(node: SyntaxNode): { receiver?: SyntaxNode; name: string; args: SyntaxNode[] } | undefined {
    if (!/^CallExpr(ession)?$/.test(node.name)) return undefined;
    const callee = node.firstChild as SyntaxNode;
    const args = partsOf(childrenOf(node.lastChild));
    const receiver = /^(MemberExpression|SelectorExpr)$/.test(callee.name)
      ? (callee.firstChild as SyntaxNode)
      : undefined;
    return { receiver, name: this.textOf(callee.lastChild ?? callee), args };
  }

  private bind(node: SyntaxNode, scope: SyntaxNode): Binding {
    const name = this.textOf(node);
    const known = this.bindings.find(
      (each) => each.name === name && each.scope.from === scope.from && each.scope.to === scope.to,
    );
    if (known) return known;
    this.bindings.push({ name, scope });
    return this.bindings[this.bindings.length - 1];
  }
}
