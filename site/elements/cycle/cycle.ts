import { html, nothing, svg, type TemplateResult } from "lit";
import type { CycleExplanation } from "../../../wasm/js/index.js";
import { goToForm, numberForm } from "../shared/controls.js";
import { Figure, stylesWith } from "../shared/figure.js";
import { grouped, shortened } from "../shared/format.js";
import { LIVE } from "../shared/palette.js";
import type { Moment } from "../shared/run.js";
import styles from "./cycle.css";
import { cycle, drawWalk, PHASES, type Walk } from "./depiction.js";
import { HEIGHT, type Layout, layOut, RADIUS, type Spot } from "./layout.js";
import { drawRunner } from "./picture.js";

const LONGEST_MADE = 1_000_000;
/** Narrower pictures are drawn at this width and scaled down. */
const NARROWEST = 280;

const numbered = (length: number, pos: number): string =>
  `[${Array.from({ length }, (_, i) => i).join(", ")}], pos = ${pos}`;

/**
 * A linked list, and the tortoise and hare's walk.
 *
 * @tag topple-cycle
 */
export class ToppleCycle extends Figure<CycleExplanation, Walk> {
  static override styles = stylesWith(styles);

  /** The node around which a long list is shown. It is chosen again only for a list of another length. */
  private view = { length: -1, centre: 0 };

  constructor() {
    super({
      depiction: cycle,
      fieldLabel: "List",
      fieldRows: 2,
      unit: "Step",
      stepsPerSecond: 1.5,
      start: 0,
      presets: {
        "Short loop": "[3, 2, 0, -4], pos = 1",
        "No cycle": "1 -> 2 -> 3 -> 4 -> 5 -> null",
        "Equal values": "[7, 7, 7, 7], pos = -1",
        "Self loop": "[1, 2, 3], pos = 2",
        Ring: "a -> b -> c -> d -> e -> f, pos = 0",
        Long: numbered(40, 17),
      },
    });
  }

  private goTo(centre: number): void {
    this.view.centre = centre;
    this.requestUpdate();
  }

  /** A node links the last one to itself, or unlinks it. A gap opens the nodes that it stands for. */
  private renderButton(
    { first, last, x, y }: Spot,
    { run }: Layout,
    { run: { explanation, values }, concealed }: Moment<Walk>,
  ): TemplateResult {
    const isGap = first < last;
    const isEntry = !concealed && first === explanation.entry;
    const act = (): void => {
      if (isGap) this.goTo(first === 1 ? last - ((run - 1) >> 1) : first + (run >> 1));
      else if (this.editable) this.edit(`[${values.join(", ")}], pos = ${isEntry ? -1 : first}`);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      act();
    };
    const label = isGap
      ? `Show more nodes, of ${grouped(first)} to ${grouped(last)}`
      : `${isEntry ? "Unlink the last node from" : "Link the last node to"} node ${first}, value ${shortened(values[first], 20)}`;
    return svg`<circle class="spot" cx=${x} cy=${y} r=${RADIUS + 4} role="button" tabindex="0" aria-label=${label}
      aria-pressed=${isGap ? nothing : isEntry} aria-disabled=${!isGap && !this.editable} @click=${act} @keydown=${onKey} />`;
  }

  protected renderPicture(walk: Moment<Walk> | undefined): unknown {
    return [
      walk ? this.renderList(walk) : html`<div class="list"></div>`,
      this.bare ? nothing : this.renderToolbar(walk),
    ];
  }

  private renderList(walk: Moment<Walk>): TemplateResult {
    const { length, entry, steps, message } = walk.run.explanation;
    if (length !== this.view.length) this.view = { length, centre: walk.concealed ? 0 : entry };
    const width = Math.max(NARROWEST, this.presence.width - 2);
    const layout = layOut(length, width, this.view.centre);
    const step = steps?.[this.player.step];
    const key = (name: "tortoise" | "hare"): TemplateResult =>
      html`<svg viewBox="-16 -16 32 28">${drawRunner(name, LIVE)}</svg>${name}`;
    return html`<svg class="list" viewBox="0 0 ${width} ${HEIGHT}" role="group" aria-label=${walk.concealed ? "The list" : message}>
        <g aria-hidden="true">${drawWalk(walk, layout, LIVE)}</g>
        ${layout.spots.map((spot) => this.renderButton(spot, layout, walk))}
      </svg>
      ${step ? html`<p class="legend label"><b>${PHASES[step.phase]}</b>${key("tortoise")} ${key("hare")}</p>` : nothing}`;
  }

  private renderToolbar(walk: Moment<Walk> | undefined): TemplateResult {
    const hint =
      walk?.run.explanation.hasCycle && !walk.concealed
        ? "Gold is the loop's entry. Choose it to unlink, or another node to move it."
        : "Choose a node to link the last one to it.";
    return html`<div class="toolbar row">
      <p class="label">${this.readonly ? "Small numbers are indexes." : hint}</p>
      ${goToForm("node", walk?.run.explanation.length ?? 0, (index) => this.goTo(index))}
    </div>`;
  }

  protected override renderTools(): unknown {
    return numberForm(
      html`<button>Make a list</button> of
        <input name="size" type="number" aria-label="Length" value="12" min="0" max=${LONGEST_MADE} required /> nodes`,
      ({ size }) => this.edit(numbered(size, size ? Math.floor(size / 3) : -1), true),
    );
  }
}
