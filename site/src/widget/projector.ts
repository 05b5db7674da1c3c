/** Shows frames one after another, each with its effects and its pause. It can show the last run of them again. */

import { boardLayer } from "../board/load";
import { holdLog, keepInSight } from "../board/sight";
import type { Timeline } from "../board/timeline";
import type { Frame } from "../engine/protocol";
import { paint } from "./paint";

const MOST_REPLAYED = 300;
const SHORTEST_REPLAY_HOLD_MS = 500;

/** Ends the animations that a game's own styles play. A timer and an endless glow are not effects. */
function finishStyledEffects(frame: HTMLElement): void {
  for (const animation of frame.getAnimations({ subtree: true })) {
    const effect = animation.effect as KeyframeEffect;
    const hasEnd = Number.isFinite(effect.getComputedTiming().endTime);
    if (animation instanceof CSSAnimation && hasEnd && !effect.target?.closest("[data-timer]")) animation.finish();
  }
}

export class Projector {
  private timeline: Timeline | undefined;
  private endPause: (() => void) | undefined;
  private isHurried = false;
  /** The frame at which the player last moved, and those since. */
  private reel: Frame[] = [];

  constructor(
    private readonly frame: HTMLElement,
    private readonly onPaint: { before(): void; after(): void },
  ) {}

  /** Ends the running effects, and the pauses of the frames that are being shown. */
  hurry(): void {
    this.isHurried = true;
    this.timeline?.hurry();
    this.endPause?.();
    finishStyledEffects(this.frame);
  }

  /** The player has made a move, so a replay starts from what they saw. */
  markMove(): void {
    this.reel = this.reel.slice(-1).map((frame) => ({ ...frame, facts: [] }));
  }

  /** If `moreToCome`, it also waits for the last frame's effects. Otherwise the player may act while they run. */
  async show(frames: Frame[], moreToCome: boolean): Promise<void> {
    this.reel = [...this.reel, ...frames].slice(-MOST_REPLAYED);
    await this.run(frames, moreToCome);
  }

  async replay(): Promise<void> {
    const last = this.reel.length - 1;
    const held = this.reel.map((frame, index) => {
      const isWorthAPause = index < last && (index === 0 || frame.facts.length > 0);
      return { ...frame, hold: isWorthAPause ? Math.max(frame.hold, SHORTEST_REPLAY_HOLD_MS) : frame.hold };
    });
    await this.run(held, false);
  }

  private async run(frames: Frame[], moreToCome: boolean): Promise<void> {
    this.isHurried = false;
    for (const [index, frame] of frames.entries()) {
      if (!this.frame.isConnected) return;
      this.put(frame);
      const effects = this.timeline?.ended();
      const isLast = index === frames.length - 1;
      if (isLast && !moreToCome)
        boardLayer?.drawTrails(
          this.frame,
          this.reel.flatMap(({ facts }) => facts),
        );
      else if (!this.isHurried) await Promise.all([effects, this.pause(frame.hold)]);
    }
  }

  private put({ html, facts }: Frame): void {
    this.timeline?.hurry();
    this.onPaint.before();
    boardLayer?.clearTrails(this.frame);
    const before = this.isHurried ? undefined : boardLayer?.prepareEffects(this.frame, facts);
    const view = this.frame.querySelector(".cd-map-window");
    const scrolled = { x: view?.scrollLeft ?? 0, y: view?.scrollTop ?? 0 };
    const restoreLog = holdLog(this.frame);
    paint(this.frame, html);
    restoreLog();
    this.onPaint.after();
    keepInSight(this.frame);
    if (view) before?.pan(scrolled.x - view.scrollLeft, scrolled.y - view.scrollTop);
    this.timeline = before && boardLayer?.playEffects(this.frame, facts, before);
  }

  private pause(ms: number): Promise<void> | undefined {
    if (!ms) return undefined;
    return new Promise((resolve) => {
      setTimeout(resolve, ms);
      this.endPause = resolve;
    });
  }
}
