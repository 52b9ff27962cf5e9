import { html, nothing, svg } from "lit";
import type { ListInput } from "../../../../wasm/js/judge/attempt.js";
import { layOut, RADIUS, type Spot } from "../../../elements/cycle/layout.js";
import { drawList as drawNodes, spotOf } from "../../../elements/cycle/picture.js";
import { counted, grouped, shortened } from "../../../elements/shared/dom.js";
import { LIVE } from "../../../elements/shared/palette.js";
import { nodeChanges, sentencesOf } from "../alterations.js";
import type { Scene } from "../exhibits.js";
import { Link } from "../recorder.js";
import type { Step } from "../recording.js";
import { textOf, type Value, type Words } from "../value.js";
import { type Picture, placesOf } from "./picture.js";
import { drawRelink } from "./relink.js";
import { drawTags, LANE } from "./tags.js";

/** Narrower pictures are drawn at this width and scaled down. */
const NARROWEST = 300;
const SHADES = [LIVE.gold, LIVE.cool, LIVE.warm];

/** The input's list, with its pointers, the nodes that each collection holds, and any link or value that the code has changed. */
export function drawList(
  input: ListInput,
  scene: Scene,
  { altered, alteredBefore }: Step,
  room: number,
  words: Words,
): Picture {
  const { values, pos } = input;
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
  const changes = nodeChanges(input, [], altered);
  const fresh = nodeChanges(input, alteredBefore, altered);
  const relinked = changes.filter(({ next }) => next !== undefined);
  const links = relinked.map(({ index, next }) =>
    drawRelink(
      layout,
      index,
      next as number,
      fresh.some((each) => each.index === index && each.next === next),
    ),
  );
  const labelOf = (index: number): string => {
    const { holds = values[index] as Value } = changes.find((each) => each.index === index) ?? {};
    return typeof holds === "string" ? holds : textOf(holds, words);
  };
  const isEndUsed = pointers.some(({ at }) => at < 0) || relinked.some(({ next }) => next === Link.toNull);
  const nodes = drawNodes({
    layout,
    palette: LIVE,
    entry: pos,
    marksLoop: false,
    labelOf,
    step: undefined,
    unlinked: relinked.map(({ index }) => index),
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
    words:
      `A list of ${counted(values.length, "node")}, ${pos < 0 ? "which ends" : `whose last links to node ${pos}`}.${placesOf(pointers, (at) => (at < 0 ? words.null : `on node ${at}`))}${members.join("")} ${shortened(sentencesOf(changes, words).join(""), 300)}`.trimEnd(),
    width,
    top: above.limit,
    height: below.limit - above.limit,
    drawing: svg`${halos}${nodes}${links}${above.drawing}${below.drawing}`,
  };
}
