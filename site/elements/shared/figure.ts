// What a reader sees of any figure and can do to it: the card, with its picture, field, menus and verdict.
import { type CSSResultGroup, html, nothing, type TemplateResult, unsafeCSS } from "lit";
import type { ToppleError } from "../../../wasm/js/index.js";
import type { Explanation } from "../types.js";
import { button } from "./controls.js";
import { doubleClickGuard, reducedMotion, saveSvg, tell } from "./dom.js";
import fieldStyles from "./field.css";
import { Field } from "./field.js";
import figureStyles from "./figure.css";
import { type Changes, type Direction, undoListener } from "./input.js";
import { Menus } from "./menus.js";
import { Playable } from "./playable.js";
import playerStyles from "./player.css";
import type { Pace } from "./player.js";
import { paletteProbes } from "./probes.js";
import { renderResource } from "./resource.js";
import type { Depiction, Moment, Run, Texts } from "./run.js";
import theme from "./theme.css";
import { type Asking, type Marking, renderVerdict, type Verdict } from "./verdict.js";

/** The facts that tell one figure from another. */
export interface FigureKind<R> extends Pace {
  depiction: Depiction<R>;
  fieldLabel: string;
  fieldRows: number;
  /** What the keys do in the picture: always, and while it can be edited. */
  keys: [moving: string, editing: string];
  /** A step can be typed in a run whose last is at least this. */
  typedFrom?: number;
  presets: Record<string, string | Texts>;
}

export const stylesWith = (own: string): CSSResultGroup =>
  [theme, fieldStyles, playerStyles, figureStyles, own].map(unsafeCSS);

/**
 * @slot poster - Stands in for the picture until the figure has its answer, and without JavaScript.
 * @slot menu - Goes in the More menu.
 * @slot tools - Goes at the foot of the card.
 * @event {CustomEvent<null>} topple-input - The reader changed the input, by typing or in the picture.
 * @event {CustomEvent<{ right: boolean }>} topple-guess - The reader answered the question that `predict` asks.
 * @csspart card - The whole figure.
 * @csspart picture - The drawing.
 * @csspart player - The buttons and the slider.
 * @csspart caption - The words for the step on show.
 * @csspart verdict - The answer or the error, with its sentence.
 * @csspart answer - The answer alone.
 * @csspart error - The message for a refused input.
 * @csspart field - A text field with its label.
 * @csspart input - A text field.
 * @csspart history - The Undo and Redo buttons.
 * @csspart presets - The buttons that load examples.
 * @csspart menu - What the More button opens.
 */
export abstract class Figure<E extends Explanation, R extends Run<E> = Run<E>> extends Playable<E, R> {
  protected readonly field: Field;
  protected readonly menus = new Menus(this);
  private marked: (Marking & { run: R | undefined }) | undefined;
  private readonly clickGuard = doubleClickGuard();

  constructor(protected readonly kind: FigureKind<R>) {
    super(kind.depiction, kind);
    this.field = this.fieldFor("value", kind.fieldLabel, kind.fieldRows);
  }

  protected abstract renderPicture(moment: Moment<R> | undefined): unknown;

  protected abstract ask(run: R): Asking;

  protected renderAnswer(run: R): unknown {
    return this.kind.depiction.answer(run);
  }

  /** The step that answers a question, and the sentence that does. */
  protected answerTo(run: R): { step: number; sentence: string } {
    return { step: Infinity, sentence: run.explanation.message };
  }

  protected renderCaption(moment: Moment<R>): unknown {
    return this.kind.depiction.caption(moment);
  }

  /** The picture takes a guess, and no edit. */
  protected get isAsking(): boolean {
    return Boolean(this.result && this.moment?.concealed);
  }

  /** Takes the reader's guess, and shows the answer. */
  protected guess(marking: Marking): void {
    this.reveal();
    this.marked = { ...marking, run: this.shown };
    tell(this, "topple-guess", { right: marking.right });
  }

  private reveal(): void {
    this.marked = undefined;
    this.player.moveTo(Infinity);
    this.player.moveTo(this.answerTo(this.shown as R).step);
    this.keepFocus();
  }

  /** Asks the same question afresh. */
  protected tryAgain(): void {
    this.marked = undefined;
    this.player.moveTo(0);
    this.player.reachedEnd = false;
    this.keepFocus();
  }

  /**
   * The picture edits the input only while it shows that input, so that a slip cannot replace refused text. A question's
   * picture only takes guesses.
   */
  protected get editable(): boolean {
    return !this.isFixed && this.result !== null;
  }

  /** The picture has no controls that edit. */
  protected get isFixed(): boolean {
    return this.readonly || this.predict;
  }

  protected fieldFor(name: string, label: string, rows: number): Field {
    return new Field(this, { label, rows, onEdit: (text, gesture) => this.type({ [name]: text }, gesture) });
  }

  /** Takes what the reader typed into a field, or with no gesture, pasted. */
  protected type(changes: Changes, gesture: string | undefined): void {
    this.input.edit(changes, gesture);
    this.edited(false);
  }

  /** Takes an edit by a button or the picture. `replay` plays the new run from its start. */
  protected edit(changes: string | Changes, replay = false): void {
    this.input.edit(typeof changes === "string" ? { value: changes } : changes);
    this.edited(replay);
  }

  protected travel(direction: Direction): void {
    if (!this.readonly && this.input.travel(direction)) this.edited(false);
  }

  private edited(replay: boolean): void {
    const { player } = this;
    const { run, error } = this.solver.reading;
    player.pinned = undefined;
    this.menus.notice = "";
    if (run) player.load(run, this.predict ? "first" : "last");
    player.moveTo(error || this.predict ? player.step : player.last);
    if (replay && this.result && !this.predict && !reducedMotion()) player.play();
    this.keepFocus();
    tell(this, "topple-input", null);
  }

  /** Other fields, and the author's own children, keep the browser's history. */
  private readonly onUndo = undoListener(
    (direction) => this.travel(direction),
    (target) => target.matches("[type=number]") || this.contains(target),
  );

  /** An edit can remove the button that made it. */
  private async keepFocus(): Promise<void> {
    if (!this.shadowRoot?.activeElement) return;
    await this.updateComplete;
    if (!this.shadowRoot.activeElement)
      this.shadowRoot.querySelector<HTMLElement>(".card")?.focus({ preventScroll: true });
  }

  protected override willUpdate(changed: Map<PropertyKey, unknown>): void {
    super.willUpdate(changed);
    if (changed.get("predict") === false) this.marked = undefined;
  }

  protected override render(): TemplateResult {
    const { moment, error: fault, kind } = this;
    const loading = !this.result && !fault;
    const { verdict } = this;
    const [moving, editing] = kind.keys;
    const keys = `${moving} ${this.editable ? editing : ("keys" in verdict && verdict.keys) || ""}`;
    return html`<div class="card" part="card" lang="en" tabindex="-1" role="group" aria-label=${kind.depiction.name}
      aria-busy=${loading} @keydown=${this.onUndo} @beforeinput=${this.onUndo} @click=${this.clickGuard}>
      <div class="picture ${moment && !this.result ? "stale" : ""}" part="picture">
        <div class="scene" ?inert=${!moment || loading}>${this.renderPicture(moment)}</div>
        <p id="keys" class="label">${keys.trim()}</p>
        ${moment ? nothing : html`<slot name="poster"></slot>`}
        ${loading ? html`<div class="loading">${renderResource(this.solver.wasm, "Loading…")}</div>` : nothing}
      </div>
      ${
        this.bare
          ? html`<div class=${this.predict ? "body" : fault ? "alone" : "unseen"}>${renderVerdict(verdict, this.predict)}</div>`
          : this.renderControls(moment, verdict)
      }
      ${paletteProbes(() => this.requestUpdate())}
    </div>`;
  }

  private renderControls(moment: Moment<R> | undefined, verdict: Verdict): TemplateResult {
    const { result, input, kind, readonly } = this;
    const advice = this.inputFault ? ` Mend the text${input.canUndo ? ", or undo" : ""}.` : "";
    const stale = `The picture is of an earlier input.${advice}`;
    const caption = !moment ? "" : this.error ? stale : result ? this.renderCaption(moment) : "";
    const isTyped = (moment?.concealed ? 0 : this.lastStep) >= (kind.typedFrom ?? Infinity);
    const save = (): void => saveSvg(this.toSvg() ?? "", this.localName);
    const preset = ([name, value]: [string, string | Texts]): TemplateResult =>
      html`<button @click=${() => this.edit(value, true)}>${name}</button>`;
    const menus = this.menus.render({
      presets: readonly ? undefined : Object.entries(kind.presets).map(preset),
      more: [this.renderTools(), button({ label: "Save picture", disabled: !result, act: save })],
      input,
      travel: (direction) => this.travel(direction),
    });
    return html`${this.player.render(caption, { idle: !result, concealed: moment?.concealed, isTyped })}
      <div class="body wide">
        ${renderVerdict(verdict, true)}
        <div class="inputs"><div class="fields">${this.renderFields()}</div>${menus}</div>
      </div>
      <slot name="tools"></slot>`;
  }

  private get verdict(): Verdict {
    const { moment, result, error, bare, marked } = this;
    const showFault = bare ? undefined : () => this.faultyField.showFault(true);
    if (error) return { state: "refused", error, retry: () => this.solver.wasm.start(), showFault };
    if (!moment || !result) return { state: "loading" };
    const { run, concealed } = moment;
    const { question } = this.kind.depiction;
    if (concealed) return { state: "asking", question, ...this.ask(run), reveal: () => this.reveal() };
    return {
      state: "answered",
      answer: this.renderAnswer(run),
      sentence: this.predict ? this.answerTo(run).sentence : result.message,
      marking: this.predict && marked?.run === run ? marked : undefined,
      actions: this.predict
        ? button({ label: "Try again", act: () => this.tryAgain() })
        : bare
          ? nothing
          : this.renderActions(),
    };
  }

  protected get faultyField(): Field {
    return this.field;
  }

  /** The error, if it is about what a field holds. */
  protected get inputFault(): ToppleError | null {
    return this.error?.argument ? this.error : null;
  }

  protected renderFields(): unknown {
    return this.field.render({
      value: this.value,
      error: this.inputFault,
      readonly: this.readonly,
      note: this.fieldNote(),
    });
  }

  /** How the text was read, where that may not be plain. */
  protected fieldNote(): string {
    return "";
  }

  /** Buttons that act on the answer. */
  protected renderActions(): unknown {
    return nothing;
  }

  /** What the figure adds to its menu. */
  protected renderTools(): unknown {
    return nothing;
  }
}
