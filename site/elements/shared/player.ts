// The clock and the controls that every figure shares.
import { html, type ReactiveControllerHost, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { clamp, reducedMotion } from "./dom.js";

/** However many steps there are, a run takes at most this long at 1×. */
const LONGEST_RUN_SECONDS = 12;
const GLIDE_STEPS_PER_SECOND = 5;
const SPEEDS = [0.25, 0.5, 1, 2, 4];

const ICONS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  back: "M10 2l1.5 1.5L7 8l4.5 4.5L10 14 4 8z",
  forward: "M6 2 4.5 3.5 9 8l-4.5 4.5L6 14l6-6z",
};

export class Player {
  /** The moment on show, which lies between two steps during a move. */
  time = 0;
  last = 0;
  playing = false;
  private goal = 0;
  private speed = 1;
  private frame = 0;
  private awake = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly stepsPerSecond: () => number,
  ) {}

  get step(): number {
    return this.playing ? Math.max(0, Math.floor(this.time)) : this.goal;
  }

  /** Stops at a step, at once or by gliding there. */
  seek(step: number, glide = false): void {
    this.playing = false;
    this.goal = clamp(Math.round(step) || 0, 0, this.last);
    if (!glide || reducedMotion()) this.time = this.goal;
    this.run();
  }

  play(from: number): void {
    [this.time, this.goal, this.playing] = [from, this.last, true];
    this.run();
  }

  /** The clock only runs while the figure is on screen. */
  setAwake(awake: boolean): void {
    this.awake = awake;
    this.run();
  }

  private run(): void {
    cancelAnimationFrame(this.frame);
    this.host.requestUpdate();
    if (this.time === this.goal) this.playing = false;
    if (!this.awake || this.time === this.goal) return;
    const before = performance.now();
    this.frame = requestAnimationFrame(() => {
      const rate = this.playing
        ? this.speed * Math.max(this.stepsPerSecond(), this.last / LONGEST_RUN_SECONDS)
        : GLIDE_STEPS_PER_SECOND;
      // A tab that was in the background resumes where it was.
      const stride = (rate * Math.min(performance.now() - before, 100)) / 1000;
      this.time = clamp(this.goal, this.time - stride, this.time + stride);
      this.run();
    });
  }

  /** `unit` names a step, and `start` is where playing from the end begins again. */
  render(unit: string, caption: unknown, start: number, onMove: () => void): TemplateResult {
    const { step, last, playing } = this;
    const button = (label: string, icon: keyof typeof ICONS, act: () => void): TemplateResult =>
      html`<button class=${icon === "play" || icon === "pause" ? "primary" : ""} aria-label=${label} title=${label}
        ?disabled=${last === 0} @click=${() => [onMove(), act()]}>
        <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[icon]} /></svg></button>`;
    const toggle = (): void => (playing ? this.seek(step, true) : this.play(step === last ? start : step));
    const scrub = (event: Event): void => {
      onMove();
      this.seek((event.target as HTMLInputElement).valueAsNumber);
    };
    const setSpeed = (event: Event): void => {
      this.speed = Number((event.target as HTMLSelectElement).value);
    };
    return html`<div class="player" part="player" role="group" aria-label="Player">
      ${button(playing ? "Pause" : "Play", playing ? "pause" : "play", toggle)}
      ${button("Step back", "back", () => this.seek(this.step - 1, true))}
      ${button("Step forward", "forward", () => this.seek(this.step + 1, true))}
      <input type="range" aria-label=${unit} aria-valuetext="${unit} ${step} of ${last}" min="0" max=${last}
        .value=${live(String(step))} ?disabled=${last === 0} @input=${scrub} />
      <select aria-label="Speed" @change=${setSpeed}>
        ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === this.speed}>${speed}×</option>`)}
      </select>
      <p class="caption label" part="caption" aria-live=${playing ? "off" : "polite"}>${caption}</p>
    </div>`;
  }
}
