// The choice of language, and how its runtime's download is going.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { button } from "../elements/shared/controls.js";
import type { LanguageName } from "./languages/language.js";
import { isLanguage, LANGUAGES } from "./languages/registry.js";
import { runtimeAt } from "./languages/runtime.js";
import type { TopplePractice } from "./practice.js";

export function runtimeOf(owner: TopplePractice, language: LanguageName): URL | undefined {
  const { runtime } = LANGUAGES[language];
  return runtime ? owner.locate(runtime) : undefined;
}

function renderDownload(url: URL, label: string, update: () => void): unknown {
  const { state, loaded, total } = runtimeAt(url);
  if (state === "ready") return nothing;
  if (state === "loading")
    return html`<p class="label row">Loading ${label}, ${(loaded / 1e6).toFixed(1)} MB
      <progress aria-label="Download" max=${total || nothing} value=${total ? loaded : nothing}></progress></p>`;
  return html`<div class="row"><p class="bad" role="alert">⚠ ${state.failure}</p>${button({ label: "Try again", act: () => [runtimeAt(url, true), update()] })}</div>`;
}

export function renderPicker(owner: TopplePractice, chosen: LanguageName): TemplateResult {
  const listed = (owner.languages ?? "javascript typescript").split(/[\s,]+/).filter(isLanguage);
  const offered = [...new Set([...listed, chosen])];
  const onDisk = offered.filter((name) => runtimeOf(owner, name)?.protocol === "file:");
  const url = onDisk.includes(chosen) ? undefined : runtimeOf(owner, chosen);
  const choose = ({ target }: Event): void => owner.choose((target as HTMLSelectElement).value);
  return html`<select aria-label="Language" ?hidden=${offered.length < 2} @change=${choose}>
      ${offered.map((name) => html`<option value=${name} .selected=${live(name === chosen)} ?disabled=${onDisk.includes(name)}>${LANGUAGES[name].label}</option>`)}
    </select>
    <div class="news">
      ${onDisk.length ? html`<p class="label">${onDisk.map((name) => LANGUAGES[name].label).join(" and ")} cannot load on a page that is opened from disk, because browsers do not let it fetch files. Use a web server.</p>` : nothing}
      ${url ? renderDownload(url, LANGUAGES[chosen].label, () => owner.requestUpdate()) : nothing}
    </div>`;
}
