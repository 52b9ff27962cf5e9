// The public face of the elements. dist/custom-elements.json is made from these comments.
import type {
  ChangeExplanation,
  CycleExplanation,
  DominoesExplanation,
  TicTacToeExplanation,
  ToppleError,
} from "../../wasm/js/index.js";

export type Explanation = DominoesExplanation | TicTacToeExplanation | ChangeExplanation | CycleExplanation;

export interface ToppleFigureElement<E extends Explanation = Explanation> extends HTMLElement {
  /** The input, as text. A good example when absent. */
  value: string;
  /** The second, move or step on show. The last when absent. */
  step: number;
  /** Play when seen. */
  autoplay: boolean;
  /** No editing. */
  readonly: boolean;
  /** The picture alone. */
  bare: boolean;
  /** `light` or `dark`. By default it follows the page's `color-scheme`. */
  theme: string | null;
  /** The latest explanation, or `null` when there is an error or no answer yet. */
  readonly result: E | null;
  /** The latest error, or `null`. */
  readonly error: ToppleError | null;
}

export interface ToppleChangeElement extends ToppleFigureElement<ChangeExplanation> {
  /** The coin values, as text. US coins when absent or empty. */
  coins: string;
}

export interface TopplePracticeElement extends HTMLElement {
  /** `dominoes`, `tictactoe`, `change` or `cycle`. */
  puzzle: string;
  /** `light` or `dark`. By default it follows the page's `color-scheme`. */
  theme: string | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "topple-dominoes": ToppleFigureElement<DominoesExplanation>;
    "topple-tictactoe": ToppleFigureElement<TicTacToeExplanation>;
    "topple-change": ToppleChangeElement;
    "topple-cycle": ToppleFigureElement<CycleExplanation>;
    "topple-practice": TopplePracticeElement;
  }

  interface GlobalEventHandlersEventMap {
    /** The input was read and answered. */
    "topple-result": CustomEvent<Explanation>;
    /** The input was refused, or the wasm did not load. */
    "topple-error": CustomEvent<ToppleError>;
    /** The reader changed the input, by typing or in the picture. */
    "topple-input": CustomEvent<null>;
  }
}
