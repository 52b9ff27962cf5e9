// Reads a type as a language writes it.
import type { Type } from "../../../wasm/js/judge/value.js";
import type { LanguageName } from "../../practice/engines/languages.js";

/** Collections may lie this deep in each other. */
const DEEPEST = 4;

/** The text of a type that no exercise can have, with the reason. */
export class Unsupported extends Error {}

/** Splits at each mark that is outside all brackets. */
function split(text: string, mark: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const character of text) {
    depth += Number("[(<{".includes(character)) - Number("])>}".includes(character));
    if (character === mark && !depth) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** A pattern, the kind that it stands for, and what gives the texts of the types inside. By default those are its groups. */
type Rule = [pattern: RegExp, kind: Type["kind"] | Omit<Type, "of">, inside?: (...groups: string[]) => string[]];

const listed = (text: string): string[] => split(text, ",");

const RULES: Record<string, Rule[]> = {
  python: [
    [/^int$/, "whole"],
    [/^float$/, "real"],
    [/^bool$/, "boolean"],
    [/^str$/, "text"],
    [/^(?:[Ll]ist|Sequence|Iterable)\[(.+)\]$/s, "list"],
    [/^[Tt]uple\[(.+),\s*\.\.\.\]$/s, { kind: "list", isTuple: true }],
    [/^[Tt]uple\[(.+)\]$/s, "tuple", listed],
    [/^(?:[Dd]ict|Mapping)\[(.+)\]$/s, "map", listed],
    [/^Optional\[(.+)\]$/s, "optional"],
  ],
  typescript: [
    [/^number$/, "whole"],
    [/^boolean$/, "boolean"],
    [/^string$/, "text"],
    [/^(.+)\[\]$/s, "list"],
    [/^(?:Readonly)?Array<(.+)>$/s, "list"],
    [/^\[(.+)\]$/s, "tuple", (items) => listed(items).map((item) => item.replace(/^\w+\s*:/, ""))],
    [/^Record<(.+)>$/s, "map", listed],
    [/^(?:Readonly)?Map<(.+)>$/s, { kind: "map", isMapObject: true }, listed],
    [/^\{\s*\[\w+:\s*(\w+)\]\s*:(.+?);?\s*\}$/s, "map"],
  ],
  go: [
    [/^int(64)?$/, "whole", () => []],
    [/^float64$/, "real"],
    [/^bool$/, "boolean"],
    [/^string$/, "text"],
    [/^(?:\[\]|\.\.\.)(.+)$/s, "list"],
    [/^\[([1-9]\d?)\](.+)$/s, "tuple", (length, item) => Array(Number(length)).fill(item)],
    [/^map\[(\w+)\](.+)$/s, "map"],
    [/^\*(.+)$/s, "optional"],
  ],
};

const SUPPORTED: Record<string, string> = {
  python: "int, float, bool, str, list[…], tuple[…], dict[…, …] or … | None",
  typescript: "number, boolean, string, an array, a tuple, Record, Map or … | null",
  go: "int, float64, bool, string, a slice, an array, a map or a pointer",
};

export const optional = (type: Type): Type => (type.kind === "optional" ? type : { kind: "optional", of: [type] });

/** It throws an Unsupported. */
export function typeIn(written: string, language: LanguageName, aliases: Map<string, string>, depth = 0): Type {
  const text = written.trim().replace(/^(typing\.|readonly\s+)/, "");
  const inner = (each: string, deeper = 0): Type => typeIn(each, language, aliases, depth + deeper);
  const choices = split(text, "|");
  const present = choices.filter((each) => !/^(None|null)$/.test(each));
  if (choices.length > 1 && present.length === 1) return optional(inner(present[0]));
  const wrapped =
    choices.length === 1 &&
    text
      .match(/^(?:\((.+)\)|"(.+)"|'(.+)')$/s)
      ?.slice(1)
      .find(Boolean);
  if (wrapped) return inner(wrapped);
  // An alias that leads to itself is then not known there.
  if (aliases.has(text))
    return typeIn(
      aliases.get(text) as string,
      language,
      new Map([...aliases].filter(([name]) => name !== text)),
      depth,
    );
  for (const [pattern, own, inside = (...groups: string[]) => groups] of choices.length === 1 ? RULES[language] : []) {
    const groups = text.match(pattern)?.slice(1);
    if (!groups) continue;
    const type = typeof own === "string" ? { kind: own } : own;
    if (type.kind === "optional") return optional(inner(groups[0]));
    const texts = inside(...groups);
    if (texts.length && depth >= DEEPEST) throw new Unsupported(`collections may be nested only ${DEEPEST} deep`);
    const of = texts.map((each) => inner(each, 1));
    if (type.kind === "map" && !(of.length === 2 && /^(text|whole)$/.test(of[0].kind)))
      throw new Unsupported("the keys of a map must be texts or whole numbers");
    return { ...type, of };
  }
  const isBare = /^(list|tuple|dict)$/i.test(text);
  throw new Unsupported(
    isBare ? `${text} must say what it holds, as in list[int]` : `${text} is not supported; use ${SUPPORTED[language]}`,
  );
}
