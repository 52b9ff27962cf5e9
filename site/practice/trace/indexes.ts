// Finds which variables the code uses as indexes, and into what. It goes by how they are used, and not by their names.
import type { SyntaxNode } from "@lezer/common";
import { type Binding, childrenOf, isBlock, isFunction, isName, nearest, partsOf, type Syntax } from "./syntax.js";

/** The variable is an index into `of`. With `inner`, it is one into an item of that, which the variable `row` picks. */
export interface IndexUse {
  of: string;
  inner: boolean;
  row?: string | undefined;
}

/** How the variable with a name is used, at a line. */
export type Indexes = (name: string, line: number) => IndexUse[];

/** The arguments of each method that are indexes into its receiver. */
const METHODS = new Map([
  ...["at", "charAt", "charCodeAt", "codePointAt", "substr", "splice", "with", "insert", "pop", "get", "set"].map(
    (name): [string, number[]] => [name, [0]],
  ),
  ...["slice", "substring", "subarray"].map((name): [string, number[]] => [name, [0, 1]]),
  ...["fill", "indexOf", "lastIndexOf", "index", "find", "rfind"].map((name): [string, number[]] => [name, [1, 2]]),
]);

/** Methods that call a function with each item and its index. */
const VISITORS = /^(forEach|map|flatMap|filter|some|every|find(Last)?(Index)?)$/;

/** Uses are passed along copies and calls this many times. */
const ROUNDS = 3;

class Finder {
  readonly uses = new Map<Binding, IndexUse[]>();
  /** Variables that hold an item of another, such as a board's row. */
  private readonly items = new Map<Binding, Omit<IndexUse, "inner">>();
  private readonly functions = new Map<string, SyntaxNode>();

  constructor(private readonly syntax: Syntax) {}

  visit(node: SyntaxNode): void {
    const { syntax } = this;
    const subscript = syntax.subscriptOf(node);
    for (const index of subscript?.indexes ?? []) this.note(index, subscript?.of);
    for (const [target, value] of syntax.assignmentsIn(node))
      if (isName(target) && value) this.visitAssignment(target, value);
    for (const { targets, source, startsWithIndex } of syntax.loopsIn(node)) {
      const { name = "", receiver, args = [] } = syntax.callOf(source) ?? {};
      if (startsWithIndex) this.noteVisit(source, targets[0], targets[1]);
      else if (name === "enumerate" && args.length === 1) this.noteVisit(args[0], targets[0], targets[1]);
      else if (name === "entries" || name === "keys") this.noteVisit(receiver, targets[0], targets[1]);
      else if (targets.length === 1) this.noteVisit(source, undefined, targets[0]);
    }
    const own =
      isFunction(node) && childrenOf(node).find((child) => child.name === "PropertyDefinition" || isName(child));
    if (own && !/Arrow|Lambda/.test(node.name)) this.functions.set(syntax.textOf(own), node);
    this.visitCall(node);
  }

  private visitAssignment(target: SyntaxNode, value: SyntaxNode): void {
    const { syntax } = this;
    const item = syntax.subscriptOf(value);
    if (item?.indexes.length === 1 && syntax.isHolder(item.of))
      this.hold(target, item.of, this.variableIn(item.indexes[0]));
    if (isFunction(value)) this.functions.set(syntax.textOf(target), value);
    // A copy of an index, as in `last = i`, stands for a place too.
    if (isName(value)) for (const use of this.usesOf(value)) this.add(target, use);
  }

  private visitCall(node: SyntaxNode): void {
    const { syntax } = this;
    const call = syntax.callOf(node);
    if (!call) return;
    const { receiver, name, args } = call;
    const callee = this.functions.get(name);
    if (callee) {
      // What is passed for a helper's index is one as well.
      const parameters = syntax.parametersOf(callee);
      const passed = (inside: string): string => {
        const argument = args[parameters.findIndex((parameter) => syntax.textOf(parameter) === inside)];
        return argument ? syntax.textOf(argument) : inside;
      };
      for (const [i, parameter] of parameters.entries())
        for (const { of, inner, row } of this.usesOf(parameter))
          this.add(this.variableIn(args[i]), { of: passed(of), inner, row: row && passed(row) });
    } else if (VISITORS.test(name) && isFunction(args[0])) {
      const [item, index] = syntax.parametersOf(args[0]);
      this.noteVisit(receiver, index, item);
    } else for (const i of METHODS.get(name) ?? []) this.note(args[i], receiver);
  }

  /** The variable of `i`, `i + 1` or `i++`. In `i + j` either may be only a distance. */
  private variableIn(node: SyntaxNode | undefined): SyntaxNode | undefined {
    if (!node || !/^(\+\+|--)?\s*[^\s()[\]+-]+\s*(\+\+|--|[+-]\s*\d+)?$/.test(this.syntax.textOf(node)))
      return undefined;
    if (isName(node)) return node;
    const operands = childrenOf(node).filter((child) => !/^(\+\+?|--?|\d+)$/.test(this.syntax.textOf(child)));
    return operands.length === 1 && isName(operands[0]) && !this.syntax.textOf(node).match(/^-[^-]/)
      ? operands[0]
      : undefined;
  }

  /** `[...row]` and `row.split("")` have the indexes of `row`. */
  private original(node: SyntaxNode): SyntaxNode {
    const { syntax } = this;
    const text = syntax.textOf(node);
    if (/^\[\.\.\.[^,]+\]$/.test(text)) return partsOf(childrenOf(node)).at(-1) as SyntaxNode;
    if (/\.split\((""|'')\)$/.test(text)) return syntax.callOf(node)?.receiver ?? node;
    return node;
  }

  private noteVisit(source: SyntaxNode | undefined, index: SyntaxNode | undefined, item: SyntaxNode | undefined): void {
    this.note(index, source);
    if (item && source && this.syntax.isHolder(source)) this.hold(item, source, index);
  }

  private hold(item: SyntaxNode, of: SyntaxNode, index: SyntaxNode | undefined): void {
    const { syntax } = this;
    this.items.set(syntax.bindingOf(item), { of: syntax.textOf(of), row: index && syntax.textOf(index) });
  }

  private note(index: SyntaxNode | undefined, container: SyntaxNode | undefined): void {
    const { syntax } = this;
    const variable = this.variableIn(index);
    if (!variable || !container) return;
    const of = this.original(container);
    const outer = syntax.subscriptOf(of);
    if (outer) {
      const row = this.variableIn(outer.indexes[0]);
      this.add(variable, { of: syntax.textOf(outer.of), inner: true, row: row && syntax.textOf(row) });
    } else if (syntax.isHolder(of)) {
      this.add(variable, { of: syntax.textOf(of), inner: false });
      const whole = isName(of) && this.items.get(syntax.bindingOf(of));
      if (whole) this.add(variable, { ...whole, inner: true });
    }
  }

  private usesOf(node: SyntaxNode): IndexUse[] {
    return this.uses.get(this.syntax.bindingOf(node)) ?? [];
  }

  private add(variable: SyntaxNode | undefined, use: IndexUse): void {
    if (!variable) return;
    const known = this.usesOf(variable);
    if (!known.some(({ of, inner, row }) => of === use.of && inner === use.inner && row === use.row))
      this.uses.set(this.syntax.bindingOf(variable), [...known, use]);
  }
}

export function findIndexes(syntax: Syntax): Indexes {
  const finder = new Finder(syntax);
  for (let round = 0; round < ROUNDS; round++) for (const node of syntax.nodes) finder.visit(node);
  const variables = syntax.bindings
    .toSorted((a, b) => b.scope.from - a.scope.from)
    .map((binding) => ({
      name: binding.name,
      first: syntax.lineAt(binding.scope.from),
      last: syntax.lineAt(binding.scope.to - 1),
      uses: finder.uses.get(binding) ?? [],
    }));
  return (name, line) =>
    variables.find((each) => each.name === name && each.first <= line && line <= each.last)?.uses ?? [];
}

/** An index as it is written, such as `i + d`, `gap.from` or `-1`, and the lines of the block that uses it. */
export interface IndexExpression {
  text: string;
  of: string;
  first: number;
  last: number;
  /** If it is negative, it counts from the end. */
  wraps: boolean;
  /** It is a number, or a variable that has a marker of its own, so it is only worth showing when it wraps. */
  isSimple: boolean;
}

export function indexExpressionsIn(syntax: Syntax, wraps: boolean): IndexExpression[] {
  return syntax.nodes.flatMap((node) => {
    const call = syntax.callOf(node);
    const at = call?.name === "at" && call.receiver && { of: call.receiver, indexes: call.args };
    const { of, indexes = [] } = at || syntax.subscriptOf(node) || {};
    if (!of || !syntax.isHolder(of)) return [];
    const block = nearest(node, isBlock);
    const isSlice = syntax
      .textOf(node)
      .slice(of.to - node.from)
      .includes(":");
    return indexes.map((index) => ({
      text: syntax.textOf(index),
      of: syntax.textOf(of),
      first: syntax.lineAt(block.from),
      last: syntax.lineAt(block.to - 1),
      wraps: !isSlice && (wraps || Boolean(at)),
      isSimple: /^-?\w+(\s*[+-]\s*\d+)?$/.test(syntax.textOf(index)),
    }));
  });
}
