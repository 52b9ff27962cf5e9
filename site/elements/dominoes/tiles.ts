// Draws tiles as solids, seen from a little above and to the right.
import { DARK_INK, type Palette } from "../shared/palette.js";
import { frame, type Pen, polygon } from "./pen.js";
import type { Point } from "./pose.js";

/** Where the far edge of a tile lies from the near one, in slots. */
export const DEPTH: Point = [0.33, 0.36];
/** Below this many pixels a slot, tiles are flat. */
const SOLID = 10;

export interface Tile {
  index: number;
  lean: number;
  /** In pixels, in the order that outline() gives. */
  corners: Point[];
  colour: string;
  pips: string;
}

/** The pips of each half, as cells of a 3×3 grid. */
const PIPS = ["4", "08", "048", "0268", "02468", "023568"];

/** The face that an edge sweeps out, from the near side to the far. */
const sweep = ([ax, ay]: Point, [bx, by]: Point, scale: number): Point[] => {
  const dx = DEPTH[0] * scale;
  const dy = -DEPTH[1] * scale;
  return [
    [ax, ay],
    [bx, by],
    [bx + dx, by + dy],
    [ax + dx, ay + dy],
  ];
};

/** Each face that can be seen, in the order of painting. `side` is that of its near edge, or -1 for the near end. */
function facesOf(tiles: Tile[], scale: number): { tile: Tile; side: number; points: Point[] }[] {
  // A leaning tile lies on the one ahead of it, so it is painted after that one.
  const rank = ({ lean, index }: Tile): number => (lean > 0 ? -index - 1 : index);
  const sides = (scale < SOLID ? [] : tiles.toSorted((a, b) => rank(a) - rank(b))).flatMap((tile) =>
    tile.corners.flatMap((a, side) => {
      const b = tile.corners[(side + 1) % 4];
      const facesAway = (b[0] - a[0]) * DEPTH[1] + (b[1] - a[1]) * DEPTH[0] >= 0;
      return facesAway ? [] : { tile, side, points: sweep(a, b, scale) };
    }),
  );
  return [...sides, ...tiles.map((tile) => ({ tile, side: -1, points: tile.corners }))];
}

/** The index of the tile that is painted at a point, if any is. */
export function tileAt(tiles: Tile[], scale: number, [x, y]: Point): number | undefined {
  const holdsPoint = (points: Point[]): boolean => {
    const turns = points.map(([ax, ay], i) => {
      const [bx, by] = points[(i + 1) % 4];
      return (bx - ax) * (y - ay) - (by - ay) * (x - ax);
    });
    return turns.every((turn) => turn >= 0) || turns.every((turn) => turn <= 0);
  };
  return facesOf(tiles, scale).findLast(({ points }) => holdsPoint(points))?.tile.index;
}

export function drawTiles(pen: Pick<Pen, "path">, tiles: Tile[], scale: number, floor: number, palette: Palette): void {
  for (const { corners } of tiles) {
    const xs = corners.map(([x]) => x);
    pen.path(polygon(sweep([Math.min(...xs), floor], [Math.max(...xs) + scale * 0.14, floor], scale)), {
      fill: "#000",
      alpha: 0.09,
    });
  }
  for (const { tile, side, points } of facesOf(tiles, scale)) {
    const data = polygon(points);
    const isFace = side % 2 === 1;
    const fill = scale < SOLID && tile.colour === palette.tile ? palette.muted : tile.colour;
    pen.path(data, { fill, stroke: DARK_INK, lineWidth: Math.min(1.5, scale / 30) });
    if (!isFace) pen.path(data, side < 0 ? { fill: "#000", alpha: 0.12 } : { fill: "#fff", alpha: 0.28 });
    else if (scale >= 22) drawPips(pen, tile, points[side === 1 ? 0 : 1], points[side === 1 ? 1 : 0], scale);
  }
}

function drawPips(pen: Pick<Pen, "path">, { index, pips }: Tile, foot: Point, top: Point, scale: number): void {
  const dots = [0, 1].flatMap((half) =>
    Array.from(PIPS[(index * (half ? 5 : 1) + half * (index >> 1) + 2) % 6], Number).map(
      (cell) =>
        `M${15 + 25 * (cell % 3)} ${100 * half + 25 + 25 * Math.floor(cell / 3)}a10 7.5 0 0 0 20 0a10 7.5 0 0 0-20 0`,
    ),
  );
  // The face is 100 by 200.
  pen.path(frame(12, 98.5, 76, 3) + dots.join(""), {
    fill: pips,
    matrix: [
      (DEPTH[0] * scale) / 100,
      (-DEPTH[1] * scale) / 100,
      (top[0] - foot[0]) / 200,
      (top[1] - foot[1]) / 200,
      ...foot,
    ],
  });
}
