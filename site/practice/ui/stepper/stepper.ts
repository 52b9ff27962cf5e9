// <topple-stepper> moves through a trace, around the editor that is its child. With no trace it shows only that.
import type { EditorView } from "@codemirror/view";
import { html, LitElement, nothing, type PropertyDeclarations, type TemplateResult, unsafeCSS } from "lit";
import { guard } from "lit/directives/guard.js";
import { button } from "../../../elements/shared/controls.js";
import { grouped, shortened } from "../../../elements/shared/format.js";
import playerStyles from "../../../elements/shared/player.css";
import { Player } from "../../../elements/shared/player.js";
import { Presence } from "../../../elements/shared/presence.js";
import theme from "../../../elements/shared/theme.css";
import type { Trace } from "../../trace/trace.js";
import { markStep } from "../editor.js";
import { renderEnding } from "./ending.js";
import { GrowOnly } from "./grow-only.js";
import { renderCalls, renderCaption, renderOutput, renderPictures, renderVariables } from "./panels.js";
import pictureStyles from "./pictures/pictures.css";
import styles from "./stepper.css";

/** From this width the pictures stand beside the code, as stepper.css has it. */
const SIDE_BY_SIDE = 800;
const PADDING = 24;
/** In milliseconds. */
const [FRAME, MARK_PAUSE] = [17, 30];

export const STEPPER_PARTS = "picture,variables,ending,player,caption";

export class Stepper extends LitElement {
  static override styles = [theme, playerStyles, pictureStyles, styles].map(unsafeCSS);
  static override properties: PropertyDeclarations = {
    trace: { attribute: false },
    editor: { attribute: false },
    stale: { type: Boolean },
  };

  trace: Trace | undefined;
  editor: EditorView | undefined;
  /** The editor's text is no longer what was traced. */
  stale = false;
  /** Told when the step on show changes. */
  onStep: (step: number) => void = () => {};
  readonly player = new Player(this, { unit: "Step", stepsPerSecond: 2, start: 0, longestRun: Infinity });
  private readonly presence: Presence = new Presence(
    this,
    () => {},
    () => this.player.setAwake(this.presence.onScreen),
  );
  private readonly growOnly = new GrowOnly();
  private markedAt = 0;
  private marking: ReturnType<typeof setTimeout> | undefined;
  private followed = "";
  private shown: { trace?: Trace | undefined; step?: number; width?: number } = {};

  /** Brings the player into sight, and gives it the keys. */
  async takeFocus(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>("[type=range]")?.focus({ preventScroll: true });
    this.scrollIntoView({ block: this.offsetHeight > innerHeight ? "start" : "nearest" });
  }

  protected override willUpdate(): void {
    if (this.trace) this.player.load(this.trace, "first");
    else if (this.player.playing) this.player.seek(0);
  }

  protected override updated(): void {
    const { trace, shown } = this;
    const [{ step }, { width }] = [this.player, this.presence];
    this.shown = { trace, step, width };
    // The editor is the dearest part of a step to draw, so in a fast scrub it follows a few frames apart.
    clearTimeout(this.marking);
    const wait = trace === shown.trace && step !== shown.step ? this.markedAt + MARK_PAUSE - performance.now() : 0;
    if (wait > 0) this.marking = setTimeout(() => this.markLine(), wait + FRAME);
    else this.markLine();
    if (trace && shown.trace && step !== shown.step) this.onStep(step);
    if (trace !== shown.trace || width !== shown.width)
      this.growOnly.reset(this.renderRoot.querySelectorAll<HTMLElement>(".pictures, .state"));
  }

  private markLine(): void {
    const { trace, editor, stale } = this;
    const moment = stale ? undefined : trace?.moments[this.player.step];
    const threw = moment === trace?.recording.end && trace?.recording.outcome?.thrown !== undefined;
    if (editor) markStep(editor, moment && { line: moment.line, threw });
    this.markedAt = performance.now();
  }

  private renderFollower(trace: Trace): TemplateResult {
    const { player } = this;
    const followed = trace.names.includes(this.followed)
      ? this.followed
      : (trace.names.find((name) => trace.changeOf(name, 0, 1)) ?? "");
    const choose = ({ target }: Event): void => {
      this.followed = (target as HTMLSelectElement).value;
      this.requestUpdate();
    };
    const jump = (label: string, icon: "back" | "forward", direction: number): TemplateResult => {
      const step = trace.changeOf(followed, player.step, direction);
      return button({ label, icon, disabled: step === undefined, act: () => player.moveTo(step as number) });
    };
    const option = (name: string): TemplateResult => html`<option .selected=${name === followed}>${name}</option>`;
    return html`<div class="follower row">
      <label class="label row">Changes of <select aria-label="Variable to follow" @change=${choose}>
        ${guard([trace, followed], () => trace.names.map(option))}
      </select></label>
      ${jump("Previous change", "back", -1)}${jump("Next change", "forward", 1)}
    </div>`;
  }

  private renderMoment(trace: Trace): TemplateResult {
    const { step } = this.player;
    const moment = trace.moments[step];
    const whole = this.presence.width || this.clientWidth;
    const width = Math.max(240, Math.floor(whole < SIDE_BY_SIDE ? whole : whole / 2) - PADDING);
    const { truncated, steps } = trace.recording;
    const cut = truncated
      ? html`<p class="cut label">The run is longer: only its first ${grouped(steps.length)} steps are kept.</p>`
      : nothing;
    const pictures = (): TemplateResult =>
      html`<div class="pictures" part="picture">${renderPictures(trace, moment, width)}</div>
        ${step === trace.last ? renderEnding(trace) : cut}`;
    const state = (): TemplateResult =>
      html`${renderVariables(trace, moment)}${renderCalls(moment)}${renderOutput(trace, moment)}`;
    return html`<div class="controls">${this.player.render(renderCaption(trace, step, this.stale), false, false)}</div>
      <div class="view ${this.stale ? "stale" : ""}">
        ${guard([trace, step, width], pictures)}
        <div class="state">${this.renderFollower(trace)}${guard([trace, step], state)}</div>
      </div>`;
  }

  protected override render(): TemplateResult {
    const { trace } = this;
    const subject = trace && `Stepping through ${shortened(trace.case.text, 60)}`;
    return html`<div class=${trace?.moments.length ? "stepping" : ""}
      role=${trace ? "group" : nothing} aria-label=${subject ?? nothing}>
      <slot></slot>${trace && (trace.moments.length ? this.renderMoment(trace) : renderEnding(trace))}
    </div>`;
  }
}

if (!customElements.get("topple-stepper")) customElements.define("topple-stepper", Stepper);
