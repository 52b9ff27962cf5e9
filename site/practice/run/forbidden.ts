// Finds a name that an exercise forbids, in a solution's syntax tree.
import type { Finding } from "../../../wasm/js/judge/exercise.js";
import { isFunction, isKeyword } from "../syntax/forms.js";
import { type Node, treeOf } from "../syntax/tree.js";
import type { Session } from "./session.js";
import { isSkipped } from "./skips.js";

const MEMBER = /^(PropertyName|PropertyDefinition|FieldName)$/;

const isAssigned = ({ parent, from }: Node): boolean =>
  parent?.name === "AssignStatement" && parent.children.some((each) => each.name === "AssignOp" && each.from > from);

/** Python's tree does not mark definitions, so there they are known by their place. */
function isDefinition(node: Node): boolean {
  const { name, parent } = node;
  const around = parent?.name ?? "";
  if (/Definition$|^DefName$/.test(name) || /^(MethodDecl|FieldDecl)$/.test(around)) return true;
  if (/^(FunctionDefinition|ClassDefinition|ParamList)$/.test(around)) return node.sibling(-1)?.name !== "AssignOp";
  if (around === "AssignStatement") return isAssigned(node);
  if (parent?.name === "MemberExpression") return name === "PropertyName" && isAssigned(parent);
  return /^ForStatement$|Comprehension|^ArgList$/.test(around) && node.sibling(-1)?.name === "for";
}

/** Whether a definition gives a use of the same name its meaning. */
function reaches(definition: Node, use: Node): boolean {
  const statement = definition.parent as Node;
  const isOfFunction = isFunction(statement) && statement.name !== "ArrowFunction";
  const isMethod = isOfFunction && statement.parent?.parent?.name === "ClassDefinition";
  if (MEMBER.test(use.name) || MEMBER.test(definition.name) || isMethod)
    return MEMBER.test(use.name) === (MEMBER.test(definition.name) || isMethod);
  const scope = (isOfFunction ? statement : definition).nearest(isFunction);
  // In `sorted = sorted`, the second is still the language's own.
  const isInOwnValue =
    !isOfFunction &&
    statement.name !== "ForStatement" &&
    /Assign|Decl|Spec/.test(statement.name) &&
    statement.holds(use) &&
    use.nearest(isFunction).from <= statement.from;
  return scope.holds(use) && !isInOwnValue;
}

/** It leaves out the statements that were skipped, such as a solution's own tests. */
export async function forbiddenUse(session: Session): Promise<Finding | undefined> {
  const { forbid = [] } = session.solution.exercise;
  if (!forbid.length) return undefined;
  await session.loadOnly();
  const { text, language } = session.code;
  const names = treeOf(text, language.parser)
    .nodes()
    .filter((node) => (node.is("name") || MEMBER.test(node.name)) && !isKeyword(node));
  const definitions = names.filter(isDefinition);
  for (const use of names.filter((node) => !isDefinition(node))) {
    const own = use.text;
    // Go's library writes Sort for sort.
    const spellings = [own, use.name === "FieldName" && own.replace(/^./, (letter) => letter.toLowerCase())];
    const name = forbid.find(
      (each) => spellings.includes(each) || (MEMBER.test(use.name) && each === use.parent?.text),
    );
    if (!name || definitions.some((each) => each.text === own && reaches(each, use))) continue;
    const { line } = use;
    if (isSkipped(line, session.skips)) continue;
    const message = `Line ${line} uses ${own}, which this exercise does not allow.`;
    return { kind: "forbidden", message, case: null, outcome: { line } };
  }
  return undefined;
}
