import { html, nothing, svg, type TemplateResult } from "lit";
import { type CycleExplanation, explainCycle, readList } from "../../../wasm/js/index.js";
import { grouped, shortened } from "../shared/dom.js";
import { Figure, stylesWith } from "../shared/figure.js";
import styles from "./cycle.css";
import { layOut, RADIUS, type Spot } from "./layout.js";

const RUNNERS = {
  tortoise: "M-12 4a10 11 0 0 1 20 0zM8 0c1-6 7-6 7-2s-4 4-7 4zM-9 5h4v4h-4zM1 5h4v4H1zM-12 1l-3 3h3z",
  hare: "M-11 9c-3-8 1-13 8-13l5 1C-3-9-2-14 0-14s3 5 4 8c0-5 2-9 4-8s0 6-1 9c4 1 6 4 6 5s-4 3-7 3v6zM-12 2a2.6 2.6 0 1 0 .1 0z",
};

const nodeName = (index: number): string => (index < 0 ? "past the end" : `at node ${grouped(index + 1)}`);

export class Cycle extends Figure<CycleExplanation> {
  static override styles = stylesWith(styles);

  /** The values of the list on show. */
  private values: string[] = [];

  constructor() {
    super({
      name: "Linked list cycle",
      fieldLabel: "List",
      unit: "Step",
      stepsPerSecond: 1.5,
      start: 0,
      example: "[3, 1, 4, 1, 5, 9, 2, 6, 5], pos = 3",
      presets: {
        "Short loop": "[3, 2, 0, -4], pos = 1",
        "No cycle": "1 -> 2 -> 3 -> 4 -> 5 -> null",
        "Equal values": "[7, 7, 7, 7], pos = -1",
        "Self loop": "[1, 2, 3], pos = 2",
        Ring: "a -> b -> c -> d -> e -> f, pos = 0",
        Long: `[${Array.from({ length: 40 }, (_, i) => i + 1).join(",")}], pos = 17`,
      },
    });
  }

  protected explain(): CycleExplanation {
    this.values = readList(this.value).values;
    return explainCycle(this.value);
  }

  protected lastStep({ steps }: CycleExplanation): number {
    return Math.max(0, (steps?.length ?? 0) - 1);
  }

  protected renderAnswer({ hasCycle }: CycleExplanation): string {
    return hasCycle ? "It has a cycle" : "No cycle";
  }

  protected renderCaption({ steps }: CycleExplanation, index: number): string {
    const step = steps?.[index];
    if (!step) return steps ? "There is no node to start from." : "The walk is shown for lists of up to 1,000 nodes.";
    const { phase, slow, fast } = step;
    let news = `tortoise ${nodeName(slow)}, hare ${nodeName(fast)}`;
    if (index === 0) news = "both start at the head; the hare takes two hops to the tortoise's one";
    else if (fast < 0) news = "the hare runs off the end, so there is no cycle";
    else if (slow === fast)
      news =
        phase === "meet"
          ? `they meet ${nodeName(slow)}, so there is a cycle`
          : `they meet ${nodeName(slow)}, the entry of the loop`;
    else if (phase !== steps[index - 1].phase) news = "the tortoise goes back to the head; now both take one hop";
    return `Step ${index} of ${steps.length - 1}: ${news}.`;
  }

  private link(pos: number): void {
    if (!this.readonly) this.edit(`[${this.values.join(", ")}], pos = ${pos}`);
  }

  private drawSpot({ first, last, x, y, outward }: Spot, entry: number): TemplateResult {
    const place = `translate(${x} ${y})`;
    if (first < last) {
      const hidden = last - first + 1;
      return svg`<g class="gap" transform=${place} role="img" aria-label="${grouped(hidden)} more nodes"><circle r=${RADIUS} />
        <text class="small">+${hidden.toLocaleString("en-US", { notation: "compact" })}</text></g>`;
    }
    const value = this.values[first].replace(/^(["'`])(.*)\1$/, "$2");
    // Choosing the entry again unlinks the tail.
    const choose = (): void => this.link(first === entry ? -1 : first);
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose();
    };
    const away = first === entry ? Math.PI * 0.62 : outward + Math.PI;
    return svg`<g class="node" transform=${place} role="button" tabindex="0" aria-pressed=${first === entry} aria-disabled=${this.readonly}
        aria-label="Link the last node to node ${first + 1}, value ${shortened(value, 5)}" @click=${choose} @keydown=${onKey}>
      <circle r=${RADIUS} /><text class=${value.length > 3 ? "long" : ""}>${shortened(value, 5)}</text></g>
      <text class="small" aria-hidden="true" x=${x + 30 * Math.cos(away)} y=${y + 30 * Math.sin(away)}>${first < 999 ? first + 1 : ""}</text>`;
  }

  protected renderPicture(e: CycleExplanation | undefined): TemplateResult {
    if (!e) return html`<div class="list"></div>`;
    const { width, height, spots, links, end } = layOut(e.length, e.entry, this.presence.width);
    const step = e.steps?.[this.player.step];
    const drawRunner = (name: keyof typeof RUNNERS, index: number, side: number): TemplateResult => {
      const { x, y, outward } = spots.find(({ first, last }) => first <= index && index <= last) ?? (end as Spot);
      const [cos, sin] = [Math.cos(outward), Math.sin(outward)];
      const aside = step?.slow === step?.fast ? side * 15 : 0;
      return svg`<path class="runner ${name}" d=${RUNNERS[name]}
        .style=${`translate:${x + 38 * cos - aside * sin}px ${y + 37 * sin + aside * cos}px`} />`;
    };
    const key = (name: keyof typeof RUNNERS): TemplateResult =>
      html`<svg viewBox="-16 -16 32 28"><path class=${name} d=${RUNNERS[name]} /></svg>${name}`;
    return html`<svg class="list" viewBox="0 0 ${width} ${height}" role="group" aria-label=${e.message}>
        <marker id="head" markerUnits="userSpaceOnUse" markerWidth="9" markerHeight="9" refX="6" refY="4.5" orient="auto">
          <path d="M0 0l9 4.5L0 9z" />
        </marker>
        ${links.map((path, i) => svg`<path class="link ${e.hasCycle && i === links.length - 1 ? "back" : ""}" d=${path} />`)}
        ${spots.map((spot) => this.drawSpot(spot, e.entry))}
        ${end ? svg`<text x=${end.x + 3} y=${end.y}>null</text>` : nothing}
        ${step ? [drawRunner("tortoise", step.slow, -1), drawRunner("hare", step.fast, 1)] : nothing}
      </svg>
      ${step ? html`<p class="legend label" aria-hidden="true">${key("tortoise")} ${key("hare")}</p>` : nothing}`;
  }
}
