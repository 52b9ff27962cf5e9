// Tells an element when it nears the screen, is on it, changes width or is printed.
import type { ReactiveController, ReactiveElement } from "lit";
import { listen } from "./dom.js";

export class Presence implements ReactiveController {
  onScreen = false;
  printing = false;
  width = 0;
  private undo: (() => void)[] = [];

  constructor(
    private readonly host: ReactiveElement,
    private readonly onNear: () => void,
    private readonly onScreenChange: () => void = () => {},
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const { host } = this;
    // A DOM with no layout, such as jsdom, has no screen to near.
    if (typeof IntersectionObserver === "undefined" || typeof ResizeObserver === "undefined") {
      queueMicrotask(this.onNear);
      return;
    }
    const observers = [
      new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && this.onNear(), { rootMargin: "200px" }),
      new IntersectionObserver((entries) => this.setOnScreen(entries.at(-1)?.isIntersecting ?? false)),
      // Drawing again in the same frame could resize the host from inside the observer, which browsers report as an error.
      new ResizeObserver(() => host.clientWidth !== this.width && setTimeout(() => this.measure())),
    ];
    for (const observer of observers) {
      observer.observe(host);
      this.undo.push(() => observer.disconnect());
    }
    const print = (event: Event): void => {
      this.printing = (event as MediaQueryListEvent).matches;
      this.measure();
    };
    this.undo.push(
      listen(window, "beforeprint", this.onNear),
      listen(globalThis.matchMedia?.("print"), "change", print),
    );
  }

  hostDisconnected(): void {
    for (const undo of this.undo.splice(0)) undo();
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
