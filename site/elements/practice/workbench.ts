// The inside of <topple-practice>: the editor, its buttons and the results.
import type { EditorView } from "@codemirror/view";
import { html, LitElement, nothing, type PropertyDeclarations, type TemplateResult, unsafeCSS } from "lit";
import { messageOf, mustBe } from "../../../wasm/js/describe.js";
import { init, ToppleError } from "../../../wasm/js/index.js";
import type { PuzzleName } from "../../../wasm/js/judge/types.js";
import { keepKeys } from "../shared/dom.js";
import fieldStyles from "../shared/field.css";
import { Field } from "../shared/field.js";
import theme from "../shared/theme.css";
import { loadDraft, saveDraft } from "./drafts.js";
import { createEditor } from "./editor.js";
import { EXERCISES } from "./exercises.js";
import { findFunction } from "./program.js";
import { MOST_LINES } from "./protocol.js";
import { renderResults } from "./results.js";
import { Sandbox } from "./sandbox.js";
import { type Results, runSamples, submit } from "./trials.js";
import styles from "./workbench.css";

class Workbench extends LitElement {
  static override styles = [theme, fieldStyles, styles].map(unsafeCSS);
  static override properties: PropertyDeclarations = Object.fromEntries(
    ["puzzle", "ownInput", "hints", "note", "running", "progress", "results", "error", "output"].map((name) => [
      name,
      { state: true },
    ]),
  );

  puzzle: PuzzleName = "dominoes";
  private editor: EditorView | undefined;
  private ownInput = "";
  private hints = 0;
  private note = "";
  private running: AbortController | undefined;
  private progress = 0;
  private results: Results | undefined;
  private error: unknown;
  private output: string[] = [];
  private readonly field = new Field(this, "Your own input, for Run", (text) => {
    this.ownInput = text;
    if (this.error instanceof ToppleError) this.error = undefined;
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.running?.abort();
  }

  protected override willUpdate(changed: Map<PropertyKey, unknown>): void {
    if (!changed.has("puzzle")) return;
    this.running?.abort();
    Object.assign(this, { ownInput: "", hints: 0, note: "", results: undefined, error: undefined, output: [] });
    this.editor?.destroy();
    this.editor = undefined;
    if (!Object.hasOwn(EXERCISES, this.puzzle)) return;
    const { puzzle } = this;
    const { starter, functionName } = EXERCISES[puzzle];
    this.editor = createEditor(
      this.renderRoot as ShadowRoot,
      loadDraft(puzzle) ?? starter,
      `Your ${functionName}`,
      (code) => {
        this.note = saveDraft(puzzle, code === starter ? null : code)
          ? ""
          : "Storage is blocked, so this draft will not outlast the page.";
      },
    );
  }

  private reset(): void {
    this.editor?.dispatch({
      changes: { from: 0, to: this.editor.state.doc.length, insert: EXERCISES[this.puzzle].starter },
    });
    this.note ||= "Undo in the editor brings your draft back.";
  }

  private async start(trial: (sandbox: Sandbox) => Promise<Results>): Promise<void> {
    if (this.running) return;
    const running = new AbortController();
    Object.assign(this, { running, progress: 0, results: undefined, error: undefined, output: [] });
    const log = (text: string): void => {
      if (this.output.length <= MOST_LINES)
        this.output = [...this.output, this.output.length < MOST_LINES ? text : "… the rest is cut."];
    };
    try {
      const code = this.editor?.state.doc.toString() ?? "";
      const name = findFunction(code, EXERCISES[this.puzzle].functionName);
      await init();
      this.results = await trial(new Sandbox(this.renderRoot, code, name, log, running.signal));
    } catch (error) {
      this.error = running.signal.aborted ? new Error("Stopped.") : error;
    } finally {
      running.abort();
      this.running = undefined;
    }
  }

  private run(): void {
    const { samples } = EXERCISES[this.puzzle];
    this.start((sandbox) =>
      runSamples(this.puzzle, sandbox, this.ownInput.trim() ? [this.ownInput, ...samples] : samples),
    );
  }

  private submit(): void {
    const onProgress = (fraction: number): void => {
      this.progress = fraction;
    };
    this.start((sandbox) => submit(this.puzzle, sandbox, onProgress));
  }

  private renderStatus(): unknown {
    const { error, results, running } = this;
    if (error) return html`<p class="bad">⚠ ${messageOf(error)}</p>`;
    if (results)
      return html`<strong class=${results.failure ? "bad" : "good"}>${results.failure ? "✗" : "✓"} ${results.headline}</strong>`;
    if (running) return html`<p class="label">Running…</p>`;
    return html`<p class="label">Run tries the samples. Submit tries every small case, then large ones.</p>`;
  }

  protected override render(): TemplateResult {
    const { puzzle, editor, running, results, error, output, hints } = this;
    if (!editor) {
      return html`<div class="card" part="card"><p class="panel bad" role="alert">⚠ ${mustBe("The puzzle", puzzle, "dominoes, tictactoe, change or cycle")}</p></div>`;
    }
    const exercise = EXERCISES[puzzle];
    const fault = error instanceof ToppleError && error.argument ? error : null;
    return html`<div class="card" part="card" role="group" aria-label="Practise ${exercise.functionName}" @keydown=${keepKeys}>
      <div class="editor">${editor.dom}</div>
      <div class="panel">
        <div class="row">
          <button aria-disabled=${Boolean(running)} @click=${this.run}>Run</button>
          <button class="primary" aria-disabled=${Boolean(running)} @click=${this.submit}>Submit</button>
          ${running ? html`<button @click=${() => running.abort()}>Stop</button>` : nothing}
          <span class="spacer">${running ? html`<progress aria-label="Progress" value=${this.progress}></progress>` : nothing}</span>
          <button aria-disabled=${hints === 3} @click=${() => Object.assign(this, { hints: Math.min(3, hints + 1) })}>${hints < 3 ? `Hint ${hints + 1} of 3` : "No more hints"}</button>
          <button @click=${this.reset}>Reset</button>
        </div>
        ${this.note ? html`<p class="label">${this.note}</p>` : nothing}
        <ol class="hints" aria-live="polite">${exercise.hints.slice(0, hints).map((hint) => html`<li>${hint}</li>`)}</ol>
        ${this.field.render({ value: this.ownInput, error: fault, placeholder: exercise.samples[0] })}
        <div id="message" role="status">${this.renderStatus()}</div>
        ${output.length ? html`<p class="label">Console output</p><pre tabindex="0" role="log" aria-live="off" aria-label="Console output">${output.join("\n")}</pre>` : nothing}
        ${results ? renderResults(puzzle, results) : nothing}
      </div>
    </div>`;
  }
}

if (!customElements.get("topple-workbench")) customElements.define("topple-workbench", Workbench);
