// What the rules for edits have in common.
import { type Node, TIGHTNESS, tightnessOf } from "../syntax/tree.js";
import type { Clues } from "./clues.js";

export interface Span {
  from: number;
  to: number;
}

/**
 * A text to put in place of a node, or of another span of the code. The cost is 1 for the slips that are most often
 * made, such as `<` for `<=`, and about 3 for a guess.
 */
export type Offer = [cost: number, text: string, replaced?: Span];

export type Rule = (node: Node, clues: Clues) => Offer[];

/** The others of each family that a word is in. In a family, `_` stands for a space. */
export const relativesOf = (word: string, families: string[]): string[] =>
  families
    .map((family) => family.split(" ").map((each) => each.replace("_", " ")))
    .flatMap((words) => (words.includes(word) ? words.filter((each) => each !== word) : []));

/** A node's text, in brackets if it holds together less tightly than that. */
export const operand = (node: Node, tightness: number): string =>
  tightnessOf(node) < tightness ? `(${node.text})` : node.text;

/** A text of some tightness, in the brackets that it needs in place of a node. */
export function inPlaceOf(node: Node, text: string, tightness: number): string {
  const parent = node.parent as Node;
  const isOperand =
    parent.is("unary", "binary") || (parent.is("item", "slice", "field", "call") && parent.first === node);
  const isLoose = tightness < tightnessOf(parent) + Number(parent.last === node && tightness >= TIGHTNESS.sum);
  return isOperand && isLoose ? `(${text})` : text;
}
