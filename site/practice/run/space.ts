// Finds whether what a right solution holds grows with its input.
import { type Case, type ExerciseSpec, measuredCases } from "../../../wasm/js/judge/exercise.js";
import { counted } from "../../elements/shared/format.js";
import type { Weights } from "../engines/engine.js";
import type { Session } from "./session.js";

export interface Space {
  /** The larger of the two inputs. */
  case: Case;
  /** Says what grew, if anything did. */
  growth: string | undefined;
}

/** A few more, as from a longer number, are not growth. Nor is a buffer of a fixed size that has only filled up. */
const grew = (few: number, many: number): boolean => many - few >= 100 || (many - few >= 4 && many >= 1.5 * few);

function growthBetween(few: Weights, many: Weights, size: number): string | undefined {
  const grown = Object.entries(many.held).flatMap(([name, [items, nodes]]) => {
    const [fewerItems, fewerNodes] = Object.hasOwn(few.held, name) ? few.held[name] : [0, 0];
    if (grew(fewerNodes, nodes)) return { name, amount: counted(nodes, "node"), rank: nodes + size };
    return grew(fewerItems, items) ? { name, amount: counted(items, "item"), rank: 0 } : [];
  });
  // A field is more to the point than the object that has it, and a local variable than a global that leads to it.
  const most = grown.toSorted((a, b) => a.rank - b.rank || +a.name.includes(".") - +b.name.includes(".")).at(-1);
  if (most?.name) return `\`${most.name}\` held ${most.amount} on a list of ${size}.`;
  if (most) return `The solution kept ${most.amount} on the nodes of a list of ${size}.`;
  return grew(few.depth, many.depth)
    ? `The call stack held ${counted(many.depth, "call")} on a list of ${size}.`
    : undefined;
}

export const hasSpace = (spec: ExerciseSpec): boolean => measuredCases(spec, "space").length > 0;

export async function checkSpace(session: Session): Promise<Space> {
  const [small, large] = measuredCases(session.spec, "space");
  const [few, many] = [await session.weigh(small.args), await session.weigh(large.args)];
  if (!few || !many) throw new Error("The solution is right, but it did not finish while its space was measured.");
  return { case: large, growth: growthBetween(few, many, large.size) };
}
