// Finds the functions of a reference, with the types of their parameters and results as they are written.
import { LANGUAGES, type LanguageName } from "../../practice/engines/languages.js";
import { isFunction } from "../../practice/syntax/forms.js";
import { type Node, treeOf } from "../../practice/syntax/tree.js";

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
  const annotationIn = (node: Node | undefined): string | undefined => node?.text.replace(/^(:|->)\s*/, "");

  const parametersIn = (list: Node): Declared["parameters"] =>
    list.children.flatMap((node, i, all) => {
      if (node.name === "Parameter") {
        const names = node.children.filter(({ name }) => name === "DefName");
        const type = code.slice(names.at(-1)?.to ?? node.from, node.to).trim();
        return names.length ? names.map((name) => ({ name: name.text, type })) : { name: "", type };
      }
      if (!/^[(,]$/.test(all[i - 1]?.name) || /^[)/]$/.test(node.name)) return [];
      const isOptional = all[i + 1]?.name === "Optional";
      const annotation = all[i + (isOptional ? 2 : 1)];
      const type = ANNOTATION.test(annotation?.name) && NAME.test(node.name) ? annotationIn(annotation) : undefined;
      return { name: node.text, type: type && (isOptional ? `${type} | null` : type) };
    });

  const declared = (name: Node, node: Node): Declared => {
    const parts = node.children;
    const at = parts.findIndex((part) => /^(ParamList|Parameters)$/.test(part.name));
    const result = parts[at + 1];
    const annotation = ANNOTATION.test(result.name) ? [annotationIn(result) as string] : undefined;
    const results =
      result.name === "Parameters"
        ? parametersIn(result).map(({ type }) => type as string)
        : result.name === "Block"
          ? []
          : [result.text];
    return {
      name: name.text,
      line: name.line,
      parameters: parametersIn(parts[at]),
      results: language === "go" ? results : annotation,
      mentions: node.last.nodes().flatMap((each) => (each.name === "VariableName" ? each.text : [])),
    };
  };

  const found: Declarations = { functions: [], aliases: new Map() };
  const visit = (node: Node): void => {
    const parts = node.children.filter(({ name }) => name !== ";");
    const name = parts.find((part) => NAME.test(part.name));
    const value = isFunction(node) ? node : (parts.at(-1) as Node);
    if (WRAPPER.test(node.name)) parts.forEach(visit);
    else if (name && isFunction(value) && !/^(Method|Lambda)/.test(value.name))
      found.functions.push(declared(name, value));
    else if (name && /^(Type|Assign)/.test(node.name)) found.aliases.set(name.text, value.text);
  };
  treeOf(code, LANGUAGES[language].parser).children.forEach(visit);
  return found;
}
