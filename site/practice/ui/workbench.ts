// The view of <topple-practice>: the editor, its buttons and the results.
import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { ToppleError } from "../../../wasm/js/index.js";
import { mustBe, oneOf } from "../../../wasm/js/runtime/describe.js";
import { button, historyButtons } from "../../elements/shared/controls.js";
import { tell } from "../../elements/shared/dom.js";
import fieldStyles from "../../elements/shared/field.css";
import { Field } from "../../elements/shared/field.js";
import { undoListener } from "../../elements/shared/input.js";
import theme from "../../elements/shared/theme.css";
import type { PracticeTrace, PracticeVerdict } from "../../elements/types.js";
import { CompileError } from "../engines/engine.js";
import { isLanguage, LANGUAGES } from "../engines/languages.js";
import { EXERCISES, isExercise, noSuchExercise } from "../exercises/registry.js";
import { type Growth, timeGrowth } from "../run/growth.js";
import { record } from "../run/record.js";
import type { Session, Solution } from "../run/session.js";
import { type Results, runSamples, submit, verdictOf } from "../run/submit.js";
import type { Trace } from "../trace/trace.js";
import { DraftEditor } from "./draft-editor.js";
import { Draft, watchDrafts } from "./drafts.js";
import editorStyles from "./editor.css";
import { renderNotice } from "./notice.js";
import { download, renderPicker, runtimeOf } from "./picker.js";
import type { TopplePractice } from "./practice.js";
import { renderError, renderGrowth, renderHeadline, renderResults } from "./results.js";
import { SolutionsPanel } from "./solutions-panel.js";
import { renderHeading } from "./stepper/heading.js";
import { STEPPER_PARTS, Stepper } from "./stepper/stepper.js";
import { draftId, languageKey, write } from "./storage.js";
import { Task } from "./task.js";
import styles from "./workbench.css";

/** What Run or Submit found, and in which code. */
type Tried = Results & { code: string; growth?: Growth | undefined };

const HELP = "Run, or Ctrl+Enter, tries the samples. Submit tries every small case, then large ones.";

export class Workbench extends LitElement {
  static override styles = [theme, fieldStyles, editorStyles, styles].map(unsafeCSS);

  /** The element that holds the settings. */
  owner!: TopplePractice;
  private readonly task = new Task(this);
  /** Times a right solution once its verdict is on show, and gives way to anything that the reader asks for. */
  private readonly timing = new Task(this);
  /** The editor for the owner's settings, or why there is none. */
  private current: DraftEditor | string = "";
  private tried: Tried | undefined;
  private steps: Trace | undefined;
  private hints = 0;
  private solutions: SolutionsPanel | undefined;
  private stopWatching: (() => void) | undefined;
  private readonly field = new Field(this, {
    label: "Your own input, for Run and Step through",
    rows: 2,
    onEdit: (text) => {
      this.openOrThrow().ownInput = text;
      if (this.task.error instanceof ToppleError) this.task.clear();
    },
  });
  /** Undo and Redo also reach the editor from its buttons, as after Reset. */
  private readonly onUndo = undoListener(
    (direction) => this.openOrThrow().travel(direction),
    (target) => Boolean(target.closest(".cm-editor, textarea, topple-solution")),
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute("exportparts", `card,${STEPPER_PARTS}`);
    if (typeof this.current !== "string") this.current.attach();
    this.requestUpdate();
    const { pending } = this.owner;
    this.owner.pending = undefined;
    if (pending !== undefined) this.setCode(pending);
    this.stopWatching = watchDrafts(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopWatching?.();
    if (typeof this.current !== "string") this.current.detach();
  }

  /** Opens the draft that the owner's settings name, unless that is open. It returns its editor, or why it cannot. */
  open(): DraftEditor | string {
    const { puzzle, language, name } = this.owner;
    const id = draftId(puzzle, language, name);
    if (typeof this.current !== "string") {
      if (id === this.current.draft.id) return this.current;
      this.current.detach();
      this.timing.clear();
      this.task.clear();
      this.tried = this.steps = undefined;
    }
    if (puzzle !== this.solutions?.puzzle) [this.hints, this.solutions] = [0, new SolutionsPanel(this, puzzle)];
    this.current = this.createEditor(id);
    return this.current;
  }

  private createEditor(id: string): DraftEditor | string {
    const { puzzle, language } = this.owner;
    if (!isExercise(puzzle)) return noSuchExercise(puzzle);
    if (!isLanguage(language)) return mustBe("The language", language, oneOf(Object.keys(LANGUAGES)));
    const exercise = EXERCISES[puzzle];
    const draft = new Draft(id, this.owner.starter() ?? exercise.starters[language]);
    return new DraftEditor(exercise, language, draft, this.renderRoot as ShadowRoot, {
      onChange: () => {
        this.task.prepare(runtimeOf(this.owner, language));
        this.requestUpdate();
      },
      onRun: () => this.run(),
      onLeave: () => this.renderRoot.querySelector<HTMLElement>(".panel button")?.focus(),
    });
  }

  private openOrThrow(): DraftEditor {
    const editor = this.open();
    if (typeof editor === "string") throw new ToppleError("invalid_input", editor);
    return editor;
  }

  setCode(text: string): void {
    const editor = this.open();
    if (typeof editor !== "string") editor.code = text;
  }

  /** Does some work on the editor's code, and marks a line that does not compile. */
  private async withSession<R>(work: (session: Session) => Promise<R>): Promise<R> {
    const editor = this.openOrThrow();
    const { exercise, language, code } = editor;
    editor.mark(code, "", undefined);
    this.timing.clear();
    try {
      return await this.task.run(runtimeOf(this.owner, language), { exercise, language, code }, work);
    } catch (error) {
      if (error instanceof CompileError) editor.mark(code, error.message, error.line);
      throw error;
    }
  }

  private async tryCode(work: (session: Session) => Promise<Omit<Tried, "code">>): Promise<Results> {
    const editor = this.openOrThrow();
    const { code } = editor;
    this.task.clear();
    this.tried = this.steps = undefined;
    const results = await this.withSession(work);
    if (results.finding) editor.mark(code, results.finding.failure.message, results.finding.line);
    this.tried = { ...results, code };
    this.requestUpdate();
    return results;
  }

  /** Without a text, it takes the first sample. */
  private async record(text: string | undefined): Promise<Trace> {
    const { shapes } = this.openOrThrow().exercise;
    this.steps = await this.withSession((session) => record(session, shapes, text ?? session.spec.samples[0]));
    this.requestUpdate();
    return this.steps;
  }

  async trace(input: string): Promise<PracticeTrace> {
    return (await this.record(input)).summary();
  }

  /** Without a text, it takes the reader's own input, or else the one that failed, or else a sample. */
  private async stepThrough(text?: string): Promise<void> {
    if (this.task.isRunning) return;
    const { ownInput } = this.openOrThrow();
    const input = text ?? (ownInput.trim() ? ownInput : this.tried?.finding?.failure.input);
    if (!(await this.record(input).catch(() => {}))) return; // the task keeps the error
    await this.updateComplete;
    const stepper = this.renderRoot.querySelector("topple-stepper");
    if (stepper instanceof Stepper) await stepper.takeFocus();
  }

  private run(): void {
    if (this.task.isRunning) return;
    const { ownInput } = this.openOrThrow();
    const own = ownInput.trim() ? [ownInput] : [];
    this.tryCode((session) => runSamples(session, [...own, ...session.spec.samples])).catch(() => {}); // it is shown
  }

  async submit(): Promise<PracticeVerdict> {
    const maxSize = this.owner.maxSize ?? Infinity;
    const onProgress = (progress: number): void => this.task.report(progress);
    const { exercise, language, code } = this.openOrThrow();
    const verdict = await verdictOf(this.tryCode((session) => submit(session, { maxSize, onProgress })));
    if (verdict.passed) this.timeGrowth({ exercise, language, code }, maxSize).catch(() => {}); // the verdict stands
    tell(this.owner, "topple-verdict", verdict);
    return verdict;
  }

  private async timeGrowth(solution: Solution, maxSize: number): Promise<void> {
    const { tried } = this;
    const runtime = runtimeOf(this.owner, solution.language);
    if (tried) tried.growth = await this.timing.run(runtime, solution, (session) => timeGrowth(session, maxSize));
    this.requestUpdate();
  }

  private renderButtons(editor: DraftEditor): TemplateResult {
    const { task, hints } = this;
    const { state, isRunning: disabled } = task;
    const { length } = editor.exercise.hints;
    const hint = (): void => {
      this.hints++;
      this.requestUpdate();
    };
    const hintLabel = hints < length ? `Hint ${hints + 1} of ${length}` : "No more hints";
    // While a runtime starts or a failure is shrunk, nobody knows how long it will take.
    const progress =
      state.status === "running" &&
      html`<progress aria-label="Progress" value=${state.progress && state.progress < 1 ? state.progress : nothing}></progress>`;
    return html`<div class="row">
      ${button({ label: "Run", disabled, act: () => this.run() })}
      ${button({ label: "Submit", primary: true, disabled, act: () => this.submit().catch(() => {}) })}
      ${button({ label: "Step through", disabled, act: () => this.stepThrough() })}
      ${disabled ? button({ label: "Stop", act: () => task.stop() }) : nothing}
      <span class="spacer">${progress || nothing}</span>
      ${button({ label: hintLabel, disabled: hints === length, act: hint })}
      ${historyButtons(editor, (direction) => editor.travel(direction))}
      ${button({ label: "Reset", act: () => this.setCode(editor.draft.starter) })}
    </div>`;
  }

  private renderStepper({ editor, code }: DraftEditor): TemplateResult {
    const { steps } = this;
    const stale = steps?.code !== code;
    const close = (): void => {
      this.steps = undefined;
      this.requestUpdate();
      editor.focus();
    };
    const recordAgain = (input: string): Promise<void> => this.stepThrough(input);
    return html`${steps ? renderHeading(steps, { stale, recordAgain, close }) : nothing}
      <topple-stepper exportparts=${STEPPER_PARTS} .trace=${steps} .editor=${editor} .stale=${stale}
        .onStep=${(step: number) => tell(this.owner, "topple-step", { step })}>
        <div class="editor">${editor.dom}</div>
      </topple-stepper>`;
  }

  private renderStatus(code: string): TemplateResult {
    const { task, tried } = this;
    if (task.state.status === "running")
      return html`<p class="label">${task.state.progress === 1 ? "Looking for a smaller input that fails…" : "Running…"}</p>`;
    if (task.error) return renderError(task.error);
    if (!tried) return html`<p class="label">${HELP}</p>`;
    return tried.code === code
      ? renderHeadline(tried)
      : html`<p class="label">The code has changed since the last try.</p>`;
  }

  private renderFindings({ exercise, language, code }: DraftEditor): TemplateResult {
    const { output } = this.task;
    const tried = this.tried?.finding || this.tried?.code === code ? this.tried : undefined;
    const stepThrough = (text: string): Promise<void> => this.stepThrough(text);
    const log = html`<p class="label">Console output</p>
      <pre tabindex="0" role="log" aria-live="off" aria-label="Console output">${output.trimEnd()}</pre>`;
    return html`${output ? log : nothing}
      ${tried && renderResults(tried, { exercise, words: LANGUAGES[language].words, stepThrough })}
      ${tried?.growth && renderGrowth(tried.growth)}
      ${this.solutions?.render(this.owner, Boolean(tried && !tried.finding && !tried.samples))}`;
  }

  protected override willUpdate(): void {
    const editor = this.open();
    if (typeof editor !== "string") download(runtimeOf(this.owner, editor.language));
  }

  protected override render(): TemplateResult {
    const editor = this.current;
    if (typeof editor === "string")
      return html`<div class="card" part="card"><p class="panel bad" role="alert">⚠ ${editor}</p></div>`;
    const { exercise, language, draft, code } = editor;
    const { error } = this.task;
    const offered = (this.owner.listed() ?? ["javascript", "typescript"]).filter(isLanguage);
    const choose = (chosen: string): void => {
      write(languageKey(exercise.name), chosen);
      this.owner.language = chosen;
    };
    const hints = exercise.hints.slice(0, this.hints).map((hint) => html`<li>${hint}</li>`);
    const refusal = error instanceof ToppleError && error.argument ? error : null;
    const placeholder = exercise.approaches[exercise.usualApproach].example.value;
    return html`<div class="card" part="card" role="group" aria-label="Practise ${exercise.functionName}"
      @keydown=${this.onUndo}>
      <div class="head"><p>${exercise.task}</p>${renderPicker(this.owner, { offered, chosen: language, choose })}</div>
      ${this.renderStepper(editor)}
      <div class="panel">
        ${this.renderButtons(editor)}
        ${renderNotice(draft, code, editor.saved === "blocked", (text) => editor.open(text))}
        <ol class="hints" aria-live="polite">${hints}</ol>
        ${this.field.render({ value: editor.ownInput, error: refusal, placeholder })}
        <div id="message" role="status">${this.renderStatus(code)}</div>
        ${this.renderFindings(editor)}
      </div>
    </div>`;
  }
}

if (!customElements.get("topple-workbench")) customElements.define("topple-workbench", Workbench);
