// Draws tiles as solids, seen from a little above and to the right.
import type { Palette } from "./canvas.js";
import type { Point } from "./pose.js";

/** Where the far edge of a tile lies from the near one, in slots. */
export const DEPTH: Point = [0.33, 0.36];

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

function trace(pen: CanvasRenderingContext2D, points: Point[]): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.closePath();
}

export function drawTiles(
  pen: CanvasRenderingContext2D,
  tiles: Tile[],
  scale: number,
  floor: number,
  palette: Palette,
): void {
  const [dx, dy] = [DEPTH[0] * scale, -DEPTH[1] * scale];
  const sweep = ([ax, ay]: Point, [bx, by]: Point): Point[] => [
    [ax, ay],
    [bx, by],
    [bx + dx, by + dy],
    [ax + dx, ay + dy],
  ];

  pen.fillStyle = "#00000017";
  for (const { corners } of tiles) {
    const xs = corners.map(([x]) => x);
    trace(pen, sweep([Math.min(...xs), floor], [Math.max(...xs) + scale * 0.14, floor]));
    pen.fill();
  }

  pen.lineWidth = Math.min(1.5, scale / 30);
  pen.strokeStyle = "#25211c";
  const paint = (points: Point[], colour: string, shade: string): void => {
    trace(pen, points);
    for (const layer of [colour, shade]) {
      pen.fillStyle = layer;
      pen.fill();
    }
    pen.stroke();
  };

  // A leaning tile lies on the one ahead of it, so it is painted after that one.
  const rank = ({ lean, index }: Tile): number => (lean > 0 ? -index - 1 : index);
  for (const tile of scale < 10 ? [] : [...tiles].sort((a, b) => rank(a) - rank(b))) {
    tile.corners.forEach((a, side) => {
      const b = tile.corners[(side + 1) % 4];
      if ((b[0] - a[0]) * dy - (b[1] - a[1]) * dx <= 0) return; // it faces away
      const isFace = side % 2 === 1;
      paint(sweep(a, b), tile.colour, isFace ? "#ffffff14" : "#ffffff47");
      if (isFace && scale >= 22) drawPips(pen, tile, side === 1 ? a : b, side === 1 ? b : a, [dx, dy]);
    });
  }
  for (const tile of tiles)
    paint(tile.corners, scale < 10 && tile.colour === palette.tile ? palette.muted : tile.colour, "#0000001f");
}

function drawPips(
  pen: CanvasRenderingContext2D,
  { index, pips }: Tile,
  foot: Point,
  top: Point,
  [dx, dy]: Point,
): void {
  pen.save();
  pen.transform(dx, dy, (top[0] - foot[0]) / 2, (top[1] - foot[1]) / 2, ...foot); // the face is now 1 by 2
  pen.fillStyle = pips;
  pen.fillRect(0.12, 0.985, 0.76, 0.03);
  pen.beginPath();
  for (const half of [0, 1]) {
    for (const cell of PIPS[(index * (half ? 5 : 1) + half * (index >> 1) + 2) % 6]) {
      const [x, y] = [0.25 + 0.25 * (Number(cell) % 3), half + 0.25 + 0.25 * Math.floor(Number(cell) / 3)];
      pen.moveTo(x, y);
      pen.ellipse(x, y, 0.1, 0.075, 0, 0, 2 * Math.PI);
    }
  }
  pen.fill();
  pen.restore();
}
