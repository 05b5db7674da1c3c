/** What an effect brings with it and takes away again: dice, money, numbers and blasts. They float above the table. */

import { element } from "../page/dom";
import { centreOf, type Point, shift } from "./geometry";
import type { Timeline } from "./timeline";

export const ROLL_MS = 1250;
export const FLIGHT_MS = 600;
export const BLAST_MS = 650;
const FLOAT_MS = 950;
const COUNT_STEPS = 8;

export class Overlays {
  private readonly layer = element("div", "cd-effects");

  constructor(
    private readonly timeline: Timeline,
    board: Element,
  ) {
    this.layer.setAttribute("aria-hidden", "true");
    board.parentElement?.querySelector(":scope > .cd-effects-holder")?.append(this.layer);
    timeline.afterwards(() => this.layer.remove());
  }

  /** Adds an element with its centre at a point of the screen. It is invisible outside its effect. */
  private add(className: string, at: Point, ...content: (Node | string)[]): HTMLElement {
    const made = this.layer.appendChild(element("div", className, ...content));
    const box = this.layer.getBoundingClientRect();
    Object.assign(made.style, { left: `${at.x - box.x}px`, top: `${at.y - box.y}px` });
    return made;
  }

  /** `pictures` is the engine's markup for each die. The dice land in the half of the board that `target` is not in. */
  roll(pictures: string[], target?: Point): void {
    const box = this.layer.getBoundingClientRect();
    const landing = centreOf(box);
    if (target) landing.y += ((target.y > landing.y ? -1 : 1) * box.height) / 4;
    const dice = pictures.map((html) => Object.assign(element("span", ""), { innerHTML: html }));
    const tray = this.add("cd-tray", landing, ...dice);
    const showing = [{ opacity: 0 }, { opacity: 1, offset: 0.05 }, { opacity: 1, offset: 0.88 }, { opacity: 0 }];
    this.timeline.play(tray, "roll", showing, ROLL_MS, "linear");
    for (const [index, die] of dice.entries()) {
      const spin = index % 2 ? 1 : -1;
      const tumble = [
        { translate: `${-170 - 25 * index}px ${spin * 70}px`, rotate: `${spin * 620}deg`, scale: 1.5 },
        { translate: `-45px ${spin * -22}px`, rotate: `${spin * 170}deg`, scale: 0.95, offset: 0.55 },
        { translate: "-12px 6px", rotate: `${spin * 35}deg`, scale: 1.12, offset: 0.8 },
        { translate: "0 0", rotate: "0deg", scale: 1 },
      ];
      this.timeline.play(die, "", tumble, ROLL_MS * 0.45, "ease-out");
    }
  }

  fly(className: string, kind: string, words: string, from: Point, to: Point): void {
    const flier = this.add(className, to, words);
    const start = shift(flier, to, from);
    const keyframes = [
      { translate: start, opacity: 0 },
      { translate: start, opacity: 1, offset: 0.15 },
      { translate: "0 0", opacity: 1, offset: 0.85 },
      { translate: "0 0", opacity: 0 },
    ];
    this.timeline.play(flier, kind, keyframes, FLIGHT_MS);
  }

  float(kind: string, words: string, over: Point): void {
    const number = this.add(`cd-floating ${words.startsWith("+") ? "gain" : "loss"}`, over, words);
    const keyframes = [
      { translate: "0 0", opacity: 0 },
      { translate: "0 -22px", opacity: 1, offset: 0.2 },
      { translate: "0 -36px", opacity: 1, offset: 0.75 },
      { translate: "0 -46px", opacity: 0 },
    ];
    this.timeline.play(number, kind, keyframes, FLOAT_MS, "ease-out");
  }

  blast(box: DOMRect): void {
    const fire = this.add("cd-fire", centreOf(box));
    Object.assign(fire.style, { width: `${box.width * 1.25}px`, height: `${box.height * 1.25}px` });
    this.timeline.play(fire, "blast", [{ opacity: 0 }, { opacity: 1, offset: 0.2 }, { opacity: 0 }], BLAST_MS);
  }

  /** Holds a wallet at its old figure until now, and then counts to the new one. */
  count(wallet: HTMLElement, oldText: string): void {
    const text = wallet.firstChild;
    const newText = wallet.textContent ?? "";
    const digits = /\d[\d,]*/;
    const [from, to] = [oldText, newText].map((each) => Number(digits.exec(each)?.[0].replaceAll(",", "")));
    if (!(text instanceof Text) || wallet.childNodes.length > 1 || from === undefined || to === undefined) return;
    if (Number.isNaN(from + to) || from === to) return;
    text.data = oldText;
    for (let step = 1; step <= COUNT_STEPS; step++) {
      const figure = Math.round(from + ((to - from) * step) / COUNT_STEPS).toLocaleString("en");
      this.timeline.at(
        this.timeline.now + (step * FLIGHT_MS) / COUNT_STEPS,
        () => (text.data = newText.replace(digits, figure)),
      );
    }
    this.timeline.afterwards(() => (text.data = newText));
  }
}
