// The choice of language, and how its runtime's download is going.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { button } from "../elements/shared/controls.js";
import type { LanguageName } from "./languages/language.js";
import { LANGUAGES } from "./languages/registry.js";
import { runtimeAt } from "./languages/runtime.js";
import type { Shell } from "./shell.js";

export interface Picker {
  offered: LanguageName[];
  chosen: LanguageName;
  choose(language: string): void;
  /** Whether the chosen language's runtime is to be downloaded. */
  downloads: boolean;
}

export function runtimeOf(owner: Shell, language: LanguageName): URL | undefined {
  const { runtime } = LANGUAGES[language];
  if (!runtime) return undefined;
  return new URL(
    runtime,
    owner.runtimes ? new URL(owner.runtimes.replace(/\/?$/, "/"), document.baseURI) : owner.folder(),
  );
}

function renderDownload(url: URL, label: string, update: () => void): unknown {
  const { state, loaded, total } = runtimeAt(url);
  if (state === "ready") return nothing;
  if (state === "loading")
    return html`<p class="label row">Loading ${label}, ${(loaded / 1e6).toFixed(1)} MB
      <progress aria-label="Download" max=${total || nothing} value=${total ? loaded : nothing}></progress></p>`;
  return html`<div class="row"><p class="bad" role="alert">⚠ ${state.failure}</p>${button({ label: "Try again", act: () => [runtimeAt(url, true), update()] })}</div>`;
}

export function renderPicker(owner: Shell, { offered: listed, chosen, choose, downloads }: Picker): TemplateResult {
  const offered = [...new Set([...listed, chosen])];
  const onDisk = offered.filter((name) => runtimeOf(owner, name)?.protocol === "file:");
  const url = !downloads || onDisk.includes(chosen) ? undefined : runtimeOf(owner, chosen);
  const onChange = ({ target }: Event): void => choose((target as HTMLSelectElement).value);
  return html`<select aria-label="Language" ?hidden=${offered.length < 2} @change=${onChange}>
      ${offered.map((name) => html`<option value=${name} .selected=${live(name === chosen)} ?disabled=${onDisk.includes(name)}>${LANGUAGES[name].label}</option>`)}
    </select>
    <div class="news">
      ${onDisk.length ? html`<p class="label">${onDisk.map((name) => LANGUAGES[name].label).join(" and ")} cannot load on a page that is opened from disk, because browsers do not let it fetch files. Use a web server.</p>` : nothing}
      ${url ? renderDownload(url, LANGUAGES[chosen].label, () => owner.requestUpdate()) : nothing}
    </div>`;
}
