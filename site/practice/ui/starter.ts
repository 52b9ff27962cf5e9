// Finds what some code, such as an author's starter, calls its functions.
import type { SyntaxNode } from "@lezer/common";
import { LANGUAGES, type LanguageName } from "../engines/languages.js";
import { folded } from "../run/choose.js";
import { childrenOf, isFunction } from "../trace/syntax.js";

const NAME = /^(VariableName|VariableDefinition|PropertyDefinition|DefName|FieldName)$/;

/** Those of its functions and methods that are inside no other. */
export function functionNamesIn(code: string, language: LanguageName): string[] {
  const names: string[] = [];
  const isName = ({ name }: SyntaxNode): boolean => NAME.test(name);
  LANGUAGES[language].parser.parse(code).iterate({
    enter({ node }) {
      if (!isFunction(node)) return true;
      const name =
        (node.name !== "ArrowFunction" && childrenOf(node).find(isName)) || childrenOf(node.parent).find(isName);
      if (name) names.push(code.slice(name.from, name.to));
      return false;
    },
  });
  return names.filter((name) => !/^(main|constructor|__\w+__)$/.test(name));
}

/** It is the usual name in any case style, or else that of the first function. */
export function functionNameIn(starter: string, language: LanguageName, usual: string): string {
  const own = functionNamesIn(starter, language);
  return own.find((name) => folded(name) === folded(usual)) ?? own[0] ?? usual;
}
