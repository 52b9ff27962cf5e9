// The inside of <topple-solution>: a worked solution's idea, its input, and its code in a stepper.
import type { EditorView } from "@codemirror/view";
import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { ToppleError } from "../../../wasm/js/index.js";
import { FUNCTION_OF, isPuzzle } from "../../../wasm/js/puzzles.js";
import { spreadPaste } from "../../elements/change/texts.js";
import { button } from "../../elements/shared/controls.js";
import { keepKeys, listen, tell } from "../../elements/shared/dom.js";
import fieldStyles from "../../elements/shared/field.css";
import { Field } from "../../elements/shared/field.js";
import { type Changes, type Direction, directionOf, Input } from "../../elements/shared/input.js";
import theme from "../../elements/shared/theme.css";
import editorStyles from "../editor.css";
import { createListing } from "../editor.js";
import { LANGUAGES } from "../languages/registry.js";
import { hasRuntime, runtimeChanges } from "../languages/runtime.js";
import { renderPicker, runtimeOf } from "../picker.js";
import { renderError } from "../results.js";
import { Runner } from "../runner.js";
import { STEPPER_PARTS, Stepper } from "../trace/stepper.js";
import type { Trace } from "../trace/trace.js";
import styles from "../workbench.css";
import { type Choice, choiceOf } from "./choice.js";
import { SOLUTIONS } from "./registry.js";
import type { ToppleSolution } from "./solution.js";

/** Typing is traced once it has paused for this many milliseconds. */
const TYPING_PAUSE = 250;

/** All that a run depends on. */
type Question = unknown[];

export class Lesson extends LitElement {
  static override styles = [theme, fieldStyles, editorStyles, styles].map(unsafeCSS);

  /** The element that holds the settings. */
  owner!: ToppleSolution;
  private readonly runner = new Runner(this);
  private readonly input = new Input(this, { value: "", coins: "" });
  private readonly fields = { value: this.fieldFor("value", "Input"), coins: this.fieldFor("coins", "Coins") };
  private listing: { code: string; view: EditorView } | undefined;
  /** The choice on show, and the one that the runner's trace or error is for. */
  private asked: Question | undefined;
  private answered: Question | undefined;
  private underway: Promise<unknown> | undefined;
  private stepper: Stepper | undefined;
  /** The step that the owner and the player last agreed on. */
  private step: number | null = null;
  private delay = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private stopListening: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute("exportparts", `card,field,input,${STEPPER_PARTS}`);
    this.stopListening = listen(runtimeChanges, "change", () => this.requestUpdate());
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    if (this.isWaiting) this.asked = undefined;
    super.disconnectedCallback();
    clearTimeout(this.timer);
    this.stopListening?.();
  }

  private get isWaiting(): boolean {
    return this.asked !== this.answered;
  }

  /** The last run of the code on show. It stays, faded, until a new input has its own. */
  private get trace(): Trace | undefined {
    return this.runner.trace?.code === this.listing?.code ? this.runner.trace : undefined;
  }

  private fieldFor(name: string, label: string): Field {
    return new Field(this, { label, rows: 1, onEdit: (text, gesture) => this.type({ [name]: text }, gesture) });
  }

  private type(changes: Changes, gesture: string | undefined): void {
    this.input.edit(!gesture && this.owner.puzzle === "change" ? spreadPaste(changes) : changes, gesture);
    this.delay = gesture ? TYPING_PAUSE : 0;
    this.choose(this.input.texts);
  }

  private travel(direction: Direction): void {
    if (this.input.travel(direction)) this.choose(this.input.texts);
  }

  /** Takes the reader's change of settings. A step of one run means nothing in another. */
  private choose(settings: Changes): void {
    Object.assign(this.owner, settings, { step: null });
    this.settle();
    tell(this.owner, "topple-input", null);
  }

  private onHistory(event: KeyboardEvent | InputEvent): void {
    const direction = directionOf(event);
    if (!direction) return;
    event.preventDefault();
    this.travel(direction);
  }

  private onKey(event: KeyboardEvent): void {
    keepKeys(event);
    this.onHistory(event);
  }

  /** A run under way is waited for, because stopping it would cost a runtime's slow start. */
  private async record({ puzzle, approach, language, value, coins }: Choice): Promise<void> {
    const { asked } = this;
    await this.underway;
    if (asked !== this.asked) return;
    const task = {
      puzzle,
      language: LANGUAGES[language],
      runtime: runtimeOf(this.owner, language),
      code: approach.code[language],
    };
    this.answered = undefined;
    this.underway = this.runner.record(task, value, coins).catch(() => {}); // the runner keeps it
    await this.underway;
    this.answered = asked;
    this.requestUpdate();
  }

  /** Reading needs no runtime, so one is downloaded only for the reader's request or the author's step. */
  private isWanted({ language }: Choice): boolean {
    const runtime = runtimeOf(this.owner, language);
    return !runtime || hasRuntime(runtime) || this.owner.step !== null;
  }

  private follow(choice: Choice): void {
    const { puzzle, name, approach, language, value, coins } = choice;
    if (language !== this.owner.shown?.language) this.runner.stop();
    this.owner.shown = { approach: name, language, value, coins };
    this.input.set("value", value);
    this.input.set("coins", coins);
    const code = approach.code[language];
    if (code !== this.listing?.code) {
      this.listing?.view.destroy();
      const label = `${approach.title}, in ${LANGUAGES[language].label}`;
      this.listing = { code, view: createListing(this.renderRoot as ShadowRoot, code, LANGUAGES[language], label) };
    }
    const isWanted = this.isConnected && this.isWanted(choice);
    const asked = [puzzle, name, language, value, coins, isWanted];
    if (asked.every((part, i) => part === this.asked?.[i])) return;
    this.asked = asked;
    clearTimeout(this.timer);
    if (isWanted) this.timer = setTimeout(() => this.record(choice), this.delay);
    this.delay = 0;
  }

  protected override willUpdate(): void {
    this.settle();
  }

  private settle(): void {
    const choice = choiceOf(this.owner);
    if (typeof choice !== "string") this.follow(choice);
  }

  protected override updated(): void {
    const stepper = this.renderRoot.querySelector("topple-stepper");
    const { step } = this.owner;
    if (!(stepper instanceof Stepper) || (stepper === this.stepper && Object.is(step, this.step))) return;
    [this.stepper, this.step] = [stepper, step];
    stepper.player.pin(step ?? undefined, "first");
  }

  private readonly onStep = (step: number): void => {
    if (step !== (this.step ?? 0)) this.step = this.owner.step = step;
    tell(this.owner, "topple-step", { step });
  };

  private renderApproaches({ puzzle, name, approach }: Choice): TemplateResult {
    const all = Object.entries(SOLUTIONS[puzzle].approaches);
    if (all.length < 2) return html`<p><b>${approach.title}</b></p>`;
    return html`<div class="approaches row" role="group" aria-label="Approach">
      ${all.map(([each, { title }]) => html`<button aria-pressed=${each === name} @click=${() => this.choose({ approach: each })}>${title}</button>`)}
    </div>`;
  }

  private renderInput(choice: Choice): TemplateResult {
    const { input, fields, isWaiting } = this;
    const error = isWaiting ? undefined : this.runner.error;
    const refusal = error instanceof ToppleError && error.argument ? error : null;
    const isCoins = refusal?.argument === "coins";
    const waits = !this.isWanted(choice) || (error && !refusal);
    return html`<div class="inputs">
      ${fields.value.render({ value: choice.value, error: isCoins ? null : refusal })}
      ${choice.puzzle === "change" ? fields.coins.render({ value: choice.coins, error: isCoins ? refusal : null, placeholder: "25, 10, 5, 1" }) : nothing}
      <div class="row">
        ${button({ label: "Undo", text: "↶", disabled: !input.canUndo, act: () => this.travel("undo") })}
        ${button({ label: "Redo", text: "↷", disabled: !input.canRedo, act: () => this.travel("redo") })}
        ${waits ? button({ label: "Step through", primary: true, act: () => this.record(choice) }) : nothing}
      </div>
    </div>
    <div id="message" role="status">${error ? renderError(error) : isWaiting && !waits && !this.trace ? html`<p class="label">Recording the run…</p>` : nothing}</div>`;
  }

  /** A mistyped link must not leave the reader stuck. */
  private renderFault(message: string): TemplateResult {
    const reset = (): void => this.choose({ approach: "", language: "" });
    return html`<div class="card" part="card"><div class="panel">
      <p class="bad" role="alert">⚠ ${message}</p>
      ${isPuzzle(this.owner.puzzle) ? html`<div class="row">${button({ label: "Show the usual solution", act: reset })}</div>` : nothing}
    </div></div>`;
  }

  protected override render(): TemplateResult {
    const choice = choiceOf(this.owner);
    if (typeof choice === "string") return this.renderFault(choice);
    const { puzzle, approach, language, offered } = choice;
    const { trace, isWaiting } = this;
    const view = this.listing?.view;
    const choose = (chosen: string): void => this.choose({ language: chosen });
    return html`<div class="card lesson" part="card" role="group" aria-label="A worked ${FUNCTION_OF[puzzle]}" @keydown=${this.onKey} @beforeinput=${this.onHistory}>
      <div class="head">${this.renderApproaches(choice)}${renderPicker(this.owner, { offered, chosen: language, choose, downloads: this.isWanted(choice) })}</div>
      <div class="panel">
        <p>${approach.idea}</p>
        <p class="label">${approach.cost}</p>
        ${this.renderInput(choice)}
      </div>
      <topple-stepper exportparts=${STEPPER_PARTS} .trace=${trace} .editor=${view} .stale=${isWaiting || Boolean(this.runner.error)} .onStep=${this.onStep}>
        <div class="editor">${view?.dom}</div>
      </topple-stepper>
    </div>`;
  }
}

if (!customElements.get("topple-lesson")) customElements.define("topple-lesson", Lesson);
