/** Puts a frame on the page: morphs the DOM, refills the parts that were sent once, and slides the pieces. */

import { Idiomorph } from "idiomorph";
import { explainRules } from "./rule-text";

const SLIDE_MS = 380;
const FIELDS = "input, textarea, select";

export function isTyping(element: Element | null): boolean {
  return element?.matches("textarea, input:not([type=checkbox], [type=file], [type=range])") ?? false;
}

function places(frame: HTMLElement): Map<string, DOMRect> {
  const pieces = frame.querySelectorAll<HTMLElement>("[data-piece]");
  return new Map([...pieces].map((piece) => [piece.dataset.piece ?? "", piece.getBoundingClientRect()]));
}

function slide(frame: HTMLElement, before: Map<string, DOMRect>): void {
  const pieces = [...frame.querySelectorAll<HTMLElement | SVGGraphicsElement>("[data-piece]")];
  for (const piece of pieces) for (const running of piece.getAnimations()) if (running.id === "slide") running.cancel();
  const after = places(frame);
  for (const piece of pieces) {
    const { piece: id = "", from = "" } = piece.dataset;
    const [start, end] = [before.get(id) ?? before.get(from), after.get(id)];
    if (!start || !end) continue;
    const x = start.x + start.width / 2 - end.x - end.width / 2;
    const y = start.y + start.height / 2 - end.y - end.height / 2;
    if (Math.hypot(x, y) < 4) continue;
    const scale = piece.parentNode instanceof SVGGraphicsElement ? (piece.parentNode.getScreenCTM()?.a ?? 1) : 1;
    const path = { translate: [`${x / scale}px ${y / scale}px`, "0 0"] };
    piece.animate(path, { id: "slide", duration: SLIDE_MS, easing: "ease-in-out" });
  }
}

function sceneOf(frame: HTMLElement): string | undefined {
  return frame.querySelector<HTMLElement>("[data-scene]")?.dataset.scene;
}

/** What the fields at and under a node hold now, which their markup does not show. */
function entries(node: Node): string {
  if (node instanceof HTMLOptionElement) return String(node.selected);
  if (!(node instanceof HTMLElement)) return "";
  const fields = node.matches(FIELDS) ? [node] : [...node.querySelectorAll(FIELDS)];
  return JSON.stringify((fields as HTMLInputElement[]).map((field) => [field.value, field.checked]));
}

function unchanged(old: Node, next: Node): boolean {
  if (old instanceof SVGElement && next instanceof SVGElement && old.dataset.keep) {
    return old.dataset.keep === next.dataset.keep;
  }
  return old.isEqualNode(next) && entries(old) === entries(next);
}

export function paint(frame: HTMLElement, html: string): void {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches || frame.querySelector("[data-pace=instant]");
  const before = still ? undefined : places(frame);
  const scene = sceneOf(frame);
  const kept = new Map<string | undefined, Node[]>();
  for (const part of frame.querySelectorAll<SVGElement>("[data-keep]"))
    kept.set(part.dataset.keep, [...part.childNodes]);

  const parsed = Object.assign(document.createElement("template"), { innerHTML: html });
  Idiomorph.morph(frame, [...parsed.content.childNodes], {
    morphStyle: "innerHTML",
    ignoreActiveValue: isTyping(document.activeElement),
    callbacks: {
      beforeNodeMorphed: (old, next) => !unchanged(old, next),
      // Whether a fold is open is the reader's business.
      beforeAttributeUpdated: (name, node) => !(name === "open" && node instanceof HTMLDetailsElement),
    },
  });

  for (const part of frame.querySelectorAll<SVGElement>("[data-keep]:empty")) {
    part.append(...(kept.get(part.dataset.keep) ?? []).map((node) => node.cloneNode(true)));
  }
  for (const target of frame.querySelectorAll("[data-choice]:not(button, [role=button][tabindex])")) {
    target.setAttribute("tabindex", "0");
    target.setAttribute("role", "button");
  }
  explainRules(frame);
  if (sceneOf(frame) !== scene && frame.getBoundingClientRect().top < 0) frame.scrollIntoView();
  if (before) slide(frame, before);
}
