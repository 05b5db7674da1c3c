/** Plays a frame's facts in order, cause before effect. The frame is already painted; this shows how it came about. */

import type { Fact } from "../engine/protocol";
import { Before } from "./before";
import { centreOf, distance, named, type Point, shift, type Thing } from "./geometry";
import { BLAST_MS, FLIGHT_MS, Overlays, ROLL_MS } from "./overlays";
import { Timeline } from "./timeline";

const SLOWNESS: Record<string, number> = { slow: 1.5, normal: 1, fast: 0.5 };
const SLIDE_MS = 380;
const STEP_MS = 110;
const LONGEST_MOVE_MS = 1300;
const FLIP_MS = 420;
const FALL_MS = 600;
/** Facts of one kind in a row overlap, as when several cards are dealt. */
const STAGGER_MS = 90;
/** More than this in one frame, as after a skip or a set-up, would be a wait rather than a story. */
const MOST_FACTS = 40;

/** Call before painting. Returns nothing if no effects are wanted. */
export function prepareEffects(frame: HTMLElement, facts: Fact[]): Before | undefined {
  if (!slownessOf(frame)) return undefined;
  return new Before(frame, new Set(facts.flatMap((fact) => (fact.kind === "removed" ? [fact.piece] : []))));
}

function slownessOf(frame: HTMLElement): number | undefined {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return undefined;
  return SLOWNESS[frame.querySelector<HTMLElement>("[data-pace]")?.dataset.pace ?? ""];
}

/** Call after painting. */
export function playEffects(frame: HTMLElement, facts: Fact[], before: Before): Timeline | undefined {
  const slowness = slownessOf(frame);
  const board = frame.querySelector("[data-board]");
  if (!slowness || !board) return undefined;
  const timeline = new Timeline(slowness);
  new Story(frame, board, before, timeline).tell(facts.length > MOST_FACTS ? [] : facts);
  return timeline;
}

class Story {
  private readonly overlays: Overlays;
  /** Where each piece rests in the new frame, measured before any effect shifts it. */
  private readonly resting = new Map<string, { thing: Thing; at: Point }>();
  private readonly moved = new Set<string>();
  private readonly counted = new Set<number>();

  constructor(
    private readonly frame: HTMLElement,
    private readonly board: Element,
    private readonly before: Before,
    private readonly timeline: Timeline,
  ) {
    this.overlays = new Overlays(timeline, board);
    for (const thing of frame.querySelectorAll<Thing>("[data-piece]")) {
      const box = thing.getBoundingClientRect();
      const name = thing.dataset.piece ?? "";
      if (box.width && !this.resting.has(name)) this.resting.set(name, { thing, at: centreOf(box) });
    }
  }

  tell(facts: Fact[]): void {
    let lastEnd = 0;
    let verdictAt = 0;
    for (const [index, fact] of facts.entries()) {
      const overlaps = fact.kind === facts[index - 1]?.kind && fact.kind !== "rolled";
      this.timeline.now = overlaps ? Math.min(this.timeline.now + STAGGER_MS, lastEnd) : lastEnd;
      lastEnd = Math.max(lastEnd, this.timeline.now + this.show(fact, facts));
      if (fact.kind === "rolled") verdictAt = lastEnd - ROLL_MS / 2;
      if (fact.kind === "revealed") verdictAt = lastEnd;
    }
    this.timeline.now = Math.max(0, lastEnd - SLIDE_MS);
    this.slideTheRest();
    this.withhold(".cd-status, .cd-log .fresh, [data-verdict]", verdictAt);
    this.withhold(".cd-standings, .cd-feedback", lastEnd);
  }

  /** Starts one fact's effect, and returns how long the next must wait for it. */
  private show(fact: Fact, all: Fact[]): number {
    switch (fact.kind) {
      case "rolled":
        this.timeline.sound("roll");
        this.overlays.roll(fact.pictures, this.placeOnMap(fact.place ?? ""));
        return ROLL_MS * 0.85;
      case "moved":
        return this.move(fact.piece, fact.path, all);
      case "revealed":
        return this.flip(fact.cards, fact.places);
      case "paid":
        return this.pay(fact.words, fact.payer, fact.payee);
      case "scored":
        return this.score(fact.words, fact.seat);
      case "damaged":
        return this.damage(fact.words, fact.piece);
      case "blasted":
        return this.blast(fact.places);
      case "removed":
        return this.remove(fact.piece);
    }
  }

  private place(name: string): Point | undefined {
    const spot = named(this.frame, "spot", name);
    return spot ? centreOf(spot.getBoundingClientRect()) : (this.resting.get(name)?.at ?? this.before.centre(name));
  }

  private placeOnMap(name: string): Point | undefined {
    const spot = named(this.frame, "spot", name);
    return spot?.closest(".cd-map-window") ? centreOf(spot.getBoundingClientRect()) : undefined;
  }

  private move(name: string, path: string[], all: Fact[]): number {
    const piece = this.resting.get(name);
    if (!piece) return this.before.pieces.has(name) ? 0 : this.flyCard(path);
    if (this.moved.has(name)) return 0;
    this.moved.add(name);
    // A piece that moves twice in one frame goes its whole way at once.
    const whole = all.flatMap((fact) => (fact.kind === "moved" && fact.piece === name ? fact.path : []));
    const former = this.formerBox(name, piece.thing);
    const wasThere = former ? centreOf(former) : this.before.centre(name);
    const start = wasThere ?? (whole.length > 1 ? this.place(whole[0] ?? "") : undefined);
    this.timeline.sound("move");
    if (!start) {
      this.timeline.play(piece.thing, "move", [{ opacity: 0 }, { opacity: 1 }], SLIDE_MS);
      return SLIDE_MS / 2;
    }
    const stops = [start, ...whole.slice(1, -1).flatMap((spot) => this.place(spot) ?? []), piece.at];
    const keyframes: Keyframe[] = stops.map((stop) => ({ translate: shift(piece.thing, piece.at, stop) }));
    const ms = Math.min(SLIDE_MS + STEP_MS * (stops.length - 2), LONGEST_MOVE_MS);
    this.timeline.play(piece.thing, "move", keyframes, ms);
    if (former) {
      const scale = former.width / piece.thing.getBoundingClientRect().width;
      this.timeline.play(piece.thing, "", [{ scale }, { scale: 1 }], ms);
    }
    const isFromAStack = former && this.resting.has(piece.thing.dataset.from ?? "");
    if (!wasThere || isFromAStack) this.timeline.play(piece.thing, "", [{ opacity: 0 }, { opacity: 1 }], 60);
    return ms;
  }

  /** Where a card that is new to the table lay, and how large, under the name in its `data-from`. */
  private formerBox(name: string, thing: Thing): DOMRect | undefined {
    if (this.before.pieces.has(name) || !(thing instanceof HTMLElement)) return undefined;
    return this.before.pieces.get(thing.dataset.from ?? "")?.box;
  }

  /** For a card that is not drawn as a piece, such as one that goes into a rival's hand. */
  private flyCard(path: string[]): number {
    const from = this.place(path[0] ?? "");
    const to = this.place(path.at(-1) ?? "");
    if (!from || !to || path.length < 2) return 0;
    this.timeline.sound("flip");
    this.overlays.fly("cd-flying-card", "move", "", from, to);
    return FLIGHT_MS * 0.8;
  }

  private flip(cards: string[], places: string[]): number {
    const things = cards.flatMap((card, index) => {
      const lying = named(this.frame, "spot", places[index] ?? "")?.querySelectorAll<Thing>("[data-piece]");
      return this.resting.get(card)?.thing ?? [...(lying ?? [])].at(-1) ?? [];
    });
    for (const thing of things) {
      this.moved.add(thing.dataset.piece ?? "");
      // Where the card's back is drawn just before it, that narrows to an edge first.
      const back = thing.previousElementSibling?.closest<Thing>("[data-back]");
      const [edge, flat] = [{ scale: "0 1.15" }, { scale: "1 1" }];
      if (back) this.timeline.play(back, "", [flat, edge, edge], FLIP_MS, "ease-out");
      this.timeline.play(thing, "flip", back ? [edge, edge, flat] : [edge, flat], FLIP_MS, "ease-out");
    }
    if (things.length) this.timeline.sound("flip");
    return things.length ? FLIP_MS : 0;
  }

  /** The bank, and a wallet that is out of sight, are at the middle of the board. */
  private wallet(seat: number | null): Point {
    if (seat === null) return centreOf(this.board.getBoundingClientRect());
    if (!this.counted.has(seat)) {
      this.counted.add(seat);
      for (const each of this.frame.querySelectorAll(`[data-wallet="${seat}"]`)) {
        if (each instanceof HTMLElement) this.overlays.count(each, this.before.wallets.get(String(seat)) ?? "");
      }
    }
    const wallet = named(this.board, "wallet", seat) ?? named(this.frame, "wallet", seat);
    return centreOf((wallet ?? this.board).getBoundingClientRect());
  }

  private pay(words: string, payer: number | null, payee: number | null): number {
    if (!words) return 0;
    this.timeline.sound("pay");
    this.overlays.fly("cd-flying-money", "pay", words, this.wallet(payer), this.wallet(payee));
    return FLIGHT_MS * 0.8;
  }

  private score(words: string, seat: number): number {
    this.timeline.sound("pay");
    this.overlays.float("score", words, this.wallet(seat));
    return FLIGHT_MS / 2;
  }

  private damage(words: string, name: string): number {
    const over = this.resting.get(name)?.at ?? this.place(name);
    if (!over) return 0;
    this.timeline.sound("damage");
    this.overlays.float("damage", words, over);
    return FLIGHT_MS * 0.8;
  }

  private blast(places: string[]): number {
    this.timeline.sound("blast");
    for (const spot of places.flatMap((name) => named(this.frame, "spot", name) ?? [])) {
      this.overlays.blast(spot.getBoundingClientRect());
    }
    return BLAST_MS * 0.6;
  }

  private remove(name: string): number {
    const ghost = this.resting.has(name) ? undefined : this.before.ghost(name, this.board);
    if (!ghost) return 0;
    this.timeline.afterwards(() => ghost.remove());
    const blinks = [1, 0.25, 1, 0.7, 0].map((opacity) => ({ opacity }));
    this.timeline.play(ghost, "remove", blinks, FALL_MS);
    return FALL_MS * 0.8;
  }

  /** Pieces that only make room for others. */
  private slideTheRest(): void {
    for (const [name, { thing, at }] of this.resting) {
      const start = this.before.centre(name) ?? this.before.centre(thing.dataset.from ?? "");
      if (this.moved.has(name) || !start || distance(start, at) < 4) continue;
      this.timeline.play(thing, "", [{ translate: shift(thing, at, start) }, { translate: "0 0" }], SLIDE_MS);
    }
  }

  /** Keeps back the words that would give the result away. */
  private withhold(selector: string, until: number): void {
    this.timeline.now = until;
    for (const thing of until ? this.frame.querySelectorAll<Thing>(selector) : []) {
      this.timeline.play(thing, "", [{ opacity: 0 }, { opacity: 1 }], 200);
    }
  }
}
