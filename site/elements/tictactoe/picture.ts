// Draws a board, ten units to a cell.
import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Mark, TicTacToeExplanation } from "../../../wasm/js/index.js";
import type { Palette } from "../shared/palette.js";
import type { Moment, Run } from "../shared/run.js";

export const BOARD_BOX = "0 0 30 30";

export interface BoardScene {
  cells: Mark[];
  palette: Palette;
  /** The order of play, and how many of its moves are on show. Later ones are faint. */
  moves?: number[] | null;
  step?: number;
  lines?: number[][];
  /** Cells to draw with a dashed edge. */
  changed?: number[];
}

const cornerOf = (cell: number): [x: number, y: number] => [(cell % 3) * 10, Math.floor(cell / 3) * 10];

export function drawMark(mark: Mark, palette: Palette): unknown {
  if (!mark) return nothing;
  const path = mark === "X" ? "M3 3l4 4M7 3 3 7" : "M5 2.6a2.4 2.4 0 1 0 .01 0";
  return svg`<path class="stroke" pathLength="1" d=${path} fill="none" stroke=${mark === "X" ? palette.warm : palette.cool} stroke-linecap="round" />`;
}

/** A stroke through three cells, which runs a little past the outer two. */
function linePath([first, , last]: number[]): string {
  const end = (near: number, far: number): string =>
    cornerOf(near)
      .map((n, axis) => n + 5 + 0.15 * (n - cornerOf(far)[axis]))
      .join(" ");
  return `M${end(first, last)}L${end(last, first)}`;
}

export function drawBoard({
  cells,
  palette,
  moves,
  step = 0,
  lines = [],
  changed = [],
}: BoardScene): SVGTemplateResult {
  const drawCell = (mark: Mark, cell: number): SVGTemplateResult => {
    const move = (moves?.indexOf(cell) ?? -1) + 1;
    const isChanged = changed.includes(cell);
    return svg`<g transform="translate(${cornerOf(cell).join(" ")})">
      <rect x="0.4" y="0.4" width="9.2" height="9.2" rx="1.3" fill=${palette.paper} stroke=${isChanged ? palette.ink : palette.line}
        stroke-width=${isChanged ? 0.5 : 0.14} stroke-dasharray=${isChanged ? "1.2 0.8" : nothing} />
      ${move > step ? svg`<g class="later" opacity="0.14">${drawMark(mark, palette)}</g>` : drawMark(mark, palette)}
      ${move && move <= step ? svg`<text x="1.2" y="2.5" font-size="1.6" fill=${palette.muted}>${move}</text>` : nothing}
    </g>`;
  };
  return svg`${cells.map(drawCell)}<g class="lines" stroke=${palette.ink} stroke-width="0.7" stroke-linecap="round">
    ${lines.map((line) => svg`<path class="stroke" pathLength="1" d=${linePath(line)} />`)}</g>`;
}

type GameMoment = Moment<Run<TicTacToeExplanation>>;

/** The scene of a game after some of its moves. A concealed one starts as the bare board, because only a valid one has moves. */
export function gameAt({ run, step, concealed }: GameMoment, palette: Palette): BoardScene {
  const { board, moves, lines } = run.explanation;
  return {
    cells: board.flat(),
    palette,
    step,
    moves: concealed && !step ? null : moves,
    lines: step === run.last && !concealed ? lines : [],
  };
}

/** The scene of the nearest valid board, if the board is not valid. */
export function fixOf(
  { run, concealed }: GameMoment,
  palette: Palette,
): (BoardScene & { changed: number[] }) | undefined {
  const before = run.explanation.board.flat();
  const cells = run.explanation.nearest?.flat();
  if (!cells || concealed) return undefined;
  return { cells, palette, changed: cells.flatMap((mark, cell) => (mark === before[cell] ? [] : cell)) };
}
