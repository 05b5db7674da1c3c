/** What game night needs from the browser: a running clock, a QR code, and a screen that stays on. */

import { fileUrl, messageOf, siteRoot } from "./files";

/** These draw inside a shadow root, which a new frame leaves alone. */
abstract class SelfDrawn extends HTMLElement {
  protected readonly inside = this.attachShadow({ mode: "open" });
}

export class Countdown extends SelfDrawn {
  static observedAttributes = ["data-until"];
  private ticking: number | undefined;

  connectedCallback(): void {
    this.ticking = setInterval(() => this.draw(), 250);
  }

  disconnectedCallback(): void {
    clearInterval(this.ticking);
  }

  attributeChangedCallback(): void {
    this.draw();
  }

  private draw(): void {
    const left = Math.ceil(Number(this.dataset.until) - Date.now() / 1000);
    const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    this.inside.textContent = left > 0 ? clock : (this.dataset.atZero ?? "");
  }
}

export class QrCode extends SelfDrawn {
  async connectedCallback(): Promise<void> {
    const address = new URL(this.dataset.path ?? "", siteRoot).href;
    try {
      const { renderSVG }: typeof import("./qr") = await import(fileUrl("qr.js").href);
      this.inside.innerHTML = renderSVG(address, { border: 3 });
    } catch (error) {
      this.inside.textContent = `The code cannot be drawn: ${messageOf(error)}.`;
    }
    this.inside.append(address);
  }
}

export class StayAwake extends HTMLElement {
  private lock: Promise<WakeLockSentinel | undefined> | undefined;

  /** A browser drops the lock whenever the page is hidden. It may also refuse one, as on a low battery. */
  private readonly request = () => {
    if (!document.hidden) this.lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };

  connectedCallback(): void {
    document.addEventListener("visibilitychange", this.request);
    this.request();
  }

  disconnectedCallback(): void {
    document.removeEventListener("visibilitychange", this.request);
    void this.lock?.then((lock) => lock?.release());
  }
}
