// The choice of language, and how its runtime's download is going.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { button } from "../../elements/shared/controls.js";
import { LANGUAGES, type LanguageName } from "../engines/languages.js";
import type { Pack } from "../run/pack.js";
import { Runtime } from "../run/runtime.js";
import type { Shell } from "./shell.js";

export interface Picker {
  offered: LanguageName[];
  chosen: LanguageName;
  choose(language: string): void;
}

export function runtimeOf(owner: Shell, language: LanguageName): Runtime {
  const { pack } = LANGUAGES[language];
  const folder = owner.runtimes ? new URL(owner.runtimes.replace(/\/?$/, "/"), document.baseURI) : owner.folder();
  return Runtime.of(pack ? new URL(pack, folder) : undefined);
}

const isOnDisk = (pack: Pack | undefined): boolean => pack?.url.protocol === "file:";

/** Starts a download that has not been tried yet. */
export function download({ pack }: Runtime): void {
  if (pack?.state.status === "unwanted" && !isOnDisk(pack)) pack.load().catch(() => {}); // it is shown
}

function renderDownload(pack: Pack, label: string): unknown {
  const { state } = pack;
  if (state.status === "loading") {
    const { loaded, total } = state;
    return html`<p class="label row">Loading ${label}, ${(loaded / 1e6).toFixed(1)} MB
      <progress aria-label="Download" max=${total || nothing} value=${total ? loaded : nothing}></progress></p>`;
  }
  if (state.status !== "failed") return nothing;
  return html`<div class="row"><p class="bad" role="alert">⚠ ${state.message}</p>
    ${button({ label: "Try again", act: () => pack.load().catch(() => {}) })}</div>`;
}

const renderOnDisk = (names: LanguageName[]): TemplateResult =>
  html`<p class="label">${names.map((name) => LANGUAGES[name].label).join(" and ")} cannot load on a page that is
    opened from disk, because browsers do not let it fetch files. Use a web server.</p>`;

export function renderPicker(owner: Shell, { offered: listed, chosen, choose }: Picker): TemplateResult {
  const offered = [...new Set([...listed, chosen])];
  const onDisk = offered.filter((name) => isOnDisk(runtimeOf(owner, name).pack));
  const { pack } = runtimeOf(owner, chosen);
  const onChange = ({ target }: Event): void => choose((target as HTMLSelectElement).value);
  const option = (name: LanguageName): TemplateResult =>
    html`<option value=${name} .selected=${live(name === chosen)}
      ?disabled=${onDisk.includes(name)}>${LANGUAGES[name].label}</option>`;
  return html`<select aria-label="Language" ?hidden=${offered.length < 2} @change=${onChange}>
      ${offered.map(option)}
    </select>
    <div class="news">
      ${onDisk.length ? renderOnDisk(onDisk) : nothing}
      ${pack && !isOnDisk(pack) ? renderDownload(pack, LANGUAGES[chosen].label) : nothing}
    </div>`;
}
