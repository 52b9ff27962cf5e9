import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { type ChangeExplanation, type Change as Counts, explainChange } from "../../../wasm/js/index.js";
import { counted, grouped } from "../shared/dom.js";
import { Field } from "../shared/field.js";
import { Figure, stylesWith } from "../shared/figure.js";
import type { ToppleChangeElement } from "../types.js";
import styles from "./change.css";
import { type Coin, drawStack, mint, nameOf } from "./stack.js";

/** With more kinds of coin than this, the unused ones are left out of the picture. */
const MOST_STACKS = 8;

/** Writes cents with the currency sign that the reader used, if any. */
function writtenLike(typed: string, cents: number): string {
  const sign = typed.match(/[$€£]/)?.[0];
  return sign
    ? `${sign}${grouped((cents - (cents % 100)) / 100)}.${String(cents % 100).padStart(2, "0")}`
    : String(cents);
}

const largestFirst = ({ greedy, stuck }: ChangeExplanation): Counts => greedy?.change ?? stuck ?? {};

/** The coins that either way uses. Each is one step. */
const usedCoins = (e: ChangeExplanation): Coin[] =>
  mint(e.coins).filter(({ value }) => e.change?.[value] || largestFirst(e)[value]);

export class Change extends Figure<ChangeExplanation> implements ToppleChangeElement {
  static override styles = stylesWith(styles);
  static override properties: PropertyDeclarations = { coins: {} };

  private coinsText = "";
  private readonly coinsField = new Field(this, "Coins", (coins) => {
    this.coins = coins;
    this.edit(this.value);
  });

  constructor() {
    super({
      name: "Making change",
      fieldLabel: "Amount",
      unit: "Step",
      stepsPerSecond: 1.8,
      start: 0,
      example: "$1.68",
      // The amount, then the coins.
      presets: {
        "US coins": "$1.68|",
        Euro: "€3.88|200, 100, 50, 20, 10, 5, 2, 1",
        "No nickel": "30|25, 10, 1",
        "1, 3, 4": "6|1, 3, 4",
        "Old pence": "40|30, 24, 12, 6, 3, 1",
        "No 1": "100|70, 60, 40",
      },
    });
  }

  get coins(): string {
    return this.coinsText;
  }

  set coins(text: string | null | undefined) {
    this.coinsText = String(text ?? "");
  }

  protected override inputs(): string[] {
    return [this.value, this.coins];
  }

  protected explain(): ChangeExplanation {
    return explainChange(this.value, this.coins.trim() ? this.coins : undefined);
  }

  protected lastStep(e: ChangeExplanation): number {
    return usedCoins(e).length;
  }

  protected override usePreset(preset: string): void {
    const [amount, coins] = preset.split("|");
    this.coins = coins;
    super.usePreset(amount);
  }

  protected renderAnswer({ count }: ChangeExplanation): unknown {
    return count === null ? html`<span class="bad">✗ No way to make it</span>` : counted(count, "coin");
  }

  protected renderCaption(e: ChangeExplanation, step: number): string {
    const { change, amount } = e;
    if (!change) return "There are no coins to count out.";
    const used = usedCoins(e);
    const left = used.slice(0, step).reduce((rest, { value }) => rest - value * change[value], amount);
    const coin = used[step - 1];
    if (!coin) return `Step 0 of ${used.length}: start with ${grouped(left)}¢.`;
    const [best, greedy] = [change[coin.value], largestFirst(e)[coin.value]];
    const other = greedy === best ? "" : ` Largest-first takes ${grouped(greedy)}.`;
    return `Step ${step} of ${used.length}: take ${grouped(best)} × ${grouped(coin.value)}¢, leaving ${grouped(left)}¢.${other}`;
  }

  protected renderPicture(e: ChangeExplanation | undefined): unknown {
    if (!e) return nothing;
    const best = this.renderTray(
      e,
      e.change,
      e.count === null ? "Cannot be made" : `Fewest: ${counted(e.count, "coin")}`,
    );
    // The layout depends on the coins alone, so that stacks do not move under the pointer.
    if (e.greedyFailsAt === null) return best;
    return [
      best,
      this.renderTray(
        e,
        largestFirst(e),
        `Largest first: ${e.greedy ? counted(e.greedy.count, "coin") : "gets stuck"}`,
      ),
    ];
  }

  private renderTray(e: ChangeExplanation, counts: Counts | null | undefined, title: string): TemplateResult {
    const used = usedCoins(e);
    const coins = e.coins.length > MOST_STACKS && used.length ? used : mint(e.coins);
    const smallestCounted = used[this.player.step - 1]?.value ?? Infinity;
    const room = Math.max(3, ...Object.values(e.change ?? {}), ...Object.values(largestFirst(e)));
    const drawCoin = (coin: Coin): TemplateResult => {
      const count = coin.value >= smallestCounted ? (counts?.[coin.value] ?? 0) : 0;
      const add = (event: MouseEvent): void => {
        const cents = Math.max(0, e.amount + (event.shiftKey ? -coin.value : coin.value));
        if (!this.readonly) this.edit(writtenLike(this.value, cents));
      };
      return html`<button aria-disabled=${this.readonly} title=${this.readonly ? nothing : `Add ${grouped(coin.value)}¢. With Shift, take it away.`} @click=${add}>
        ${drawStack(coin, count, room)}<b class=${count > 9999 ? "long" : ""}>${grouped(count)}${coin.name ? "" : " ×"}</b>
        <span class="label">${nameOf(coin, count)}</span></button>`;
    };
    return html`<div class="tray" role="group" aria-label=${title}>
      <p><b>${title}</b></p>
      <div class="stacks">${coins.map(drawCoin)}</div>
    </div>`;
  }

  protected override renderFields(): unknown {
    const { inputFault: fault, shown, readonly } = this;
    const inCoins = fault?.argument === "coins";
    const note = shown && !fault ? `read as ${counted(shown.amount, "cent")}` : "";
    return [
      this.field.render({ value: this.value, error: inCoins ? null : fault, readonly, note }),
      this.coinsField.render({
        value: this.coins,
        error: inCoins ? fault : null,
        readonly,
        placeholder: "25, 10, 5, 1",
      }),
    ];
  }

  protected override renderActions(): unknown {
    const first = this.fault ? null : this.shown?.greedyFailsAt;
    if (this.readonly || !first || first === this.shown?.amount) return nothing;
    const jump = (): void => this.edit(String(first), true);
    return html`<button @click=${jump}>Jump to ${grouped(first)}¢, where they first differ</button>`;
  }
}
