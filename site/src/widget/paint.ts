/** Puts a frame on the page: morphs the DOM, and refills the parts that were sent once. */

import { Idiomorph } from "idiomorph";
import { clearComplaints, isTyping, placeComplaints } from "./fields";
import { explainRules } from "./rule-text";

const FIELDS = "input, textarea, select";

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

/** Such a frame must not be skipped, since later ones leave that part out. */
export function bringsKeptPart(html: string): boolean {
  return / data-keep="[^"]*"><[^/]/.test(html);
}

/** The log grows at its top, so a morph would rewrite every line with the one above it. */
function updateLog(log: Element, next: Element): void {
  let rest = [...log.children];
  for (const wanted of next.children) {
    const found = rest.findIndex((each) => each.isEqualNode(wanted));
    if (found < 0) log.insertBefore(wanted.cloneNode(true), rest[0] ?? null);
    for (const skipped of rest.slice(0, Math.max(found, 0))) skipped.remove();
    rest = rest.slice(found + 1);
  }
  for (const left of rest) left.remove();
}

/** Returns whether the morph must still go into the node. */
function beforeNodeMorphed(old: Node, next: Node): boolean {
  const isLog = (node: Node): node is Element => node instanceof Element && node.className === "cd-log";
  if (!isLog(old) || !isLog(next)) return !unchanged(old, next);
  updateLog(old, next);
  return false;
}

export function paint(frame: HTMLElement, html: string): void {
  const scene = sceneOf(frame);
  const topic = frame.querySelector<HTMLElement>("[data-topic]")?.dataset.topic;
  clearComplaints(frame);
  const kept = new Map<string | undefined, Node[]>();
  for (const part of frame.querySelectorAll<SVGElement>("[data-keep]"))
    kept.set(part.dataset.keep, [...part.childNodes]);

  const parsed = Object.assign(document.createElement("template"), { innerHTML: html });
  Idiomorph.morph(frame, [...parsed.content.childNodes], {
    morphStyle: "innerHTML",
    ignoreActiveValue: isTyping(document.activeElement),
    callbacks: {
      beforeNodeMorphed,
      // Whether a fold is open is the reader's business.
      beforeAttributeUpdated: (name, node) => !(name === "open" && node instanceof HTMLDetailsElement),
    },
  });

  for (const part of frame.querySelectorAll<SVGElement>("[data-keep]:empty")) {
    part.append(...(kept.get(part.dataset.keep) ?? []).map((node) => node.cloneNode(true)));
  }
  const column = frame.querySelector<HTMLElement>("[data-topic]");
  if (column && column.dataset.topic !== topic) column.scrollTop = 0;
  placeComplaints(frame);
  explainRules(frame);
  if (sceneOf(frame) !== scene && frame.getBoundingClientRect().top < 0) frame.scrollIntoView();
}
