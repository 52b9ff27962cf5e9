// Where the nodes of a list go: the tail in a line, and the loop in a ring at its end.

const HEIGHT = 300;
/** Narrower pictures are drawn at this width and scaled down. */
const NARROWEST = 380;
export const RADIUS = 18;
const SPACING = 62;
const MARGIN = 34;
/** Room outside the ring for the two runners. */
const OUTSIDE = 54;

/** One place in the picture. It stands for nodes `first` to `last`, which are several where the list is abridged. */
export interface Spot {
  first: number;
  last: number;
  x: number;
  y: number;
  /** The direction in which there is room beside it, in radians. */
  outward: number;
}

export interface Layout {
  width: number;
  height: number;
  spots: Spot[];
  /** A path for each link. The last is the one that leaves the last node. */
  links: string[];
  /** The place past the end, when the list has one. */
  end: Spot | undefined;
}

/** Splits nodes `from` up to `to` among at most `room` spots, by putting the middle ones together. */
function abridge(from: number, to: number, room: number): [first: number, last: number][] {
  const count = Math.min(to - from, room);
  const middle = Math.floor(count / 2);
  const hidden = to - from - count;
  return Array.from({ length: count }, (_, i) => [
    from + i + (i > middle ? hidden : 0),
    from + i + (i >= middle ? hidden : 0),
  ]);
}

export function layOut(length: number, entry: number, pixels: number): Layout {
  const loop = entry < 0 ? [] : abridge(entry, length, pixels < 520 ? 6 : 9);
  const zoom = pixels >= 760 && length <= 10 && loop.length <= 6 ? 1.25 : 1;
  const [width, height] = [Math.max(NARROWEST, pixels) / zoom, HEIGHT / zoom];
  const y = height / 2;
  const ring = loop.length === 1 ? 30 : Math.max(54, (loop.length * 68) / (2 * Math.PI));
  const ringWidth = loop.length ? 2 * ring + OUTSIDE - MARGIN : 0;
  const room = Math.max(2, Math.floor((width - 2 * MARGIN - ringWidth) / SPACING));
  const tail = abridge(0, entry < 0 ? length : entry, room);
  const left = (width - tail.length * SPACING - ringWidth) / 2;
  const junction = left + tail.length * SPACING;
  const up = -Math.PI / 2;

  const spots = tail.map(([first, last], i): Spot => ({ first, last, x: left + i * SPACING, y, outward: up }));
  const links = spots.map(({ x }) => `M${x + RADIUS} ${y}h${SPACING - 2 * RADIUS - 4}`);

  const onRing = (angle: number): [number, number] => [
    junction + ring + ring * Math.cos(angle),
    y + ring * Math.sin(angle),
  ];
  const turn = (2 * Math.PI) / loop.length;
  const clearance = (distance: number): number => 2 * Math.asin(distance / 2 / ring);
  loop.forEach(([first, last], i) => {
    const angle = Math.PI + i * turn;
    const [x, y] = onRing(angle);
    // The tail comes in from the left, so at the entry the runners stand in the corner above it.
    spots.push({ first, last, x, y, outward: i > 0 ? angle : up - 0.55 });
    const [start, stop] = [onRing(angle + clearance(RADIUS)), onRing(angle + turn - clearance(RADIUS + 4))];
    links.push(`M${start}A${ring} ${ring} 0 ${loop.length === 1 ? 1 : 0} 1 ${stop}`);
  });
  return {
    width,
    height,
    spots,
    links,
    end: entry < 0 ? { first: -1, last: -1, x: junction, y, outward: up } : undefined,
  };
}
