// What <topple-practice> and <topple-solution> share. They only hold settings. Each shows a view, and the views are in
// another file, which loads when an element nears the screen or is needed.
import { html, type LitElement, type PropertyDeclarations, unsafeCSS } from "lit";
import { messageOf } from "../../../wasm/js/runtime/describe.js";
import { Presence } from "../../elements/shared/presence.js";
import theme from "../../elements/shared/theme.css";
import { Themed } from "../../elements/shared/themed.js";
import styles from "./shell.css";

/** How the views and the runtimes are found. A script tag and a module do that in different ways. */
export interface Supplies {
  /** Defines the tags of the views. */
  loadViews(): Promise<unknown>;
  folder(): string | URL;
}

/** @csspart card - The whole element. */
export class Shell<View extends LitElement = LitElement> extends Themed {
  static override styles = [theme, styles].map(unsafeCSS);
  static override properties: PropertyDeclarations = { puzzle: {}, language: {}, languages: {}, runtimes: {} };
  static supplies: Supplies;

  /** The name of an exercise. */
  puzzle = "dominoes";
  /** The languages on offer, separated by spaces. */
  declare languages: string | null;
  /** The address of the folder that holds the runtimes of Go and Python. */
  runtimes: string | null = null;
  protected view: View | undefined;
  private loading: Promise<View> | undefined;
  private failure = "";

  constructor(private readonly tag: string) {
    super();
    new Presence(this, () => this.failure || this.prepare());
  }

  /** @internal */
  folder(): string | URL {
    return Shell.supplies.folder();
  }

  /** @internal The names in `languages`, if it has any. */
  listed(): string[] | undefined {
    return this.languages?.match(/\w+/g) ?? undefined;
  }

  protected prepare(): void {
    this.load().catch(() => {}); // it is shown
  }

  protected load(): Promise<View> {
    this.loading ??= Shell.supplies.loadViews().then(
      async () => {
        const view = Object.assign(document.createElement(this.tag) as View, { owner: this });
        this.view = view;
        this.requestUpdate();
        await this.updateComplete;
        return view;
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
    this.view?.requestUpdate();
    if (this.view) return this.view;
    const content = this.failure
      ? html`<p class="bad" role="alert">⚠ The editor did not load: ${this.failure}.</p>
          <button @click=${this.prepare}>Try again</button>`
      : html`<p class="label">Loading the editor…</p>`;
    return html`<div class="card" part="card">${content}</div>`;
  }
}
