// Tells an element when it nears the screen, is on it, changes width or is printed.
import type { ReactiveController, ReactiveElement } from "lit";

export class Presence implements ReactiveController {
  onScreen = false;
  printing = false;
  width = 0;
  private undo: AbortController | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly onNear: () => void,
    private readonly onScreenChange: () => void = () => {},
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const { host } = this;
    const observers = [
      new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && this.onNear(), { rootMargin: "200px" }),
      new IntersectionObserver((entries) => this.setOnScreen(entries.at(-1)?.isIntersecting ?? false)),
      // Drawing again in the same frame could resize the host from inside the observer, which browsers report as an error.
      new ResizeObserver(() => host.clientWidth !== this.width && setTimeout(() => this.measure())),
    ];
    for (const observer of observers) observer.observe(host);
    this.undo = new AbortController();
    const { signal } = this.undo;
    signal.onabort = () => {
      for (const observer of observers) observer.disconnect();
    };
    addEventListener("beforeprint", this.onNear, { signal });
    const print = (event: MediaQueryListEvent): void => {
      this.printing = event.matches;
      this.measure();
    };
    matchMedia("print").addEventListener("change", print, { signal });
  }

  hostDisconnected(): void {
    this.undo?.abort();
    this.setOnScreen(false);
  }

  private measure(): void {
    this.width = this.host.clientWidth;
    this.host.requestUpdate();
  }

  private setOnScreen(onScreen: boolean): void {
    this.onScreen = onScreen;
    this.onScreenChange();
  }
}
