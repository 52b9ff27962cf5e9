// Practice's way to the worked solutions. They open in an element of their own, so no draft is touched.
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { TopplePractice } from "./practice.js";
import type { ToppleSolution } from "./solution.js";
import { read, write } from "./storage.js";

/** What the reader does in there is not the exercise's news. */
const keep = (event: Event): void => event.stopPropagation();

const KEPT = ["approach", "value", "coins"] as const;

/** A solution opens in the exercise's language, unless the reader has chosen another to read beside that one. */
const languageKey = (practiceLanguage: string): string => `language:${practiceLanguage}`;

export class SolutionsPanel {
  private isOpen = false;
  private practiceLanguage = "";
  private readonly key: string;
  /** The reader's settings, which last for as long as the tab lives. */
  private readonly chosen: URLSearchParams;

  constructor(
    private readonly host: ReactiveControllerHost,
    readonly puzzle: string,
  ) {
    this.key = `topple:solution:v1:${puzzle}`;
    this.chosen = new URLSearchParams(read(this.key, "sessionStorage") ?? "");
  }

  private readonly toggle = ({ target }: Event): void => {
    this.isOpen = !this.isOpen;
    this.host.requestUpdate();
    const root = (target as Element).getRootNode() as ShadowRoot;
    requestAnimationFrame(() => root.querySelector("topple-solution")?.scrollIntoView({ block: "nearest" }));
  };

  private readonly remember = (event: Event): void => {
    keep(event);
    for (const name of KEPT) {
      const text = (event.target as ToppleSolution)[name];
      if (text !== null) this.chosen.set(name, text);
    }
    this.chosen.set(languageKey(this.practiceLanguage), (event.target as ToppleSolution).language ?? "");
    write(this.key, String(this.chosen), "sessionStorage");
  };

  private renderSolution({ language, languages, runtimes, theme }: TopplePractice): TemplateResult {
    const [approach, value, coins] = KEPT.map((name) => this.chosen.get(name));
    this.practiceLanguage = language;
    return html`<topple-solution .puzzle=${this.puzzle} .approach=${approach} .value=${value} .coins=${coins}
      .language=${this.chosen.get(languageKey(language)) || language} .languages=${languages} .runtimes=${runtimes} .theme=${theme}
      @topple-step=${keep} @topple-input=${this.remember}></topple-solution>`;
  }

  renderButton(): TemplateResult {
    return html`<button aria-expanded=${this.isOpen} @click=${this.toggle}>Worked solutions</button>`;
  }

  render(practice: TopplePractice): unknown {
    return this.isOpen ? this.renderSolution(practice) : nothing;
  }
}
