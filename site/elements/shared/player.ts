// The clock and the controls that every figure shares.
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { button } from "./controls.js";
import { clamp, reducedMotion } from "./dom.js";

const GLIDE_STEPS_PER_SECOND = 5;
const SPEEDS = [0.25, 0.5, 1, 2, 4];

/** Something to play: steps 0 to `last`. */
export interface Playable {
  last: number;
}

/** How a kind of figure plays. */
export interface Pace {
  /** What a step is called. */
  unit: string;
  stepsPerSecond: number;
  /** The moment at which playing begins. */
  start: number;
  /** However many steps there are, a run takes at most this many seconds at 1×. By default 12. */
  longestRun?: number;
}

export interface PlayerView {
  /** There is no run to play. */
  idle?: boolean;
  concealed?: boolean;
  /** A step can also be typed. */
  isTyped?: boolean;
  /** More controls, which stand before the caption so that its length does not move them. */
  tools?: unknown;
}

export type Opening = "first" | "last" | "playing";

export class Player {
  /** Whether the last step of this run has been on show. A run of one step must be stepped past. */
  reachedEnd = false;
  /** The step that the author asked for, until the reader moves on. */
  pinned: number | undefined;
  /** The moment on show, which lies between two steps during a move. */
  time = 0;
  playing = false;
  private loaded: Playable | undefined;
  private goal = 0;
  private speed = 1;
  private frame = 0;
  private awake = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly pace: Pace,
  ) {}

  get step(): number {
    return this.playing ? Math.max(0, Math.floor(this.time)) : this.goal;
  }

  get last(): number {
    return this.loaded?.last ?? 0;
  }

  /** The step on show for a run, which may be about to be loaded. */
  stepOf(run: Playable | undefined, opening: Opening): number {
    if (!run) return this.pinned ?? 0;
    if (run === this.loaded) return this.step;
    return clamp(Math.round(this.pinned ?? (opening === "last" ? run.last : 0)), 0, run.last);
  }

  /** Opens a new run: at the pinned step if there is one. */
  load(run: Playable, opening: Opening): void {
    if (run === this.loaded) return;
    this.loaded = run;
    this.reachedEnd = false;
    if (opening === "playing") this.play(Math.min(this.pinned ?? this.pace.start, run.last));
    else this.seek(this.stepOf({ last: run.last }, opening));
  }

  /** Takes the author's step, or with none, goes to where a run opens. */
  pin(step: number | undefined, opening: Opening): void {
    this.pinned = step;
    this.seek(step ?? (opening === "first" ? 0 : this.last));
  }

  /** Takes the reader's move to a step. */
  moveTo(step: number, glide = false): void {
    this.pinned = undefined;
    this.reachedEnd ||= step > this.last;
    this.seek(step, glide);
  }

  /** Plays on from the step on show, or from the start if that is the last. */
  resume(): void {
    this.pinned = undefined;
    this.reachedEnd ||= this.last === 0;
    if (!this.playing) this.play(this.step === this.last ? this.pace.start : this.step);
  }

  pause(): void {
    if (this.playing) this.moveTo(this.step, true);
  }

  /** Stops at a step, at once or by gliding there. */
  seek(step: number, glide = false): void {
    this.playing = false;
    this.goal = clamp(Math.round(step) || 0, 0, this.last);
    if (!glide || reducedMotion()) this.time = this.goal;
    this.run();
  }

  play(from = this.pace.start): void {
    this.time = from;
    this.goal = this.last;
    this.playing = true;
    this.run();
  }

  /** The clock only runs while the figure is on screen. */
  setAwake(awake: boolean): void {
    this.awake = awake;
    this.run();
  }

  private run(): void {
    if (this.frame) cancelAnimationFrame(this.frame);
    this.host.requestUpdate();
    if (this.time === this.goal) this.playing = false;
    this.reachedEnd ||= this.last > 0 && this.step === this.last;
    if (!this.awake || this.time === this.goal) return;
    const before = performance.now();
    this.frame = requestAnimationFrame(() => {
      const rate = this.playing
        ? this.speed * Math.max(this.pace.stepsPerSecond, this.last / (this.pace.longestRun ?? 12))
        : GLIDE_STEPS_PER_SECOND;
      // A tab that was in the background resumes where it was.
      const stride = (rate * Math.min(performance.now() - before, 100)) / 1000;
      this.time = clamp(this.goal, this.time - stride, this.time + stride);
      this.run();
    });
  }

  render(caption: unknown, { idle, concealed, isTyped, tools }: PlayerView): TemplateResult {
    const { step, last, playing } = this;
    const { unit } = this.pace;
    // While the answer is concealed, nothing may tell how many steps there are.
    const disabled = idle || (last === 0 && !concealed);
    const scrub = (event: Event): void => this.moveTo((event.target as HTMLInputElement).valueAsNumber);
    const setSpeed = (event: Event): void => {
      this.speed = Number((event.target as HTMLSelectElement).value);
    };
    const type = ({ target }: Event): void => {
      const { valueAsNumber } = target as HTMLInputElement;
      this.moveTo(Number.isNaN(valueAsNumber) ? step : valueAsNumber);
    };
    // While the field has the focus, it holds what is being typed.
    const field = html`<input type="number" aria-label="Go to ${unit.toLowerCase()}" title="Go to ${unit.toLowerCase()}"
      min="0" .value=${String(step)} ?disabled=${disabled} @focus=${() => this.pause()} @change=${type}
      @blur=${({ target }: Event) => Object.assign(target as Element, { value: this.step })} />`;
    return html`<div class="player" part="player" role="group" aria-label="Player">
      ${button({ label: playing ? "Pause" : "Play", icon: playing ? "pause" : "play", primary: true, disabled, act: () => (playing ? this.pause() : this.resume()) })}
      ${button({ label: "Step back", icon: "back", disabled, act: () => this.moveTo(this.step - 1, true) })}
      ${button({ label: "Step forward", icon: "forward", disabled, act: () => this.moveTo(this.step + 1, true) })}
      <input type="range" aria-label=${unit} class=${concealed ? "concealed" : ""} aria-valuetext="${unit} ${step} of ${last}" min="0" max=${last}
        .value=${live(String(step))} ?disabled=${disabled} @input=${scrub} />
      <select aria-label="Speed" @change=${setSpeed}>
        ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === this.speed}>${speed}×</option>`)}
      </select>
      ${isTyped ? field : nothing}${tools}
      <p class="caption label" part="caption" aria-live=${playing ? "off" : "polite"}>${caption}</p>
    </div>`;
  }
}
