import type { PropertyDeclarations } from "lit";
import type { PracticeTrace, PracticeVerdict, TopplePracticeElement } from "../../elements/types.js";
import { Shell } from "./shell.js";
import { draftId, draftKey, languageKey, read } from "./storage.js";
import type { Workbench } from "./workbench.js";

/**
 * An editor and a judge for one's own solution.
 *
 * @tag topple-practice
 * @slot starter - A `<script type="text/plain">` with the author's starter code for its `data-language`.
 * @event {CustomEvent<PracticeVerdict>} topple-verdict - A Submit has ended.
 * @event {CustomEvent<{ step: number }>} topple-step - The step on show changed.
 */
export class TopplePractice extends Shell<Workbench> implements TopplePracticeElement {
  static override properties: PropertyDeclarations = { name: {}, maxSize: { type: Number, attribute: "max-size" } };

  /** Gives this exercise drafts of its own. */
  name = "";
  /** The languages on offer, separated by spaces. */
  override languages = "javascript typescript";
  /** Submit leaves out larger cases. */
  maxSize: number | null = null;
  private chosen: string | null = null;
  /** @internal Code that was set before the editor had loaded. */
  pending: string | undefined;

  constructor() {
    super("topple-workbench");
  }

  /** `javascript`, `typescript`, `python` or `go`. By default the reader's last choice, or the first on offer. */
  get language(): string {
    const offered = this.listed() ?? [];
    const recalled = [read(languageKey(this.puzzle)), "javascript"].find((name) => offered.includes(name as string));
    this.chosen ??= this.isConnected ? (recalled ?? offered[0] ?? null) : null;
    return this.chosen ?? "javascript";
  }

  set language(name: string | null) {
    this.chosen = name;
  }

  /** The editor's text. */
  get code(): string {
    const editor = this.view?.open();
    if (editor) return typeof editor === "string" ? "" : editor.code;
    this.prepare();
    return this.pending ?? read(draftKey(draftId(this.puzzle, this.language, this.name))) ?? this.starter() ?? "";
  }

  set code(text: string) {
    if (this.view) this.view.setCode(String(text));
    else this.pending = String(text);
    this.prepare();
  }

  /** As the button. It rejects if the try is stopped, or a runtime cannot be loaded. */
  async submit(): Promise<PracticeVerdict> {
    return (await this.load()).submit();
  }

  /** Steps through the code on that input. It rejects if the input is refused, or the code does not compile. */
  async trace(input: string): Promise<PracticeTrace> {
    return (await this.load()).trace(input);
  }

  /** @internal */
  starter(): string | undefined {
    const own = [...this.querySelectorAll<HTMLElement>("[slot=starter]")].find(
      ({ dataset }) => (dataset.language ?? "javascript") === this.language,
    );
    // The page's own indentation is no part of it.
    const text = own?.textContent?.replace(/^\s*\n/, "");
    return text?.replace(new RegExp(`^${text.match(/^[ \t]*/)}`, "gm"), "").replace(/\s*$/, "\n");
  }
}
