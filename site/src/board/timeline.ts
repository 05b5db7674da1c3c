/** Effects one after another. All are started at once with delays, so finishing them all hurries the whole. */

import type { Thing } from "./geometry";
import { playSound } from "./sound";

export class Timeline {
  /** When the next effect starts, in milliseconds at the normal pace. */
  now = 0;
  private readonly animations: Animation[] = [];
  private readonly timers: number[] = [];
  private readonly cleanUps: (() => void)[] = [];
  private isOver = false;

  constructor(private readonly slowness: number) {}

  /** Starts an effect at `now`. Until then, the thing waits as the first keyframe has it. */
  play(thing: Thing, kind: string, keyframes: Keyframe[], ms: number, easing = "ease-in-out"): void {
    const timing = {
      delay: this.now * this.slowness,
      duration: ms * this.slowness,
      easing,
      fill: "backwards",
    } as const;
    const animation = thing.animate(keyframes, timing);
    this.animations.push(animation);
    if (!kind) return;
    this.at(this.now, () => thing.setAttribute("data-effect", kind));
    const unmark = () => thing.dataset.effect === kind && thing.removeAttribute("data-effect");
    animation.addEventListener("finish", unmark);
    this.afterwards(unmark);
  }

  sound(name: string): void {
    this.at(this.now, () => playSound(name));
  }

  at(ms: number, action: () => void): void {
    this.timers.push(setTimeout(action, ms * this.slowness));
  }

  afterwards(action: () => void): void {
    this.cleanUps.push(action);
  }

  async ended(): Promise<void> {
    await Promise.allSettled(this.animations.map((animation) => animation.finished));
    this.hurry();
  }

  hurry(): void {
    if (this.isOver) return;
    this.isOver = true;
    for (const timer of this.timers) clearTimeout(timer);
    for (const animation of this.animations) animation.cancel();
    for (const cleanUp of this.cleanUps) cleanUp();
  }
}
