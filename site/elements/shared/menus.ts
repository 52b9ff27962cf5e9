// The buttons under a figure's fields. What they unfold opens below them, so that it covers and moves nothing.
import { html, nothing, type ReactiveElement, type TemplateResult } from "lit";
import { button } from "./controls.js";
import { reveal } from "./dom.js";
import type { Direction, Input } from "./input.js";

type Name = "Examples" | "More";

export interface MenuContents {
  /** Without them, the figure cannot be edited. */
  presets: unknown[] | undefined;
  more: unknown;
  input: Input;
  travel(direction: Direction): void;
}

export class Menus {
  /** What came of the last thing that was done in a menu. */
  notice = "";
  private open: Name | undefined;

  constructor(private readonly host: ReactiveElement) {}

  readonly say = (notice: string): void => {
    this.notice = notice;
    this.host.requestUpdate();
  };

  private async toggle(name: Name): Promise<void> {
    this.open = this.open === name ? undefined : name;
    this.say("");
    await reveal(this.host, ".menu:not([hidden])");
  }

  /** A notice is of the last thing that was done, which may be a button of the page's own in the menu. */
  private readonly forget = { capture: true, handleEvent: (): void => this.say("") };

  private readonly onKey = ({ key }: KeyboardEvent): void => {
    if (key !== "Escape" || !this.open) return;
    this.host.renderRoot.querySelector<HTMLElement>("[aria-expanded=true]")?.focus();
    this.toggle(this.open);
  };

  render({ presets, more, input: { canUndo, canRedo }, travel }: MenuContents): TemplateResult {
    const opener = (name: Name): TemplateResult =>
      html`<button class="opener" aria-expanded=${this.open === name} aria-controls=${name}
        @click=${() => this.toggle(name)}>${name}</button>`;
    const history = [
      button({ label: "Undo", text: "↶ Undo", disabled: !canUndo, act: () => travel("undo") }),
      button({ label: "Redo", text: "↷", disabled: !canRedo, act: () => travel("redo") }),
    ];
    const examples = html`${opener("Examples")}
      <div class="menu row" id="Examples" part="presets" role="group" aria-label="Examples"
        ?hidden=${this.open !== "Examples"}>${presets}</div>`;
    const undoing = html`<div class="row" part="history" role="group" aria-label="History">
      ${canUndo || canRedo ? history : nothing}
    </div>`;
    // Each menu follows its button in the order of Tab, though it is drawn below them all.
    return html`<div class="menus row" @keydown=${this.onKey}>
      ${presets ? examples : nothing}${opener("More")}
      <div class="menu row" id="More" part="menu" role="group" aria-label="More" ?hidden=${this.open !== "More"}
        @click=${this.forget}>
        ${more}<slot name="menu"></slot><span class="label" role="status">${this.notice}</span>
      </div>
      ${presets ? undoing : nothing}
    </div>`;
  }
}
