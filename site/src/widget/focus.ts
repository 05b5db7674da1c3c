/** Keeps the keyboard's place in a widget while its frames change. */

export class FocusKeeper {
  private held = false;
  private chose = false;

  constructor(private readonly root: HTMLElement) {}

  beforeFrame(): void {
    const focused = document.activeElement;
    if (!focused || !this.root.contains(focused)) return;
    this.held = true;
    this.chose ||= focused.matches("[data-choice]");
  }

  /** If the control that had the focus is gone, or made a choice and offers none now, the next choice gets it. */
  settle(): void {
    const focused = document.activeElement;
    const inside = focused !== null && this.root.contains(focused);
    const spent = inside && (focused.matches(":disabled") || (this.chose && !focused.matches("[data-choice]")));
    if (this.held && (spent || focused === document.body)) {
      const candidates = ["[data-choice]", ".cd-choices button:enabled", ".cd-inputs button:enabled", "button:enabled"];
      const next = candidates.map((selector) => this.root.querySelector<HTMLElement>(selector)).find(Boolean);
      next?.focus({ preventScroll: true });
    }
    this.held = this.chose = false;
  }
}
