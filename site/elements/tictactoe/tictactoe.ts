import { html, nothing, svg, type TemplateResult } from "lit";
import { explainTicTacToe, type Mark, type TicTacToeExplanation } from "../../../wasm/js/index.js";
import { counted } from "../shared/dom.js";
import { Figure, stylesWith } from "../shared/figure.js";
import styles from "./tictactoe.css";

const ANSWERS = { ongoing: "still playing", x_won: "X won", o_won: "O won", draw: "a draw", invalid: "" };

const MARK_KEYS: Record<string, Mark> = { x: "X", o: "O", ".": "", "-": "", backspace: "", delete: "" };
const MOVE_KEYS: Record<string, number> = { arrowleft: -1, arrowright: 1, arrowup: -3, arrowdown: 3 };
const EMPTY: Mark[] = Array(9).fill("");

const placeOf = (cell: number): string => `row ${Math.floor(cell / 3) + 1}, column ${(cell % 3) + 1}`;

const written = (cells: Mark[]): string =>
  cells.map((mark, i) => (i === 3 || i === 6 ? "/" : "") + (mark || ".")).join("");

function drawMark(mark: Mark, later = false): unknown {
  if (!mark) return nothing;
  const path = mark === "X" ? "M2.8 2.8l4.4 4.4M7.2 2.8 2.8 7.2" : "M5 2.4a2.6 2.6 0 1 0 .01 0";
  return html`<svg class="${mark} ${later ? "later" : ""}" viewBox="0 0 10 10" aria-hidden="true"><path pathLength="1" d=${path} /></svg>`;
}

/** A stroke through three cells, which runs a little past the outer two. */
function drawLine([first, , last]: number[]): TemplateResult {
  const end = (a: number, b: number): string =>
    [(a % 3) + 0.15 * ((a % 3) - (b % 3)), Math.floor(a / 3) + 0.15 * (Math.floor(a / 3) - Math.floor(b / 3))]
      .map((n) => n + 0.5)
      .join(" ");
  return svg`<path pathLength="1" d="M${end(first, last)}L${end(last, first)}" />`;
}

export class TicTacToe extends Figure<TicTacToeExplanation> {
  static override styles = stylesWith(styles);

  /** The one cell in the tab order. */
  private focusedCell = 0;
  /** The cell whose mark the last click swapped, so that the next click clears it. */
  private swapped: number | undefined;

  constructor() {
    super({
      name: "Tic-tac-toe",
      fieldLabel: "Board",
      unit: "Move",
      stepsPerSecond: 2.2,
      start: 0,
      example: "XOX/OXO/X..",
      presets: {
        "Two lines at once": "XXX/OOX/OOX",
        "Too many O": "XOX/XO./O.O",
        "Two winners": "XXX/OOO/...",
        "Played on": "XXX/OO./O..",
        Draw: "XOX/XXO/OXO",
        Empty: ".../.../...",
      },
    });
  }

  protected explain(): TicTacToeExplanation {
    return explainTicTacToe(this.value);
  }

  protected lastStep({ moves }: TicTacToeExplanation): number {
    return moves?.length ?? 0;
  }

  protected renderAnswer({ valid, status }: TicTacToeExplanation): TemplateResult {
    return valid
      ? html`<span class="good">✓ Valid</span>, ${ANSWERS[status]}`
      : html`<span class="bad">✗ Not valid</span>`;
  }

  protected renderCaption({ moves, board }: TicTacToeExplanation, step: number): string {
    if (!moves) return "No game reaches this board, so there is nothing to replay.";
    const cell = moves[step - 1];
    return `Move ${step} of ${moves.length}: ${step ? `${board.flat()[cell]} takes ${placeOf(cell)}` : "the board is empty"}.`;
  }

  private setCell(cell: number, mark: Mark): void {
    this.focusedCell = cell;
    if (!this.readonly && this.shown)
      this.edit(written(this.shown.board.flat().map((old, i) => (i === cell ? mark : old))));
  }

  /** Clicks give the mark whose turn it is, then the other, then none. */
  private cycle(cell: number, mark: Mark): void {
    const turn = (this.shown?.moves?.length ?? 0) % 2 ? "O" : "X";
    const clears = this.swapped === cell;
    this.swapped = mark && !clears ? cell : undefined;
    this.setCell(cell, !mark ? turn : clears ? "" : mark === "X" ? "O" : "X");
  }

  private onKey(event: KeyboardEvent, cell: number): void {
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey || !(key in MARK_KEYS || key in MOVE_KEYS)) return;
    event.preventDefault();
    if (key in MARK_KEYS) this.setCell(cell, MARK_KEYS[key]);
    // Typing a mark moves on, so that nine keys fill the board.
    this.focusedCell = (cell + (MOVE_KEYS[key] ?? (key.length === 1 ? 1 : 0)) + 9) % 9;
    this.renderRoot.querySelectorAll<HTMLElement>(".board > button")[this.focusedCell].focus();
    this.requestUpdate();
  }

  protected renderPicture(e: TicTacToeExplanation | undefined): TemplateResult {
    const cells = e?.board.flat() ?? EMPTY;
    const { step, last } = this.player;
    const drawCell = (mark: Mark, cell: number): TemplateResult => {
      const move = (e?.moves?.indexOf(cell) ?? -1) + 1;
      const inLine = e?.lines.some((line) => line.includes(cell));
      const label = `${placeOf(cell)}: ${mark || "empty"}${move ? `, move ${move}` : ""}${inLine ? ", in a line" : ""}`;
      return html`<button aria-label=${label} aria-disabled=${this.readonly} tabindex=${cell === this.focusedCell ? 0 : -1}
        @click=${() => this.cycle(cell, mark)} @keydown=${(event: KeyboardEvent) => this.onKey(event, cell)}>
        ${drawMark(mark, move > step)}${move && move <= step ? html`<small>${move}</small>` : nothing}</button>`;
    };
    const tally = (mark: Mark): TemplateResult => {
      const played = cells.filter((other, cell) => other === mark && (e?.moves?.indexOf(cell) ?? -1) < step).length;
      return html`<p class="tally">${drawMark(mark)}<span class="unseen">${mark}:</span>${counted(played, "mark")}</p>`;
    };
    return html`<div class="board" role="group" aria-label="Cells. Click one, or type X, O or a full stop.">
        ${cells.map(drawCell)}
        <svg class="lines" viewBox="0 0 3 3" aria-hidden="true">${step === last ? e?.lines.map(drawLine) : nothing}</svg>
      </div>
      ${this.bare ? nothing : html`<div class="aside">${e?.nearest ? this.renderFix(cells, e.nearest.flat()) : [tally("X"), tally("O")]}</div>`}`;
  }

  private renderFix(cells: Mark[], nearest: Mark[]): TemplateResult {
    const changes = nearest.flatMap((mark, cell) =>
      mark === cells[cell] ? [] : `${placeOf(cell)} becomes ${mark || "empty"}`,
    );
    return html`<p class="label">Nearest valid, ${counted(changes.length, "change")}</p>
      <div class="board" role="img" aria-label=${changes.join("; ")}>
        ${nearest.map((mark, cell) => html`<span class=${mark === cells[cell] ? "" : "changed"}>${drawMark(mark)}</span>`)}
      </div>
      ${this.readonly ? nothing : html`<button @click=${() => this.edit(written(nearest))}>Use this fix</button>`}`;
  }
}
