// How far each tile leans at a given moment. Go says which tiles fall and when; this only makes it look solid.
import type { DominoesExplanation } from "../../../wasm/js/index.js";

// Lengths are in slots, the distance from one tile to the next.
export const HEIGHT = 1.6;
export const THICKNESS = 0.25;

const FLAT = Math.PI / 2;
/** The lean at which a tile touches a standing neighbour, and at which two tiles meet head on. */
const TOUCHING = Math.asin((1 - THICKNESS) / HEIGHT);
const MEETING = Math.asin((1 - THICKNESS) / 2 / HEIGHT);
/** After the last tile is tipped, it needs this many seconds to come to rest. */
const SETTLING = 1.3;
/** A tile's lean no longer depends visibly on tiles this far ahead. */
const HORIZON = 16;

export type Point = [x: number, y: number];

/** The mark of a tile at a whole second. */
export function markAt({ fallsAt, result }: DominoesExplanation, index: number, second: number): string {
  return fallsAt[index] <= second ? result[index] : ".";
}

/** The lean at which a tile rests on the one ahead: its top on that one's back, or its face on that one's heel. */
function restingOn(ahead: number): number {
  const byTop = ahead + Math.asin((Math.cos(ahead) - THICKNESS) / HEIGHT);
  const byHeel = Math.atan2(1 - THICKNESS * Math.cos(ahead), THICKNESS * Math.sin(ahead));
  return Math.min(byTop, byHeel);
}

/**
 * The leans of tiles `from` to `to`, in radians, positive to the right. A tile
 * starts to move one second before its own, so time -1 is before any push.
 */
export function leans(
  { fallsAt, result, seconds }: DominoesExplanation,
  time: number,
  from: number,
  to: number,
): Float64Array {
  const moment = time + SETTLING * Math.max(0, time - seconds + 1);
  const angles = new Float64Array(to - from);
  for (const [mark, direction, front] of [
    ["R", 1, Math.min(result.length, to + HORIZON) - 1],
    ["L", -1, Math.max(0, from - HORIZON)],
  ] as const) {
    // Work back from the front, because each tile is stopped by the one ahead.
    let ahead = FLAT;
    for (let i = front; direction > 0 ? i >= from : i < to; i -= direction) {
      if (result[i] !== mark) continue;
      const next = result[i + direction];
      const limit = next === mark ? restingOn(ahead) : next === "." ? TOUCHING : next ? MEETING : FLAT;
      ahead = Math.min(limit, TOUCHING * Math.max(0, moment - fallsAt[i] + 1) ** 1.5);
      if (i >= from && i < to) angles[i - from] = ahead * direction;
    }
  }
  return angles;
}

/** A tile's corners, anticlockwise from the bottom left, around the middle of its slot. It pivots on the edge it leans over. */
export function outline(lean: number): Point[] {
  const pivot = (lean < 0 ? -THICKNESS : THICKNESS) / 2;
  const sin = Math.sin(lean);
  const cos = Math.cos(lean);
  const turn = (x: number, y: number): Point => [pivot + (x - pivot) * cos + y * sin, y * cos - (x - pivot) * sin];
  const half = THICKNESS / 2;
  return [turn(-half, 0), turn(half, 0), turn(half, HEIGHT), turn(-half, HEIGHT)];
}
