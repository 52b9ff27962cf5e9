// The theme switch.

const KEY = "topple:theme";
const system = matchMedia("(prefers-color-scheme: dark)");
/** The reader's choice. Without one, the page follows the system. */
let chosen: string | null = null;

const isDark = (): boolean => (chosen ? chosen === "dark" : system.matches);

function show(): void {
  document.documentElement.style.colorScheme = chosen ?? "";
  document.querySelector("#theme")?.setAttribute("aria-pressed", String(isDark()));
}

function recall(): void {
  try {
    chosen = localStorage.getItem(KEY);
  } catch {
    // Storage is blocked, so the choice lasts as long as the page.
  }
  show();
}

addEventListener("click", ({ target }) => {
  if (!(target as Element).matches?.("#theme")) return;
  chosen = isDark() ? "light" : "dark";
  show();
  try {
    localStorage.setItem(KEY, chosen);
  } catch {
    // As above.
  }
});
system.addEventListener("change", show);
for (const type of ["storage", "DOMContentLoaded"]) addEventListener(type, recall);
recall();
