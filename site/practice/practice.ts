// <topple-practice> only holds the settings. The editor and the judge load when it nears the screen, or are needed.
import { html, type PropertyDeclarations, unsafeCSS } from "lit";
import { messageOf } from "../../wasm/js/runtime/describe.js";
import { Presence } from "../elements/shared/presence.js";
import theme from "../elements/shared/theme.css";
import { Themed } from "../elements/shared/themed.js";
import type { PracticeVerdict, TopplePracticeElement } from "../elements/types.js";
import styles from "./practice.css";
import { draftId, read, write } from "./storage.js";
import type { Workbench } from "./workbench.js";

/** How the editor and the runtimes are found. A script tag and a module do that in different ways. */
export interface Supplies {
  /** Defines <topple-workbench>. */
  loadWorkbench(): Promise<unknown>;
  folder(): string | URL;
}

/**
 * An editor and a judge for one's own solution.
 *
 * @tag topple-practice
 * @slot starter - A `<script type="text/plain">` with the author's starter code for its `data-language`.
 * @event {CustomEvent<PracticeVerdict>} topple-verdict - A Submit has ended.
 * @csspart card - The whole exercise.
 */
export class TopplePractice extends Themed implements TopplePracticeElement {
  static override styles = [theme, styles].map(unsafeCSS);
  static override properties: PropertyDeclarations = {
    puzzle: {},
    name: {},
    language: {},
    languages: {},
    runtimes: {},
    maxSize: { type: Number, attribute: "max-size" },
  };
  static supplies: Supplies;

  /** The name of a puzzle. */
  puzzle = "dominoes";
  /** Gives this exercise drafts of its own. */
  name = "";
  /** The languages on offer, separated by spaces. */
  languages = "javascript typescript";
  /** The address of the folder that holds the runtimes of Go and Python. */
  runtimes: string | null = null;
  /** Submit leaves out larger cases. */
  maxSize: number | null = null;
  private chosen: string | null = null;
  private bench: Workbench | undefined;
  private loading: Promise<Workbench> | undefined;
  private failure = "";
  /** Code that was set before the editor had loaded. */
  private pending: string | undefined;

  constructor() {
    super();
    new Presence(this, () => this.failure || this.prepare());
  }

  /** `javascript`, `typescript`, `python` or `go`. By default the reader's last choice, or the first on offer. */
  get language(): string {
    const offered: string[] = this.languages?.match(/\w+/g) ?? [];
    const recalled = [read(`topple:language:v1:${this.puzzle}`), "javascript"].find((name) =>
      offered.includes(name as string),
    );
    this.chosen ??= this.isConnected ? (recalled ?? offered[0] ?? null) : null;
    return this.chosen ?? "javascript";
  }

  set language(name: string | null) {
    this.chosen = name;
  }

  /** The editor's text. */
  get code(): string {
    if (this.bench) return this.bench.code;
    this.prepare();
    return (
      this.pending ?? read(`topple:draft:v1:${draftId(this.puzzle, this.language, this.name)}`) ?? this.starter() ?? ""
    );
  }

  set code(text: string) {
    if (this.bench) this.bench.code = String(text);
    else this.pending = String(text);
    this.prepare();
  }

  /** As the button. It rejects if the try is stopped, or a runtime cannot be loaded. */
  async submit(): Promise<PracticeVerdict> {
    return (await this.load()).submit();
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

  /** @internal */
  choose(language: string): void {
    write(`topple:language:v1:${this.puzzle}`, language);
    this.language = language;
  }

  /** @internal */
  locate(file: string): URL {
    return new URL(
      file,
      this.runtimes ? new URL(this.runtimes.replace(/\/?$/, "/"), document.baseURI) : TopplePractice.supplies.folder(),
    );
  }

  private prepare(): void {
    this.load().catch(() => {}); // it is shown
  }

  private load(): Promise<Workbench> {
    this.loading ??= TopplePractice.supplies.loadWorkbench().then(
      async () => {
        const bench = Object.assign(document.createElement("topple-workbench") as Workbench, { owner: this });
        bench.setAttribute("exportparts", "card");
        this.bench = bench;
        this.requestUpdate();
        await this.updateComplete;
        if (this.pending !== undefined) bench.code = this.pending;
        return bench;
      },
      (error) => {
        [this.failure, this.loading] = [messageOf(error), undefined];
        this.requestUpdate();
        throw error;
      },
    );
    return this.loading;
  }

  protected override render(): unknown {
    this.bench?.requestUpdate();
    return (
      this.bench ??
      html`<div class="card" part="card">${
        this.failure
          ? html`<p class="bad" role="alert">⚠ The editor did not load: ${this.failure}.</p><button @click=${this.prepare}>Try again</button>`
          : html`<p class="label">Loading the editor…</p>`
      }</div>`
    );
  }
}
