// Finds the functions of a reference, with the types of their parameters and results as they are written.
import type { SyntaxNode } from "@lezer/common";
import { LANGUAGES, type LanguageName } from "../../practice/engines/languages.js";
import { childrenOf, isFunction } from "../../practice/trace/syntax.js";

/** A type is `undefined` where none is written. */
export interface Declared {
  name: string;
  line: number;
  parameters: { name: string; type: string | undefined }[];
  /** Go may have none, or several. */
  results: string[] | undefined;
  /** Every name in its body. */
  mentions: string[];
}

export interface Declarations {
  functions: Declared[];
  /** The types that the file gives names to. */
  aliases: Map<string, string>;
}

const NAME = /^(VariableName|VariableDefinition|DefName|TypeDefinition)$/;
const ANNOTATION = /^(TypeDef|TypeAnnotation)$/;
const WRAPPER = /^(ExportDeclaration|DecoratedStatement|TypeDecl|SpecList)$/;

export function declarationsIn(code: string, language: LanguageName): Declarations {
  const textOf = ({ from, to }: SyntaxNode): string => code.slice(from, to);
  const annotationIn = (node: SyntaxNode | undefined): string | undefined =>
    node && textOf(node).replace(/^(:|->)\s*/, "");

  const parametersIn = (list: SyntaxNode): Declared["parameters"] =>
    childrenOf(list).flatMap((node, i, all) => {
      if (node.name === "Parameter") {
        const names = childrenOf(node).filter(({ name }) => name === "DefName");
        const type = code.slice(names.at(-1)?.to ?? node.from, node.to).trim();
        return names.length ? names.map((name) => ({ name: textOf(name), type })) : { name: "", type };
      }
      if (!/^[(,]$/.test(all[i - 1]?.name) || /^[)/]$|Comment$/.test(node.name)) return [];
      const isOptional = all[i + 1]?.name === "Optional";
      const annotation = all[i + (isOptional ? 2 : 1)];
      const type = ANNOTATION.test(annotation?.name) && NAME.test(node.name) ? annotationIn(annotation) : undefined;
      return { name: textOf(node), type: type && (isOptional ? `${type} | null` : type) };
    });

  const declared = (name: SyntaxNode, node: SyntaxNode): Declared => {
    const parts = childrenOf(node);
    const at = parts.findIndex((part) => /^(ParamList|Parameters)$/.test(part.name));
    const result = parts[at + 1];
    const annotation = ANNOTATION.test(result.name) ? [annotationIn(result) as string] : undefined;
    const results =
      result.name === "Parameters"
        ? parametersIn(result).map(({ type }) => type as string)
        : result.name === "Block"
          ? []
          : [textOf(result)];
    const mentions: string[] = [];
    (parts.at(-1) as SyntaxNode)
      .cursor()
      .iterate((each) => void (each.name === "VariableName" && mentions.push(textOf(each.node))));
    const line = code.slice(0, name.from).split("\n").length;
    return {
      name: textOf(name),
      line,
      parameters: parametersIn(parts[at]),
      results: language === "go" ? results : annotation,
      mentions,
    };
  };

  const found: Declarations = { functions: [], aliases: new Map() };
  const visit = (node: SyntaxNode): void => {
    const parts = childrenOf(node).filter(({ name }) => name !== ";");
    const name = parts.find((part) => NAME.test(part.name));
    const value = isFunction(node) ? node : (parts.at(-1) as SyntaxNode);
    if (WRAPPER.test(node.name)) parts.forEach(visit);
    else if (name && isFunction(value) && !/^(Method|Lambda)/.test(value.name))
      found.functions.push(declared(name, value));
    else if (name && /^(Type|Assign)/.test(node.name)) found.aliases.set(textOf(name), textOf(value));
  };
  childrenOf(LANGUAGES[language].parser.parse(code).topNode).forEach(visit);
  return found;
}
