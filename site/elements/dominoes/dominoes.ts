import { html, nothing, type TemplateResult } from "lit";
import type { DominoesExplanation } from "../../../wasm/js/index.js";
import { button, goToForm } from "../shared/controls.js";
import { copyText, reducedMotion } from "../shared/dom.js";
import { Figure, stylesWith } from "../shared/figure.js";
import { grouped } from "../shared/format.js";
import { readPalette } from "../shared/probes.js";
import type { Moment } from "../shared/run.js";
import { drawOverview } from "./band.js";
import { penFor } from "./canvas.js";
import { captionParts, dominoes } from "./depiction.js";
import { drawDiagram, secondAt } from "./diagram.js";
import styles from "./dominoes.css";
import { type Fall, pushBeside, storyOf } from "./fall.js";
import { Gestures, type Stage } from "./gestures.js";
import type { Scene } from "./scene.js";
import { drawStage, tallestSlot, tilesOf } from "./stage.js";
import { tileAt } from "./tiles.js";
import { renderSources } from "./tools.js";
import { Viewport } from "./viewport.js";

const NEXT_MARK: Record<string, string> = { ".": "R", R: "L", L: "." };
const KEYS =
  "Arrow keys choose a domino. L, R and full stop set its push. A adds one and Delete removes it. N and P go to the next and previous push. Plus and minus zoom.";
const LEGEND = { warm: "falls right", cool: "falls left", gold: "held from both sides" };
/** The widths, in pixels, of a mark in the caption and of the words before the marks. */
const MARK_WIDTH = 8;
const WORDS_WIDTH = 400;
/** The pixels to a slot at which a tile that was looked for is shown. */
const FOUND_SCALE = 24;

/**
 * A row of falling dominoes.
 *
 * @tag topple-dominoes
 * @csspart diagram - The space-time diagram.
 * @cssprop --topple-tile - A standing domino.
 */
export class ToppleDominoes extends Figure<DominoesExplanation, Fall> {
  static override styles = stylesWith(styles);

  private readonly view = new Viewport();
  private readonly stage: Stage = {
    view: this.view,
    tileAt: (point) =>
      this.drawn && tileAt(tilesOf(this.drawn, this.canvas("stage").clientHeight), this.view.scale, point),
    push: (index, mark) => this.splice(index, 1, mark ?? NEXT_MARK[this.result?.start[index] ?? "."]),
    add: () => this.addTile(),
    remove: () => this.splice(this.gestures.engaged ? this.gestures.focus : this.view.range()[1] - 1, 1, ""),
    nextPush: (direction) => this.nextPush(direction),
    changed: () => this.requestUpdate(),
  };
  private readonly gestures: Gestures = new Gestures(this.stage);
  private drawn: Scene | undefined;

  constructor() {
    super({
      depiction: dominoes,
      fieldLabel: "Row",
      fieldRows: 2,
      unit: "Second",
      stepsPerSecond: 3,
      start: -1,
      presets: {
        "One push": "R.............",
        Standoff: "R.........L",
        "Head on": "R........L",
        Mixed: ".L.R...LR..L..",
        Waves: Array.from({ length: 24 }, (_, i) => `R${".".repeat(3 + ((i * i * 7) % 60))}L.`).join(""),
      },
    });
  }

  private splice(index: number, count: number, marks: string): void {
    const row = this.result?.start ?? "";
    if (this.editable) this.edit(row.slice(0, index) + marks + row.slice(index + count), true);
  }

  /** Adds a standing tile after the chosen one, or with none chosen, after the last in sight. */
  private addTile(): void {
    const { gestures, view } = this;
    const index = gestures.engaged ? Math.min(gestures.focus + 1, view.length) : view.range()[1];
    this.splice(index, 0, ".");
    if (this.editable) gestures.moveTo(index);
  }

  private goTo(index: number | undefined): void {
    if (index === undefined) return;
    const { view } = this;
    if (view.scale < FOUND_SCALE / 2) view.zoom(FOUND_SCALE / view.scale, 0);
    view.put(index + 0.5, view.width / 2);
    this.gestures.moveTo(index);
    this.say(
      `Domino ${grouped(index)}: ${this.shown && storyOf(this.shown.explanation, index, this.moment?.concealed)}.`,
    );
  }

  private nextPush(direction: 1 | -1): void {
    const { gestures, view, shown } = this;
    const [from, to] = view.range();
    if (shown)
      this.goTo(pushBeside(shown, gestures.engaged ? gestures.focus : direction > 0 ? from - 1 : to, direction));
  }

  protected override renderAnswer(fall: Fall): unknown {
    const text = dominoes.answer(fall);
    return fall.explanation.result ? html`<code .style=${`--length:${text.length}`}>${text}</code>` : text;
  }

  protected override renderCaption(moment: Moment<Fall>): TemplateResult {
    const { width } = this.presence;
    const room = Math.max(24, ((width - (width < 800 ? 48 : WORDS_WIDTH)) / MARK_WIDTH) * (width < 420 ? 1.5 : 1));
    const [words, marks] = captionParts(moment, room, this.view.range()[0]);
    return html`${words}<code>${marks}</code>`;
  }

  protected renderPicture(moment: Moment<Fall> | undefined): TemplateResult {
    const { run: fall, concealed } = moment ?? {};
    const { gestures, view } = this;
    const run = fall?.explanation;
    const length = run?.start.length ?? 0;
    const focus = Math.max(0, Math.min(gestures.focus, length - 1));
    return html`<canvas class="stage" tabindex="0" role="slider" aria-label="Dominoes" aria-describedby="keys"
        aria-valuemin="0" aria-valuemax=${Math.max(0, length - 1)} aria-valuenow=${focus}
        aria-valuetext=${run && length ? `Domino ${grouped(focus)}: ${storyOf(run, focus, concealed)}` : "No dominoes"}
        @pointerdown=${gestures.down} @pointermove=${gestures.move} @pointerup=${gestures.up} @pointerleave=${gestures.leave}
        @pointercancel=${gestures.leave} @wheel=${gestures.wheel} @keydown=${gestures.key} @focus=${gestures.focused}></canvas>
      <p class="legend label">
        ${Object.entries(LEGEND).map(([colour, meaning]) => html`<span><i .style=${`background:var(--${colour})`}></i>${meaning}</span>`)}
      </p>
      <div class="below">
        <canvas class="diagram" part="diagram" role="img" aria-label="Space-time diagram, with position across and seconds down. ${concealed ? "" : run?.message}"
          @pointerdown=${this.seekTo} @pointermove=${this.seekTo} @click=${this.seekTo}></canvas>
        <canvas class="overview" ?hidden=${view.showsAll} role="img" aria-label="Overview of the whole row"
          @pointerdown=${this.panTo} @pointermove=${this.panTo}></canvas>
      </div>
      ${this.bare ? nothing : this.renderToolbar(fall)}
      <span id="keys" hidden>${KEYS}</span>`;
  }

  private renderToolbar(fall: Fall | undefined): TemplateResult {
    const { gestures, view, stage, editable } = this;
    const length = fall?.explanation.start.length ?? 0;
    const noPush = !fall?.pushes.L.length && !fall?.pushes.R.length;
    const edits = [
      button({ label: "Add a domino", text: "Add", disabled: !editable, act: stage.add }),
      button({ label: "Remove a domino", text: "Remove", disabled: !editable || !length, act: stage.remove }),
    ];
    return html`<div class="toolbar row">
      <div class="row">
        ${this.readonly ? nothing : edits}
        ${button({ label: "Zoom out", icon: "minus", disabled: view.showsAll, act: () => gestures.zoom(0.25) })}
        ${button({ label: "Zoom in", icon: "plus", disabled: !view.canZoomIn, act: () => gestures.zoom(4) })}
        ${button({ label: "Show all", text: "All", disabled: view.showsAll, act: () => gestures.zoom(0) })}
      </div>
      <div class="row">
        ${button({ label: "Previous push", icon: "back", disabled: noPush, act: () => stage.nextPush(-1) })}
        ${button({ label: "Next push", disabled: noPush, act: () => stage.nextPush(1) })}
        ${goToForm("index", length, (index) => this.goTo(index))}
      </div>
    </div>`;
  }

  /** Follows a press and the drag after it. It returns false for a mere hover. */
  private holds(event: PointerEvent): boolean {
    const canvas = event.target as HTMLElement;
    if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    return canvas.hasPointerCapture(event.pointerId);
  }

  private panTo(event: PointerEvent): void {
    if (!this.holds(event)) return;
    this.view.put((event.offsetX / (event.target as Element).clientWidth) * this.view.length, this.view.width / 2);
    this.requestUpdate();
  }

  private seekTo(event: PointerEvent): void {
    // A finger that lands here may be scrolling the page, so it seeks only by a tap.
    if (event.type !== "click" && (event.pointerType === "touch" || !this.holds(event))) return;
    this.player.moveTo(this.drawn ? secondAt(event.offsetY, (event.target as Element).clientHeight, this.drawn) : 0);
  }

  private readonly say = (notice: string): void => {
    this.notice = notice;
    this.requestUpdate();
  };

  protected override renderTools(): unknown {
    return renderSources((text) => this.edit(text, true), this.say);
  }

  protected override renderActions(): unknown {
    return button({ label: "Copy result", act: async () => this.say(await copyText(this.result?.result ?? "")) });
  }

  private canvas(name: string): HTMLCanvasElement {
    return this.renderRoot.querySelector(`.${name}`) as HTMLCanvasElement;
  }

  protected override updated(): void {
    this.draw();
    super.updated();
  }

  private draw(): void {
    const { shown: fall, view, player } = this;
    const { clientWidth, clientHeight } = this.canvas("stage");
    if (!fall || !clientWidth) return;
    const stateOf = (): string => `${view.showsAll} ${view.canZoomIn} ${view.length}`;
    const before = stateOf();
    view.resize(clientWidth, tallestSlot(clientHeight), fall.explanation.start.length);
    if (stateOf() !== before) this.requestUpdate();

    const { step } = player;
    const palette = readPalette(this.renderRoot);
    const cursor = this.presence.printing ? undefined : this.gestures.cursor;
    this.drawn = {
      fall,
      view,
      palette,
      step,
      time: reducedMotion() ? step : player.time,
      cursor,
      concealed: Boolean(this.moment?.concealed),
    };
    drawStage(penFor(this.canvas("stage"), palette.font), this.drawn);
    drawDiagram(penFor(this.canvas("diagram"), palette.font), this.drawn);
    if (!view.showsAll) drawOverview(penFor(this.canvas("overview"), palette.font), this.drawn);
  }
}
