// Draws History: each text that the editor has held, with its verdict.
import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../elements/shared/controls.js";
import { counted, shortened } from "../../elements/shared/format.js";
import type { PracticeVersion } from "../../elements/types.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

/** `current` is the editor's text. A version is told from it by its first line that differs. */
export function renderVersions(versions: PracticeVersion[], current: string, restore: (code: string) => void): unknown {
  const present = new Set(current.split("\n"));
  const row = ({ code, time, passed }: PracticeVersion): TemplateResult => {
    const lines = code.trimEnd().split("\n");
    const telling = lines.find((line) => line.trim() && !present.has(line)) ?? lines[0];
    const verdict = html`<b class=${passed ? "good" : "bad"}>${passed ? "✓ Passed" : "✗ Failed"}</b> ·`;
    const isCurrent = code === current;
    return html`<li>
      <div>
        <p class="label">${passed === null ? nothing : verdict} ${WHEN.format(time)} · ${counted(lines.length, "line")}</p>
        <code title=${shortened(code, 1000)}>${shortened(telling.trim(), 80)}</code>
      </div>
      ${button({ label: isCurrent ? "In the editor" : "Restore", disabled: isCurrent, act: () => restore(code) })}
    </li>`;
  };
  return versions.length
    ? html`<ol class="versions" aria-label="Versions">${versions.map(row)}</ol>`
    : html`<p class="label">Your versions will be listed here as you type and submit.</p>`;
}
