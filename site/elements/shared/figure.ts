// What the four figures have in common: loading, solving, the player, the field and the verdict.
import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import { init, ToppleError } from "../../../wasm/js/index.js";
import type { Explanation, ToppleFigureElement } from "../types.js";
import { keepKeys, reducedMotion } from "./dom.js";
import fieldStyles from "./field.css";
import { Field } from "./field.js";
import figureStyles from "./figure.css";
import { Player } from "./player.js";
import { Presence } from "./presence.js";
import theme from "./theme.css";

/** The facts that tell one figure from another. */
export interface FigureKind {
  name: string;
  fieldLabel: string;
  /** What a step is called. */
  unit: string;
  stepsPerSecond: number;
  /** The moment at which playing begins. */
  start: number;
  example: string;
  presets: Record<string, string>;
}

/** Connected figures that have no answer yet. One load serves them all, so that they also print. */
const waiting = new Set<LitElement>();

export const stylesWith = (own: string): CSSResultGroup => [theme, fieldStyles, figureStyles, own].map(unsafeCSS);

export abstract class Figure<E extends Explanation> extends LitElement implements ToppleFigureElement<E> {
  static override properties: PropertyDeclarations = {
    value: {},
    step: { type: Number },
    autoplay: { type: Boolean, reflect: true },
    readonly: { type: Boolean, reflect: true },
    bare: { type: Boolean, reflect: true },
    theme: { reflect: true },
  };

  autoplay = false;
  readonly = false;
  bare = false;
  theme: string | null = null;

  /** The last good explanation, which stays in the picture while the input is bad. */
  protected shown: E | undefined;
  protected readonly player = new Player(this, () => this.kind.stepsPerSecond);
  protected readonly presence = new Presence(
    this,
    () => this.fault?.code !== "load_failed" && this.load(),
    () => this.player.setAwake(this.presence.onScreen),
  );
  protected readonly field: Field;
  protected fault: ToppleError | null = null;
  private text: string | undefined;
  /** The step that the author asked for, until the reader moves on. */
  private pinnedStep: number | undefined;
  private solved: string[] | undefined;
  private announced: unknown;

  constructor(protected readonly kind: FigureKind) {
    super();
    this.field = new Field(this, kind.fieldLabel, (value) => this.edit(value));
  }

  protected abstract explain(): E;
  protected abstract lastStep(explanation: E): number;
  protected abstract renderPicture(explanation: E | undefined): unknown;
  protected abstract renderAnswer(explanation: E): unknown;
  protected abstract renderCaption(explanation: E, step: number): unknown;

  get value(): string {
    return this.text ?? this.kind.example;
  }

  set value(text: string | null | undefined) {
    this.text = text === null || text === undefined ? undefined : String(text);
  }

  get step(): number {
    this.catchUp();
    return this.shown ? this.player.step : (this.pinnedStep ?? 0);
  }

  set step(step: number | null | undefined) {
    this.pinnedStep = step === null || Number.isNaN(Number(step)) ? undefined : Number(step);
    this.player.seek(this.pinnedStep ?? this.player.last);
  }

  get result(): E | null {
    return this.error ? null : (this.shown ?? null);
  }

  get error(): ToppleError | null {
    this.catchUp();
    return this.fault;
  }

  /** The getters call this too, so that a program can set a value and read its answer straight away. */
  private catchUp(): void {
    if (this.isConnected) this.solve();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.solved) waiting.add(this);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    waiting.delete(this);
  }

  private async load(): Promise<void> {
    if (this.solved) return;
    this.fault = null;
    this.requestUpdate();
    try {
      await init();
      for (const figure of waiting) figure.requestUpdate();
    } catch (error) {
      this.fault = error as ToppleError;
      this.requestUpdate();
    }
  }

  /** The inputs that an answer depends on. */
  protected inputs(): string[] {
    return [this.value];
  }

  /** Takes an edit by the reader. `replay` plays the new run from its start. */
  protected edit(value: string, replay = false): void {
    this.value = value;
    this.pinnedStep = undefined;
    this.solve();
    if (this.fault || !this.shown) this.player.seek(this.player.step);
    else if (replay && !reducedMotion()) this.player.play(this.kind.start);
    else this.player.seek(this.player.last);
    this.keepFocus();
    this.fire("topple-input", null);
  }

  /** An edit can remove the button that made it. */
  private async keepFocus(): Promise<void> {
    if (!this.shadowRoot?.activeElement) return;
    await this.updateComplete;
    if (!this.shadowRoot.activeElement)
      this.shadowRoot.querySelector<HTMLElement>(".card")?.focus({ preventScroll: true });
  }

  private solve(): void {
    const inputs = this.inputs();
    if (this.solved?.every((input, i) => input === inputs[i])) return;
    try {
      this.shown = this.explain();
      this.fault = null;
      this.player.last = this.lastStep(this.shown);
      if (this.autoplay && !reducedMotion())
        this.player.play(Math.min(this.pinnedStep ?? this.kind.start, this.player.last));
      else this.player.seek(this.pinnedStep ?? this.player.last);
    } catch (error) {
      if (!(error instanceof ToppleError)) throw error;
      if (error.code === "not_ready") return;
      this.fault = error;
    }
    this.solved = inputs;
    waiting.delete(this);
    this.requestUpdate();
  }

  protected override willUpdate(changed: Map<PropertyKey, unknown>): void {
    this.catchUp();
    if (changed.get("autoplay") === false && this.autoplay && this.shown && !reducedMotion())
      this.player.play(this.kind.start);
  }

  protected override updated(): void {
    const news = this.fault ?? (this.solved && this.shown);
    if (!news || news === this.announced) return;
    this.announced = news;
    this.fire(this.fault ? "topple-error" : "topple-result", news);
  }

  private fire(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  protected readonly unpin = (): void => {
    this.pinnedStep = undefined;
  };

  protected override render(): TemplateResult {
    const { shown, fault, kind, player } = this;
    const loading = !shown && !fault;
    const caption = shown && this.renderCaption(shown, player.step);
    return html`<div class="card" part="card" tabindex="-1" role="group" aria-label=${kind.name} aria-busy=${loading} @keydown=${keepKeys}>
      <div class="picture ${fault ? "stale" : ""}" part="picture" ?inert=${!shown}>
        ${this.renderPicture(shown)} ${loading ? html`<p class="loading">Loading…</p>` : nothing}
      </div>
      ${
        this.bare
          ? html`<div class=${fault ? "alone" : "unseen"}>${this.renderVerdict()}</div>`
          : html`${player.render(kind.unit, caption, kind.start, this.unpin)}
            <div class="body">
              ${this.renderVerdict()}
              <div class="inputs"><div class="fields">${this.renderFields()}</div>${this.readonly ? nothing : this.renderTools()}</div>
            </div>
            <slot name="tools"></slot>`
      }
    </div>`;
  }

  private renderVerdict(): TemplateResult {
    const { shown, fault } = this;
    let content = shown ? html`<strong part="answer">${this.renderAnswer(shown)}</strong>${shown.message}` : html``;
    if (fault) content = html`<p class="bad" part="error" role="alert">⚠ ${fault.message}</p>`;
    return html`<div class="verdict" part="verdict">
      <div id="message" aria-live="polite">${content}</div>
      <div class="actions row">
        ${fault?.code === "load_failed" ? html`<button @click=${this.load}>Try again</button>` : this.bare ? nothing : this.renderActions()}
      </div>
    </div>`;
  }

  /** The error, if it is about what a field holds. */
  protected get inputFault(): ToppleError | null {
    return this.fault?.argument ? this.fault : null;
  }

  protected renderFields(): unknown {
    return this.field.render({ value: this.value, error: this.inputFault, readonly: this.readonly });
  }

  protected usePreset(value: string): void {
    this.edit(value, true);
  }

  /** Buttons that act on the answer. */
  protected renderActions(): unknown {
    return nothing;
  }

  /** Other ways to fill the field. */
  protected renderTools(): unknown {
    return html`<div class="row" part="presets" role="group" aria-label="Examples">
      ${Object.entries(this.kind.presets).map(([name, value]) => html`<button @click=${() => this.usePreset(value)}>${name}</button>`)}
    </div>`;
  }
}
