// What is known of a solution's text, by line.
import type { Parser, SyntaxNode } from "@lezer/common";
import { findIndexes, type IndexExpression, type Indexes, indexExpressionsIn } from "./indexes.js";
import { childrenOf, isBlock, isFunction, Syntax } from "./syntax.js";

const STATEMENT = /Statement$|^(VariableDeclaration|Assignment|VarDecl)$/;

export class Source {
  readonly lines: string[];
  readonly indexes: Indexes;
  readonly indexExpressions: IndexExpression[];
  private readonly syntax: Syntax;
  private readonly statements = new Map<number, string>();

  /** With `wraps`, a negative index counts from the end. */
  constructor(
    code: string,
    parser: Parser,
    readonly wraps = false,
  ) {
    this.lines = code.split("\n");
    this.syntax = new Syntax(code, parser.parse(code).topNode);
    this.indexes = findIndexes(this.syntax);
    this.indexExpressions = indexExpressionsIn(this.syntax, wraps);
  }

  /** The statements that a line starts or belongs to, as far as the block of the last, and with no comments. */
  statementAt(line: number): string {
    if (!this.statements.has(line)) this.statements.set(line, this.findStatement(line));
    return this.statements.get(line) as string;
  }

  isReturned(name: string): boolean {
    return this.lines.some((line) => line.match(/\breturn\s+([\w$.]+)/)?.[1] === name);
  }

  /** The first line of the innermost loop that holds all of the lines. */
  loopAround(lines: number[]): number | undefined {
    const isLoop = ({ name }: SyntaxNode): boolean => /^(For|While|Do)Statement$/.test(name);
    const loop = this.around(Math.min(...lines), Math.max(...lines), isLoop).at(-1);
    return loop && this.syntax.lineAt(loop.from);
  }

  /** The parameters of each function that holds a line, the innermost first. */
  parametersAt(line: number): string[][] {
    return this.around(line, line, isFunction)
      .map((each) => this.syntax.parametersOf(each).map((name) => this.syntax.textOf(name)))
      .reverse();
  }

  private around(first: number, last: number, isWanted: (node: SyntaxNode) => boolean): SyntaxNode[] {
    const { syntax } = this;
    return syntax.nodes.filter(
      (node) => isWanted(node) && syntax.lineAt(node.from) <= first && last <= syntax.lineAt(node.to - 1),
    );
  }

  private findStatement(line: number): string {
    const { syntax } = this;
    const heads = this.around(line, line, ({ name }) => STATEMENT.test(name))
      .map((node) => ({ from: node.from, to: childrenOf(node).find(isBlock)?.from ?? node.to }))
      .filter(({ to }) => syntax.lineAt(to) >= line);
    const starting = heads.filter(({ from }) => syntax.lineAt(from) === line);
    const end = this.lines.slice(0, line).join("\n").length;
    const whole = { from: end - (this.lines[line - 1]?.length ?? 0), to: end };
    const spans = starting.length ? starting : [heads.at(-1) ?? whole];
    const from = spans[0].from;
    const to = Math.max(...spans.map((span) => span.to));
    return syntax.withoutComments(from, to).trim();
  }
}
