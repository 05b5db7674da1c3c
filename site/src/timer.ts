/** Times a decision that carries a deadline. The engine decides what a late answer means. */

export class DecisionTimer {
  private serial: string | undefined;
  private started = 0;
  private deadline: number | undefined;
  private ticker: number | undefined;

  constructor(private readonly onExpiry: (at: number) => void) {}

  elapsed(): number {
    return this.serial === undefined ? 0 : Math.round(performance.now() - this.started);
  }

  /** Call after each frame. A redraw of the same decision does not start the clock again. */
  follow(frame: HTMLElement): void {
    const display = frame.querySelector<HTMLElement>("[data-timer]");
    const serial = display?.closest<HTMLElement>("[data-at]")?.dataset.at;
    const spent = serial === this.serial ? this.elapsed() : 0;
    this.stop();
    if (!display) return;
    const limit = Number(display.dataset.timer);
    this.serial = serial;
    this.started = performance.now() - spent;
    this.deadline = setTimeout(() => this.onExpiry(Number(serial)), limit - spent);
    const show = () => {
      const left = Math.max(0, limit - this.elapsed());
      const seconds = Math.ceil(left / 1000);
      display.style.setProperty("--left", String(left / limit));
      display.dataset.left = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    };
    show();
    this.ticker = setInterval(show, limit < 10_000 ? 30 : 500);
  }

  stop(): void {
    clearTimeout(this.deadline);
    clearInterval(this.ticker);
    this.serial = undefined;
  }
}
