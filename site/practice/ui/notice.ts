// What the reader is told about their draft, with the ways out.
import { html, nothing } from "lit";
import { button } from "../../elements/shared/controls.js";
import { counted, shortened } from "../../elements/shared/format.js";
import type { Draft } from "./drafts.js";

/** `code` is the editor's text, and `open` makes another text the draft. */
export function renderNotice(draft: Draft, code: string, blocked: boolean, open: (text: string) => void): unknown {
  const notice = (text: unknown, ...buttons: unknown[]): unknown =>
    html`<div class="notice row" role="alert"><p>${text}</p>${buttons}</div>`;
  if (blocked) return notice("Storage is blocked or full, so this draft will not outlast the page.");
  const { newer } = draft;
  if (newer !== undefined && newer !== code) {
    return notice(
      "This draft was changed in another tab or editor. Both versions are kept.",
      button({ label: "Open the other version", act: () => open(newer) }),
      button({ label: "Keep this version", act: () => open(code) }),
    );
  }
  const aside = draft.aside.filter((text) => text !== code);
  const latest = aside.at(-1);
  if (latest === undefined) return nothing;
  return notice(
    html`<span title=${shortened(latest, 400)}>${counted(aside.length, "earlier draft")} set aside.</span>`,
    button({ label: "Bring it back", act: () => open(latest) }),
    button({ label: "Discard it", act: () => draft.discard(latest) }),
  );
}
