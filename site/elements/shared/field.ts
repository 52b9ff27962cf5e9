// The text field of every element, which points at a fault in place.
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { ToppleError } from "../../../wasm/js/index.js";
import { grouped } from "./dom.js";

/** Browsers take seconds to lay out a long text, so past this length the field edits an excerpt. */
const LONG = 10_000;
const EXCERPT = 1000;

export interface FieldView {
  value: string;
  error: ToppleError | null;
  readonly?: boolean;
  placeholder?: string;
  note?: string;
}

export class Field {
  private value = "";
  private from = 0;
  private to = 0;
  private replacesAll = false;
  /** The last value that was typed here, which keeps its excerpt. */
  private typed: string | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly label: string,
    private readonly onEdit: (value: string) => void,
  ) {}

  render({ value, error, readonly, placeholder, note }: FieldView): TemplateResult {
    const at = error?.position ?? null;
    if (value.length <= LONG) {
      [this.from, this.to] = [0, value.length];
    } else if (
      value !== this.typed ||
      this.to - this.from > LONG ||
      (at !== null && (at < this.from || at > this.to))
    ) {
      this.from = Math.max(0, (at ?? 0) - 20);
      this.to = Math.min(value.length, this.from + EXCERPT);
    }
    this.value = value;
    const { from, to } = this;
    const start = at === null ? to : Math.max(from, at);
    const end = Math.min(to, start + (error?.length ?? 0));
    const excerpt = `characters ${grouped(from + 1)} to ${grouped(to)} of ${grouped(value.length)}`;
    const aside = to - from < value.length ? excerpt : note;
    const mark = at === null ? nothing : html`<mark>${value.slice(start, end)}</mark>`;
    return html`<label class="field" part="field">
      <span class="label">${this.label}${aside ? ` · ${aside}` : ""}</span>
      <span class="box">
        <span class="mirror" aria-hidden="true">${value.slice(from, start)}${mark}${value.slice(end, to)}&#8203;</span>
        <textarea rows="1" spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off" part="input"
          aria-label=${this.label} aria-invalid=${Boolean(error)} aria-describedby="message"
          placeholder=${placeholder ?? nothing} ?readonly=${readonly} .value=${live(value.slice(from, to))}
          @beforeinput=${this.beforeInput} @input=${this.input} @paste=${this.paste}></textarea>
      </span>
    </label>`;
  }

  /** Selecting all of an excerpt means all of the value. */
  private readonly beforeInput = (event: Event): void => {
    const area = event.target as HTMLTextAreaElement;
    this.replacesAll = area.selectionEnd - area.selectionStart === area.value.length;
  };

  private readonly input = (event: Event): void => this.replace((event.target as HTMLTextAreaElement).value);

  private readonly paste = (event: ClipboardEvent): void => {
    const area = event.target as HTMLTextAreaElement;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= LONG || area.readOnly) return;
    event.preventDefault();
    this.beforeInput(event);
    this.replace(area.value.slice(0, area.selectionStart) + text + area.value.slice(area.selectionEnd));
  };

  private replace(text: string): void {
    if (this.replacesAll) [this.from, this.to] = [0, this.value.length];
    this.typed = this.value.slice(0, this.from) + text + this.value.slice(this.to);
    this.to = this.from + text.length;
    this.onEdit(this.typed);
    this.host.requestUpdate();
  }
}
