// Checks a solution's text and finds its function, without running any of it.
import { type Program, parse } from "acorn";

function syntaxTree(code: string): Program {
  try {
    return parse(code, { ecmaVersion: "latest", allowHashBang: false });
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    const cause = message.includes("sourceType") ? "leave out import and export" : message.replace(/ \(\d+:\d+\)$/, "");
    throw new Error(`Syntax error on line ${loc?.line ?? 1}: ${cause}.`);
  }
}

/** Returns the name of the function to test: the usual one, or else the only one. */
export function findFunction(code: string, usualName: string): string {
  const names = syntaxTree(code).body.flatMap((statement) => {
    if (statement.type === "FunctionDeclaration") return statement.id.name;
    if (statement.type !== "VariableDeclaration") return [];
    return statement.declarations.flatMap(({ id, init }) =>
      id.type === "Identifier" && (id.name === usualName || init?.type.endsWith("FunctionExpression")) ? id.name : [],
    );
  });
  if (names.includes(usualName)) return usualName;
  if (names.length === 1) return names[0];
  throw new Error(`There is no function called ${usualName}; give that name to the one that should be tested.`);
}
