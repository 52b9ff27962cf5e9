// Finds a name that an exercise forbids, in a solution's syntax tree.
import type { SyntaxNode } from "@lezer/common";
import type { Finding } from "../../../wasm/js/judge/exercise.js";
import { isFunction, nearest } from "../trace/syntax.js";
import type { Session } from "./session.js";

const VARIABLE = /^(VariableName|VariableDefinition|DefName)$/;
const MEMBER = /^(PropertyName|PropertyDefinition|FieldName)$/;

/** Whether a node of some kind comes after this one, among its siblings. */
const comesBefore = (node: SyntaxNode | null, name: string): boolean =>
  Boolean(node?.nextSibling && (node.nextSibling.name === name || comesBefore(node.nextSibling, name)));

/** Python's tree does not mark definitions, so there they are known by their place. */
function isDefinition(node: SyntaxNode): boolean {
  const { name, parent } = node;
  const around = parent?.name ?? "";
  if (/Definition$|^DefName$/.test(name) || /^(MethodDecl|FieldDecl)$/.test(around)) return true;
  if (/^(FunctionDefinition|ClassDefinition|ParamList)$/.test(around)) return node.prevSibling?.name !== "AssignOp";
  if (around === "AssignStatement") return comesBefore(node, "AssignOp");
  if (around === "MemberExpression")
    return name === "PropertyName" && comesBefore(parent, "AssignOp") && parent?.parent?.name === "AssignStatement";
  return /^ForStatement$|Comprehension|^ArgList$/.test(around) && node.prevSibling?.name === "for";
}

const holds = (outer: SyntaxNode, inner: SyntaxNode): boolean => outer.from <= inner.from && inner.to <= outer.to;

/** Whether a definition gives a use of the same name its meaning. */
function reaches(definition: SyntaxNode, use: SyntaxNode): boolean {
  const statement = definition.parent as SyntaxNode;
  const isOfFunction = isFunction(statement) && statement.name !== "ArrowFunction";
  const isMethod = isOfFunction && statement.parent?.parent?.name === "ClassDefinition";
  if (MEMBER.test(use.name) || MEMBER.test(definition.name) || isMethod)
    return MEMBER.test(use.name) === (MEMBER.test(definition.name) || isMethod);
  const scope = nearest(isOfFunction ? statement : definition, isFunction);
  // In `sorted = sorted`, the second is still the language's own.
  const isInOwnValue =
    !isOfFunction &&
    statement.name !== "ForStatement" &&
    /Assign|Decl|Spec/.test(statement.name) &&
    holds(statement, use) &&
    nearest(use, isFunction).from <= statement.from;
  return holds(scope, use) && !isInOwnValue;
}

/** It leaves out the statements that were skipped, such as a solution's own tests. */
export async function forbiddenUse(session: Session): Promise<Finding | undefined> {
  const { forbid = [] } = session.solution.exercise;
  if (!forbid.length) return undefined;
  await session.loadOnly();
  const { text, language } = session.code;
  const textOf = ({ from, to }: SyntaxNode): string => text.slice(from, to);
  const names: SyntaxNode[] = [];
  language.parser.parse(text).iterate({
    enter({ name, node }) {
      const isKeyword = node.parent?.name === "ArgList" && node.nextSibling?.name === "AssignOp";
      if ((VARIABLE.test(name) || MEMBER.test(name)) && !isKeyword) names.push(node);
    },
  });
  const definitions = names.filter(isDefinition);
  for (const use of names.filter((node) => !isDefinition(node))) {
    const own = textOf(use);
    // Go's library writes Sort for sort.
    const spellings = [own, use.name === "FieldName" && own.replace(/^./, (letter) => letter.toLowerCase())];
    const name = forbid.find(
      (each) => spellings.includes(each) || (MEMBER.test(use.name) && each === textOf(use.parent as SyntaxNode)),
    );
    if (!name || definitions.some((each) => textOf(each) === own && reaches(each, use))) continue;
    const line = text.slice(0, use.from).split("\n").length;
    if (session.skips.some(({ lines }) => lines[0] <= line && line <= lines[1])) continue;
    const message = `Line ${line} uses ${own}, which this exercise does not allow.`;
    return { kind: "forbidden", message, case: null, outcome: { line } };
  }
  return undefined;
}
