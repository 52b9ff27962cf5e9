import { html, nothing, type TemplateResult } from "lit";
import { type DominoesExplanation, explainDominoes } from "../../../wasm/js/index.js";
import { grouped, reducedMotion, shortened } from "../shared/dom.js";
import { Figure, stylesWith } from "../shared/figure.js";
import { cleared, paletteProbes, readPalette, type Surface } from "./canvas.js";
import { drawDiagram, secondAt } from "./diagram.js";
import styles from "./dominoes.css";
import { Gestures } from "./gestures.js";
import { markAt } from "./pose.js";
import { drawOverview, drawStage, type Scene, tallestSlot } from "./stage.js";
import { renderExports, renderSources } from "./tools.js";
import { Viewport } from "./viewport.js";

const NEXT_MARK: Record<string, string> = { ".": "R", R: "L", L: "." };
const MARK_NAMES: Record<string, string> = { ".": "not pushed", R: "pushed right", L: "pushed left" };
const KEYS = "Arrow keys choose a domino. L, R and full stop set its push. Plus and minus zoom.";
/** The widths, in pixels, of a mark in the caption and of the words before the marks. */
const MARK_WIDTH = 8;
const WORDS_WIDTH = 300;

export class Dominoes extends Figure<DominoesExplanation> {
  static override styles = stylesWith(styles);

  private readonly view = new Viewport();
  private readonly gestures = new Gestures({
    view: this.view,
    editable: () => !this.readonly,
    push: (index, mark) => this.push(index, mark),
    changed: () => this.requestUpdate(),
  });
  private notice = "";
  private drawn: DominoesExplanation | undefined;

  constructor() {
    super({
      name: "Falling dominoes",
      fieldLabel: "Row",
      unit: "Second",
      stepsPerSecond: 3,
      start: -1,
      example: ".L.R.........L",
      presets: {
        "One push": "R.............",
        Standoff: "R.........L",
        "Head on": "R........L",
        Mixed: ".L.R...LR..L..",
        Waves: Array.from({ length: 24 }, (_, i) => `R${".".repeat(3 + ((i * i * 7) % 60))}L.`).join(""),
      },
    });
  }

  protected explain(): DominoesExplanation {
    this.notice = "";
    return explainDominoes(this.value);
  }

  protected lastStep({ seconds }: DominoesExplanation): number {
    return seconds;
  }

  private push(index: number, mark?: string): void {
    const row = this.shown?.start ?? "";
    this.edit(row.slice(0, index) + (mark ?? NEXT_MARK[row[index]]) + row.slice(index + 1), true);
  }

  protected renderAnswer({ result }: DominoesExplanation): TemplateResult {
    return result ? html`<code>${shortened(result, 60)}</code>` : html`An empty row`;
  }

  protected renderCaption(run: DominoesExplanation, second: number): TemplateResult {
    const { width } = this.presence;
    const room = Math.max(24, Math.floor((width - (width < 420 ? 48 : WORDS_WIDTH)) / MARK_WIDTH));
    const whole = run.start.length <= room;
    const from = whole ? 0 : this.view.range()[0];
    const length = Math.min(room, run.start.length - from);
    const row = Array.from({ length }, (_, i) => markAt(run, from + i, second)).join("");
    return html`Second ${grouped(second)} of ${grouped(run.seconds)}${whole ? "" : `, from domino ${grouped(from + 1)}`}:
      <code>${row}${from + length < run.start.length ? "…" : ""}</code>`;
  }

  protected renderPicture(run: DominoesExplanation | undefined): TemplateResult {
    const { gestures, view } = this;
    const row = run?.start ?? "";
    const focus = Math.max(0, Math.min(gestures.focus, row.length - 1));
    const ending =
      run && run.fallsAt[focus] >= 0
        ? `falls ${run.result[focus] === "R" ? "right" : "left"} at second ${run.fallsAt[focus]}`
        : "stays up";
    const zoomButton = (label: string, text: string, factor: number, disabled: boolean): TemplateResult =>
      html`<button aria-label=${label} title=${label} ?disabled=${disabled} @click=${() => gestures.zoom(factor)}>${text}</button>`;
    const zoomable = row.length > 24 || !view.showsAll;
    return html`<canvas class="stage" tabindex="0" role="slider" aria-label="Dominoes" aria-describedby="keys"
        aria-valuemin="1" aria-valuemax=${row.length} aria-valuenow=${focus + 1}
        aria-valuetext=${row ? `Domino ${focus + 1} of ${row.length}: ${MARK_NAMES[row[focus]]}, ${ending}` : "No dominoes"}
        @pointerdown=${gestures.down} @pointermove=${gestures.move} @pointerup=${gestures.up} @pointerleave=${gestures.leave}
        @pointercancel=${gestures.leave} @wheel=${gestures.wheel} @keydown=${gestures.key} @focus=${gestures.focused}
        @blur=${gestures.leave}></canvas>
      <div class="navigator">
        <canvas class="overview" ?hidden=${view.showsAll} role="img" aria-label="Overview of the whole row"
          @pointerdown=${this.panTo} @pointermove=${this.panTo}></canvas>
        ${
          zoomable && !this.bare
            ? [
                zoomButton("Zoom out", "−", 0.25, view.showsAll),
                zoomButton("Zoom in", "+", 4, !view.canZoomIn),
                zoomButton("Show all", "All", 0, view.showsAll),
              ]
            : nothing
        }
      </div>
      <canvas class="diagram" role="img" aria-label="Space-time diagram, with position across and seconds down. ${run?.message}"
        @pointerdown=${this.seekTo} @pointermove=${this.seekTo} @click=${this.seekTo}></canvas>
      <span id="keys" hidden>${KEYS}</span>${paletteProbes(() => this.draw())}`;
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
    this.unpin();
    this.player.seek(secondAt(event.offsetY, (event.target as Element).clientHeight, this.player.last));
  }

  private readonly say = (notice: string): void => {
    this.notice = notice;
    this.requestUpdate();
  };

  protected override renderTools(): unknown {
    return [super.renderTools(), renderSources((text) => this.edit(text, true), this.say)];
  }

  protected override renderActions(): unknown {
    const canvases = (): HTMLCanvasElement[] => [this.canvas("stage"), this.canvas("diagram")];
    return html`${renderExports(this.fault ? undefined : this.shown?.result, canvases, this.say)}
      <span class="label" role="status">${this.notice}</span>`;
  }

  private canvas(name: string): HTMLCanvasElement {
    return this.renderRoot.querySelector(`.${name}`) as HTMLCanvasElement;
  }

  protected override updated(): void {
    // Off screen, each run is drawn once, so that it is there to be printed.
    if (this.presence.onScreen || this.presence.printing || this.shown !== this.drawn) this.draw();
    super.updated();
  }

  private draw(): void {
    const { shown: run, view, player } = this;
    const { clientWidth, clientHeight } = this.canvas("stage");
    if (!run || !clientWidth) return;
    this.drawn = run;
    const showedAll = view.showsAll;
    view.resize(clientWidth, tallestSlot(clientHeight), run.start.length);
    if (view.showsAll !== showedAll) this.requestUpdate();

    const { step } = player;
    const palette = readPalette(this.renderRoot);
    const scene: Scene = {
      run,
      view,
      palette,
      step,
      time: reducedMotion() ? step : player.time,
      cursor: this.gestures.cursor,
    };
    const surface = (name: string, colour: string): Surface => {
      const canvas = this.canvas(name);
      return cleared(canvas, canvas.clientWidth, canvas.clientHeight, colour);
    };
    drawStage(surface("stage", palette.stage), scene);
    drawDiagram(surface("diagram", palette.paper), scene);
    if (!view.showsAll) drawOverview(surface("overview", palette.paper), scene);
  }
}
