import type { Palette } from "../shared/palette.js";
import type { Fall } from "./fall.js";
import type { Guesses } from "./guess.js";
import type { Viewport } from "./viewport.js";

/** All that a picture of the dominoes depends on. */
export interface Scene {
  fall: Fall;
  view: Viewport;
  palette: Palette;
  time: number;
  step: number;
  /** Nothing after `step` may show, and no gold. */
  concealed: boolean;
  /** The tile that a key or a button would act on. */
  cursor?: number | undefined;
  guesses?: Guesses | undefined;
}
