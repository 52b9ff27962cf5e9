// The inside of <topple-practice>: the editor, its buttons and the results.
import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { ToppleError } from "../../wasm/js/index.js";
import { FUNCTION_OF, isPuzzle, PUZZLE_CHOICES } from "../../wasm/js/puzzles.js";
import { mustBe, oneOf } from "../../wasm/js/runtime/describe.js";
import { button, historyButtons } from "../elements/shared/controls.js";
import { keepKeys, listen, tell } from "../elements/shared/dom.js";
import fieldStyles from "../elements/shared/field.css";
import { Field } from "../elements/shared/field.js";
import { directionOf } from "../elements/shared/input.js";
import theme from "../elements/shared/theme.css";
import type { PracticeTrace, PracticeVerdict } from "../elements/types.js";
import { Desk } from "./desk.js";
import { Draft, watchDrafts } from "./drafts.js";
import editorStyles from "./editor.css";
import { EXERCISES } from "./exercises/registry.js";
import { CompileError } from "./languages/language.js";
import { isLanguage, LANGUAGES } from "./languages/registry.js";
import { runtimeChanges } from "./languages/runtime.js";
import { renderNotice } from "./notice.js";
import { renderPicker, runtimeOf } from "./picker.js";
import type { TopplePractice } from "./practice.js";
import { renderResults, renderStatus } from "./results.js";
import { Runner, type Task } from "./runner.js";
import { Offer } from "./solutions/offer.js";
import { draftId, languageKey, write } from "./storage.js";
import { renderHeading } from "./trace/heading.js";
import { STEPPER_PARTS, Stepper } from "./trace/stepper.js";
import { type Results, runSamples, submit, type Trial } from "./trials.js";
import styles from "./workbench.css";

export class Workbench extends LitElement {
  static override styles = [theme, fieldStyles, editorStyles, styles].map(unsafeCSS);

  /** The element that holds the settings. */
  owner!: TopplePractice;
  private readonly runner = new Runner(this);
  private current: Desk | undefined;
  private hints = 0;
  private offer: Offer | undefined;
  /** The code that the runner last started on. */
  private tried = "";
  private stops: (() => void)[] = [];
  private readonly field = new Field(this, {
    label: "Your own input, for Run and Step through",
    rows: 2,
    onEdit: (text) => {
      this.usableDesk().ownInput = text;
      if (this.runner.error instanceof ToppleError) this.runner.clear();
    },
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute("exportparts", `card,${STEPPER_PARTS}`);
    const { pending } = this.owner;
    this.owner.pending = undefined;
    if (pending !== undefined) this.code = pending;
    const update = (): void => this.requestUpdate();
    this.stops = [watchDrafts(update), listen(runtimeChanges, "change", update)];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const stop of this.stops) stop();
  }

  /** The desk for the owner's settings as they are now, or why there is none. */
  private desk(): Desk | string {
    const { puzzle, language, name } = this.owner;
    const id = draftId(puzzle, language, name);
    if (id === this.current?.draft.id) return this.current;
    this.runner.clear();
    this.runner.closeTrace();
    this.current?.editor.destroy();
    if (puzzle !== this.offer?.puzzle) [this.hints, this.offer] = [0, new Offer(this, puzzle)];
    this.current = undefined;
    if (!isPuzzle(puzzle)) return mustBe("The puzzle", puzzle, PUZZLE_CHOICES);
    if (!isLanguage(language)) return mustBe("The language", language, oneOf(Object.keys(LANGUAGES)));
    const draft = new Draft(id, this.owner.starter() ?? EXERCISES[puzzle].starters[language]);
    this.current = new Desk(puzzle, language, draft, this.renderRoot as ShadowRoot, {
      onChange: () => {
        this.runner.prepare();
        this.requestUpdate();
      },
      onRun: () => this.run(),
      onLeave: () => this.renderRoot.querySelector<HTMLElement>(".panel button")?.focus(),
    });
    return this.current;
  }

  private usableDesk(): Desk {
    const desk = this.desk();
    if (typeof desk === "string") throw new ToppleError("invalid_input", desk);
    return desk;
  }

  get code(): string {
    const desk = this.desk();
    return typeof desk === "string" ? "" : desk.code;
  }

  set code(text: string) {
    const desk = this.desk();
    if (typeof desk !== "string") desk.code = text;
  }

  /** Gives the code to the runner, and marks a line that does not compile. */
  private async hand<Found>(to: (task: Task) => Promise<Found>): Promise<Found> {
    const desk = this.usableDesk();
    const { puzzle, language, code } = desk;
    desk.mark(code, "", undefined);
    return to({ puzzle, language: LANGUAGES[language], runtime: runtimeOf(this.owner, language), code }).catch(
      (error) => {
        if (error instanceof CompileError) desk.mark(code, error.message, error.line);
        throw error;
      },
    );
  }

  private async start(work: (trial: Trial) => Promise<Results>): Promise<Results> {
    const desk = this.usableDesk();
    const { code } = desk;
    this.tried = code;
    const results = await this.hand((task) => this.runner.start(task, this.owner.maxSize ?? Infinity, work));
    if (results.finding) desk.mark(code, results.finding.failure.message, results.finding.line);
    return results;
  }

  async trace(input: string): Promise<PracticeTrace> {
    return (await this.hand((task) => this.runner.record(task, input))).summary();
  }

  /** Without a text, it takes the reader's own input, or else the one that failed, or else a sample. */
  private async stepThrough(text?: string): Promise<void> {
    const { results, running } = this.runner;
    if (running) return;
    const { puzzle, ownInput } = this.usableDesk();
    const usual = results?.finding?.failure.input ?? EXERCISES[puzzle].samples[0];
    const input = text ?? (ownInput.trim() ? ownInput : usual);
    if (!(await this.hand((task) => this.runner.record(task, input)).catch(() => {}))) return; // the runner shows why
    await this.updateComplete;
    const stepper = this.renderRoot.querySelector("topple-stepper");
    if (stepper instanceof Stepper) await stepper.takeFocus();
  }

  private run(): void {
    if (this.runner.running) return;
    const { puzzle, ownInput } = this.usableDesk();
    const { samples } = EXERCISES[puzzle];
    const texts = ownInput.trim() ? [ownInput, ...samples] : samples;
    this.start((trial) => runSamples(trial, texts)).catch(() => {}); // the runner shows it
  }

  async submit(): Promise<PracticeVerdict> {
    const detail = await this.start(submit).then(
      ({ cases, finding }): PracticeVerdict => ({ passed: !finding, cases, failure: finding?.failure ?? null }),
      (error): PracticeVerdict => {
        if (!(error instanceof CompileError)) throw error;
        const failure = {
          kind: "does_not_compile",
          input: null,
          expected: undefined,
          actual: undefined,
          message: error.message,
        } as const;
        return { passed: false, cases: 0, failure };
      },
    );
    tell(this.owner, "topple-verdict", detail);
    return detail;
  }

  /** Undo and Redo also reach the editor from its buttons, as after Reset. */
  private onKey(event: KeyboardEvent): void {
    keepKeys(event);
    const direction = directionOf(event);
    if (!direction || !this.current || (event.target as Element).closest(".cm-editor, textarea, topple-solution"))
      return;
    event.preventDefault();
    this.current.travel(direction);
  }

  private renderButtons(desk: Desk): TemplateResult {
    const { runner, hints } = this;
    const disabled = Boolean(runner.running);
    const hint = (): void => {
      this.hints++;
      this.requestUpdate();
    };
    return html`<div class="row">
      ${button({ label: "Run", disabled, act: () => this.run() })}
      ${button({ label: "Submit", primary: true, disabled, act: () => this.submit().catch(() => {}) })}
      ${button({ label: "Step through", disabled, act: () => this.stepThrough() })}
      ${disabled ? button({ label: "Stop", act: () => runner.stop() }) : nothing}
      <span class="spacer">${disabled ? html`<progress aria-label="Progress" value=${runner.progress}></progress>` : nothing}</span>
      ${button({ label: hints < 3 ? `Hint ${hints + 1} of 3` : "No more hints", disabled: hints === 3, act: hint })}
      ${historyButtons(desk, (direction) => desk.travel(direction))}
      ${button({ label: "Reset", act: () => Object.assign(desk, { code: desk.draft.starter }) })}
    </div>`;
  }

  private renderStepper({ editor, code }: Desk): TemplateResult {
    const { runner } = this;
    const { trace } = runner;
    const stale = trace?.code !== code;
    const close = (): void => {
      runner.closeTrace();
      editor.focus();
    };
    return html`${trace ? renderHeading(trace, { stale, recordAgain: (input) => this.stepThrough(input), close }) : nothing}
      <topple-stepper exportparts=${STEPPER_PARTS} .trace=${trace} .editor=${editor} .stale=${stale} .onStep=${(step: number) => tell(this.owner, "topple-step", { step })}>
        <div class="editor">${editor.dom}</div>
      </topple-stepper>`;
  }

  protected override render(): TemplateResult {
    const desk = this.desk();
    if (typeof desk === "string")
      return html`<div class="card" part="card"><p class="panel bad" role="alert">⚠ ${desk}</p></div>`;
    const { puzzle, language, draft, code } = desk;
    const { runner } = this;
    const { error, results, output } = runner;
    const { task, hints, samples } = EXERCISES[puzzle];
    const isStale = code !== this.tried;
    const offered = (this.owner.listed() ?? ["javascript", "typescript"]).filter(isLanguage);
    const choose = (chosen: string): void => {
      write(languageKey(puzzle), chosen);
      this.owner.language = chosen;
    };
    const hasPassed = Boolean(results && !results.finding && !results.samples && !isStale);
    return html`<div class="card" part="card" role="group" aria-label="Practise ${FUNCTION_OF[puzzle]}" @keydown=${this.onKey}>
      <div class="head"><p>${task}</p>${renderPicker(this.owner, { offered, chosen: language, choose, downloads: true })}</div>
      ${this.renderStepper(desk)}
      <div class="panel">
        ${this.renderButtons(desk)}${renderNotice(draft, code, desk.saved === "blocked", (text) => desk.open(text))}
        <ol class="hints" aria-live="polite">${hints.slice(0, this.hints).map((hint) => html`<li>${hint}</li>`)}</ol>
        ${this.field.render({ value: desk.ownInput, error: error instanceof ToppleError && error.argument ? error : null, placeholder: samples[0] })}
        <div id="message" role="status">${renderStatus(runner, isStale)}</div>
        ${output.length ? html`<p class="label">Console output</p><pre tabindex="0" role="log" aria-live="off" aria-label="Console output">${output.join("\n")}</pre>` : nothing}
        ${results && (results.finding || !isStale) ? renderResults(puzzle, results, (text) => this.stepThrough(text)) : nothing}
        ${this.offer?.render(this.owner, hasPassed)}
      </div>
    </div>`;
  }
}

if (!customElements.get("topple-workbench")) customElements.define("topple-workbench", Workbench);
