// Finds which function of a reference is the exercise, and its types.
import { parse } from "node:path";
import type { Definition } from "../../../wasm/js/judge/exercise.js";
import { hasTag, type Tagged, type Type } from "../../../wasm/js/judge/value.js";
import type { LanguageName } from "../../practice/engines/languages.js";
import { folded } from "../../practice/run/choose.js";
import { problem } from "./problem.js";
import { type Declared, declarationsIn } from "./source.js";
import { optional, typeIn, Unsupported } from "./types.js";

const MOST_PARAMETERS = 8;

/** A reference's file, with the function that is the exercise. */
export interface ReferenceSource {
  path: string;
  code: string;
  language: LanguageName;
  line: number;
  hasAllowed: boolean;
}

export type Signature = Pick<Definition, "name" | "parameters" | "returns" | "inPlace">;

function chosenAmong(all: Declared[], path: string): Declared {
  const functions = all.filter(({ name }) => !/^(allowed|main|init)$/.test(name));
  const named = functions.findLast(({ name }) => folded(name) === folded(parse(path).name.replace(/[-. ]/g, "")));
  const uncalled = functions.filter(
    ({ name }) => !functions.some((other) => other.name !== name && other.mentions.includes(name)),
  );
  if (named || uncalled.length === 1) return named ?? uncalled[0];
  const names = (uncalled.length ? uncalled : functions).map(({ name }) => name).join(" and ");
  throw problem(
    path,
    undefined,
    names
      ? `Any of ${names} could be the exercise. Name the file after the one that is.`
      : "It has no function at its top level.",
  );
}

export function signatureOf(path: string, code: string, language: LanguageName): [ReferenceSource, Signature] {
  const { functions, aliases } = declarationsIn(code, language);
  const { name, line, parameters: declared, results } = chosenAmong(functions, path);
  const typeOf = (subject: string, text: string | undefined): Type => {
    if (text === undefined)
      throw problem(path, line, `${subject} has no type. Write one, because the cases are made from the types.`);
    try {
      return typeIn(text, language, aliases);
    } catch (error) {
      throw error instanceof Unsupported
        ? problem(path, line, `${subject} has the type ${text}, but ${error.message}.`)
        : error;
    }
  };
  if (!declared.length || declared.length > MOST_PARAMETERS)
    throw problem(path, line, `${name} must have from 1 to ${MOST_PARAMETERS} parameters.`);
  const parameters = declared.map((each) => ({
    name: each.name,
    type: typeOf(`The parameter ${each.name}`, each.type),
  }));
  const allowed = functions.find((each) => each.name === "allowed");
  if (allowed && allowed.parameters.length !== parameters.length)
    throw problem(path, allowed.line, `allowed must take the same arguments as ${name}.`);

  const texts = results?.filter((each) => !/^(None|void|error)$/.test(each)) ?? [undefined];
  const types = texts.map((each) => typeOf(`The result of ${name}`, each));
  const inPlace = !types.length;
  if (inPlace && (!/^(list|map)$/.test(parameters[0].type.kind) || parameters[0].type.isTuple))
    throw problem(path, line, `${name} has no result, so its first parameter must be a list or a map that it changes.`);
  // Go's way to say that there may be no answer.
  const isOptional = types.length === 2 && types[1].kind === "boolean";
  const returns: Type = isOptional
    ? optional(types[0])
    : types.length > 1
      ? { kind: "tuple", of: types }
      : (types[0] ?? parameters[0].type);
  return [
    { path, code, language, line, hasAllowed: Boolean(allowed) },
    { name, parameters, returns, inPlace },
  ];
}

/** TypeScript has one type of number. This makes it real wherever one of the values has a fraction, or with none, everywhere. */
export function withFractions(type: Type, values?: Tagged[]): Type {
  const { kind, of } = type;
  if (kind === "whole")
    return values?.some((each) => typeof each === "number" && !Number.isInteger(each)) === false
      ? type
      : { kind: "real", of };
  const inside = (i: number): Tagged[] | undefined =>
    values?.flatMap((each) => {
      if (kind === "optional") return [each];
      if (hasTag(each, "map")) return each.map.map((pair) => pair[i]);
      return !Array.isArray(each) ? [] : kind === "tuple" ? [each[i]] : each;
    });
  return { ...type, of: of.map((each, i) => (kind === "map" && i === 0 ? each : withFractions(each, inside(i)))) };
}
