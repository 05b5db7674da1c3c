/** Times a decision that carries a deadline. The engine decides what a late answer means. */

import { readQuery } from "../page/address";
import { noteTimeSpent, timeSpent } from "../storage/clocks";

const FUSE_BELOW_MS = 10_000;

export class DecisionTimer {
  private serial: string | undefined;
  private limit = 0;
  private started = 0;
  private save: string | undefined;
  private isFirstFrame = true;
  private deadline: number | undefined;
  private ticker: number | undefined;

  constructor(
    private readonly onExpiry: (at: number) => void,
    signal: AbortSignal,
  ) {
    addEventListener("pagehide", () => this.note(), { signal });
    document.addEventListener("visibilitychange", () => this.note(), { signal });
    signal.addEventListener("abort", () => this.leave());
  }

  elapsed(): number {
    return this.serial === undefined ? 0 : Math.round(performance.now() - this.started);
  }

  /** Call when the widget is about to open afresh. If it opens on the same decision, the time goes on from here. */
  leave(): void {
    this.note();
    this.stop();
    this.isFirstFrame = true;
  }

  /** Call after each frame. A redraw of the same decision does not start the clock again. */
  follow(frame: HTMLElement): void {
    const display = frame.querySelector<HTMLElement>("[data-timer]");
    const serial = display?.closest<HTMLElement>("[data-at]")?.dataset.at;
    // Looking back at an earlier position does not stop the clock.
    if (!display && frame.querySelector(`[data-at="${this.serial}"]`)) return;
    let spent = serial === this.serial ? this.elapsed() : 0;
    this.stop();
    if (!display) return;
    this.limit = Number(display.dataset.timer);
    this.save = readQuery().save;
    if (this.isFirstFrame && this.save) spent = timeSpent(this.save, this.limit);
    this.isFirstFrame = false;
    this.serial = serial;
    this.started = performance.now() - spent;
    this.deadline = setTimeout(() => this.onExpiry(Number(serial)), this.limit - spent);
    this.show(display);
    this.ticker = setInterval(() => this.show(display), this.limit < FUSE_BELOW_MS ? 30 : 500);
  }

  private show(display: HTMLElement): void {
    this.save ??= readQuery().save;
    const left = Math.max(0, this.limit - this.elapsed());
    const seconds = Math.ceil(left / 1000);
    display.style.setProperty("--left", String(left / this.limit));
    display.dataset.left = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }

  /** A fuse starts afresh, since nobody can be quick while a page loads. */
  private note(): void {
    if (this.serial === undefined || !this.save || this.limit < FUSE_BELOW_MS) return;
    noteTimeSpent(this.save, this.limit, this.elapsed());
  }

  private stop(): void {
    clearTimeout(this.deadline);
    clearInterval(this.ticker);
    this.serial = undefined;
  }
}
