// Small things that several elements need from the page.
import type { ReactiveElement } from "lit";

/** A DOM that cannot say, such as jsdom, gets no motion. */
export const reducedMotion = (): boolean => globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches ?? true;

/** Adds a listener, and returns what removes it. */
export function listen(target: EventTarget | undefined, type: string, listener: (event: Event) => void): () => void {
  target?.addEventListener?.(type, listener);
  return () => target?.removeEventListener?.(type, listener);
}

/** Fires one of an element's public events. */
export const tell = (element: Element, type: string, detail: unknown): boolean =>
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** The keys that a control has a use for, by the browser's own doing. */
const OWN_KEYS: [selector: string, keys: RegExp][] = [
  ["textarea, [contenteditable=true], input:not([type=range], [type=checkbox])", /^(?!Tab$|Escape$|F\d)/],
  ["[type=range]", /^(Arrow|Home|End)/],
  ["select", /^(.$|Arrow|Home|End|Enter)/],
  ["button, summary, [type=checkbox]", /^( |Enter)$/],
];

/**
 * Docs themes and slides bind plain keys such as `n` to navigation, and cannot see a text field in a shadow root. So a
 * key that has been used goes no further, and every other reaches the page.
 */
export function keepKeys(event: KeyboardEvent): void {
  const target = event.composedPath()[0] as Element;
  const isOwn = OWN_KEYS.some(([selector, keys]) => target.matches(selector) && keys.test(event.key));
  if ((isOwn || event.defaultPrevented) && !event.ctrlKey && !event.metaKey) event.stopPropagation();
}

/** Scrolls as little as brings something that has just opened into sight. */
export const bringIntoSight = (opened: Element | null | undefined): void =>
  opened?.scrollIntoView?.({ block: "nearest" });

/** Draws an element again, and brings some of its parts into sight. The later ones matter more, if they do not all fit. */
export async function reveal(host: ReactiveElement, ...selectors: string[]): Promise<void> {
  host.requestUpdate();
  await host.updateComplete;
  for (const selector of selectors) bringIntoSight(host.renderRoot.querySelector(selector));
}

/** A capturing listener for clicks. It drops the second of a double click, if the first put another button under it. */
export function doubleClickGuard(): { capture: true; handleEvent(event: MouseEvent): void } {
  let first: Element | null = null;
  let x = 0;
  let y = 0;
  return {
    capture: true,
    handleEvent(event) {
      const pressed = (event.target as Element).closest("button");
      const isSameSpot = event.detail > 1 && Math.hypot(event.clientX - x, event.clientY - y) < 8;
      if (!isSameSpot) {
        first = pressed;
        x = event.clientX;
        y = event.clientY;
      }
      if (!pressed || pressed === first) return;
      event.stopPropagation();
      event.preventDefault();
    },
  };
}

/** Copies text, also on pages that are not secure contexts and in frames that lack the permission. It returns what to tell the reader. */
export async function copyText(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    const supply = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return copied ? "Copied." : "The browser refused to copy.";
  }
}

interface Policy {
  createHTML(text: string): string;
  createScriptURL(text: string): string;
}

const asIs: Policy = { createHTML: (text) => text, createScriptURL: (text) => text };
let policy: Policy | undefined;

/** Marks Topple's own constant URLs and markup for pages that require Trusted Types. No user's text comes here. */
export function trusted(): Policy {
  const { trustedTypes } = self as { trustedTypes?: { createPolicy(name: string, rules: Policy): Policy } };
  policy ??= trustedTypes?.createPolicy("topple", asIs) ?? asIs;
  return policy;
}

export function saveFile(text: string, download: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

export const saveSvg = (file: string, name: string): void => saveFile(file, `${name}.svg`, "image/svg+xml");
