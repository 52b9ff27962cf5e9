// dist/custom-elements.json, read from the public types and the styles so that it cannot drift from them.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const FOLDER = "site/elements";

const FIGURE = ["ToppleFigureElement"];
const ELEMENTS = {
  dominoes: { description: "A row of falling dominoes.", interfaces: FIGURE },
  tictactoe: { description: "A tic-tac-toe board, and whether a real game reaches it.", interfaces: FIGURE },
  change: { description: "The fewest coins that make an amount.", interfaces: [...FIGURE, "ToppleChangeElement"] },
  cycle: { description: "A linked list, and the tortoise and hare's walk.", interfaces: FIGURE },
  practice: { description: "An editor and a judge for one's own solution.", interfaces: ["TopplePracticeElement"] },
};

interface Member {
  name: string;
  description: string;
  type: { text: string };
  readonly: boolean;
}

function membersOf(name: string): Member[] {
  const body = readFileSync(`${FOLDER}/types.ts`, "utf8").split(`interface ${name}`)[1].split(/^ *}/m)[0];
  return Array.from(
    body.matchAll(/\/\*\* (.+) \*\/\s+(readonly )?"?([\w-]+)"?: (.+);/g),
    ([, description, readonly, name, text]) => ({
      name,
      description,
      type: { text: text.replace(/\bE\b/, "Explanation") },
      readonly: Boolean(readonly),
    }),
  );
}

/** Every distinct match in the sources of these folders. */
function namesIn(folders: string[], pattern: RegExp): { name: string }[] {
  const files = folders.flatMap((folder) =>
    readdirSync(`${FOLDER}/${folder}`).map((file) => `${FOLDER}/${folder}/${file}`),
  );
  const text = files.flatMap((file) => (/\.(ts|css)$/.test(file) ? readFileSync(file, "utf8") : [])).join();
  return [...new Set(text.match(pattern))].sort().map((name) => ({ name }));
}

export function writeManifest(): void {
  const declarations = Object.entries(ELEMENTS).map(([name, { description, interfaces }]) => {
    const members = interfaces.flatMap(membersOf);
    const isFigure = name !== "practice";
    return {
      kind: "class",
      customElement: true,
      name: `Topple${name[0].toUpperCase()}${name.slice(1)}`,
      tagName: `topple-${name}`,
      description,
      members: members.map((member) => ({ kind: "field", ...member })),
      attributes: members.flatMap(({ readonly, ...attribute }) =>
        readonly ? [] : { ...attribute, fieldName: attribute.name },
      ),
      events: isFigure ? membersOf("GlobalEventHandlersEventMap").map(({ readonly: _, ...event }) => event) : [],
      cssProperties: namesIn(["shared", name], /--topple-[a-z]+/g),
      cssParts: namesIn(isFigure ? ["shared", name] : [name], /(?<=part=")[a-z]+/g),
    };
  });
  const module = "dist/elements.mjs";
  const exports = declarations.map(({ name, tagName }) => ({
    kind: "custom-element-definition",
    name: tagName,
    declaration: { name, module },
  }));
  const manifest = {
    schemaVersion: "2.1.0",
    modules: [{ kind: "javascript-module", path: module, declarations, exports }],
  };
  writeFileSync("dist/custom-elements.json", `${JSON.stringify(manifest, null, 2)}\n`);
}
