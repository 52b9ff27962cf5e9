// <topple-practice> is only a frame. The editor and the judge load when it nears the screen.
import { html, LitElement, type PropertyDeclarations, type TemplateResult, unsafeCSS } from "lit";
import { messageOf } from "../../../wasm/js/describe.js";
import { Presence } from "../shared/presence.js";
import theme from "../shared/theme.css";
import type { TopplePracticeElement } from "../types.js";
import styles from "./practice.css";

export class Practice extends LitElement implements TopplePracticeElement {
  static override styles = [theme, styles].map(unsafeCSS);
  static override properties: PropertyDeclarations = { puzzle: {}, theme: { reflect: true }, status: { state: true } };
  /** Defines <topple-workbench>. A script tag and a module do that in different ways. */
  static loadWorkbench: () => Promise<unknown>;

  puzzle = "dominoes";
  theme: string | null = null;
  private status: "waiting" | "loading" | "ready" | { failure: string } = "waiting";

  constructor() {
    super();
    new Presence(this, () => this.status === "waiting" && this.load());
  }

  private async load(): Promise<void> {
    this.status = "loading";
    try {
      await Practice.loadWorkbench();
      this.status = "ready";
    } catch (error) {
      this.status = { failure: messageOf(error) };
    }
  }

  protected override render(): TemplateResult {
    const { status } = this;
    if (status === "ready")
      return html`<topple-workbench exportparts="card" .puzzle=${this.puzzle}></topple-workbench>`;
    return html`<div class="card" part="card">${
      typeof status === "object"
        ? html`<p class="bad" role="alert">⚠ The editor did not load: ${status.failure}.</p><button @click=${this.load}>Try again</button>`
        : html`<p class="label">Loading the editor…</p>`
    }</div>`;
  }
}
