import { html, nothing, svg } from "lit";
import type { ListInput } from "../../../../wasm/js/judge/attempt.js";
import { layOut, RADIUS, type Spot } from "../../../elements/cycle/layout.js";
import { drawList as drawNodes, spotOf } from "../../../elements/cycle/picture.js";
import { counted, grouped, shortened } from "../../../elements/shared/dom.js";
import { LIVE } from "../../../elements/shared/palette.js";
import type { Scene } from "../exhibits.js";
import { type Alteration, Link } from "../recorder.js";
import { textOf, type Words } from "../value.js";
import { type Picture, placesOf } from "./picture.js";
import { drawTags, LANE } from "./tags.js";

/** Narrower pictures are drawn at this width and scaled down. */
const NARROWEST = 300;
const SHADES = [LIVE.gold, LIVE.cool, LIVE.warm];

/** The input's list, with its pointers, the nodes that each collection holds, and any link or value that the code has changed. */
export function drawList(
  { values, pos }: ListInput,
  scene: Scene,
  altered: Alteration[],
  room: number,
  words: Words,
): Picture {
  const { pointers } = scene;
  const sets = scene.exhibits.filter(({ shape }) => shape === "nodes");
  const width = Math.max(NARROWEST, room);
  const lead = pointers.findLast(({ at }) => at >= 0)?.at ?? 0;
  const layout = layOut(values.length, width, lead - (lead % 2) + 1);
  const { spots, end } = layout;

  const halos = sets.flatMap(({ names, cells }, i) =>
    spots
      .filter(({ first, last }) => cells.some((cell) => first <= Number(cell) && Number(cell) <= last))
      .map(
        ({ x, y, first }) =>
          svg`<circle class="shade" data-name=${names[0]} data-at=${first} cx=${x} cy=${y} r=${RADIUS + 4 + 5 * i} stroke=${SHADES[i % SHADES.length]} />`,
      ),
  );
  const [above, below] = [-1, 1].map((side) => {
    const y = [...spots, end].find((spot) => spot.side === side)?.y;
    const tags = pointers.flatMap((marker) => {
      const spot: Spot = spotOf(layout, marker.at);
      return spot.side === side ? { marker, x: spot.x, astray: spot.first < spot.last } : [];
    });
    const edge = y === undefined ? end.y + RADIUS : y + side * (RADIUS + 4);
    const { reach, drawing } = drawTags(tags, edge, side, width);
    return { limit: edge + side * Math.max(reach, 7 + 2 * LANE), drawing };
  });
  const held = new Map(
    altered.map(([index, , holds]) => [index, typeof holds === "string" ? holds : textOf(holds, words)]),
  );
  const relinked = new Map(
    altered.flatMap(([index, next]): [number, number][] =>
      next === (index + 1 < values.length ? index + 1 : pos) ? [] : [[index, next]],
    ),
  );
  const isEndUsed = pointers.some(({ at }) => at < 0) || [...relinked.values()].includes(Link.toNull);
  const nodes = drawNodes({
    layout,
    palette: LIVE,
    entry: pos,
    marksLoop: false,
    labelOf: (index) => held.get(index) ?? String(values[index]),
    step: undefined,
    relinked,
    end: pos < 0 || isEndUsed ? words.null : "",
  });

  const key = sets.map(
    ({ names, cells, length }, i) =>
      html` <span class="key"><i .style=${`border-color:${SHADES[i % SHADES.length]}`}></i>in ${names.join(", ")}${cells.length < length ? ` (${cells.length} of ${grouped(length)} shown)` : nothing}</span>`,
  );
  const members = sets.map(
    ({ names, cells }) =>
      ` ${names[0]} holds ${cells.length ? `nodes ${shortened(cells.join(", "), 80)}` : "no node"}.`,
  );
  return {
    title: html`<span class="label">the list</span>${key}`,
    words: `A list of ${counted(values.length, "node")}, ${pos < 0 ? "which ends" : `whose last links to node ${pos}`}.${placesOf(pointers, (at) => (at < 0 ? words.null : `on node ${at}`))}${members.join("")}`,
    width,
    top: above.limit,
    height: below.limit - above.limit,
    drawing: svg`${halos}${nodes}${above.drawing}${below.drawing}`,
  };
}
