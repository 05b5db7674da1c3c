/** Turns clicks, keys and files inside a widget into actions. */

import { toggleMute } from "../board/sound";
import type { Action } from "../engine/protocol";
import { isTyping } from "./fields";
import { showRule } from "./rule-text";

/** Not every browser counts a double tap as a double click. */
const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 30;

function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

function serialOf(control: HTMLElement): number {
  return Number(control.closest<HTMLElement>("[data-at]")?.dataset.at ?? 0);
}

function acting(control: HTMLElement, written: string): Action {
  const action: Action = JSON.parse(written);
  return action.do === "choose" ? { ...action, at: action.at ?? serialOf(control) } : action;
}

function choosing(control: HTMLElement): Action {
  return {
    do: "choose",
    choice: control.dataset.choice ?? control.dataset.try ?? "",
    amount: control.closest(".cd-amount")?.querySelector("input")?.value,
    at: serialOf(control),
  };
}

/** In the sandbox, a tap on the board asks about what is there, or picks it up. */
function tapping(event: Event): Action | undefined {
  const takes = closest(event, "[data-takes]")?.dataset.takes;
  const piece = closest(event, "[data-piece]")?.dataset.piece;
  const spot = closest(event, "[data-spot]")?.dataset.spot;
  const isControl = closest(event, "[data-cite], [data-act], [data-choice], [data-zoom]");
  if (!takes || isControl || !(piece || spot)) return undefined;
  return { do: "tap", piece, spot, tried: takes === "taps" ? closest(event, "[data-try]")?.dataset.try : undefined };
}

/** Sends at most one byte over the limit: enough for the engine to refuse a large file at once. */
function upload(picker: HTMLInputElement, send: (action: Action) => void): void {
  const file = picker.files?.[0];
  if (!file) return;
  const reader = new FileReader();
  reader.onloadend = () => {
    picker.value = "";
    send({ do: "upload", name: file.name, base64: String(reader.result ?? "").split(",")[1] ?? "" });
  };
  reader.readAsDataURL(file.slice(0, Number(picker.dataset.limit) + 1));
}

function toggleFullScreen(root: HTMLElement): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  // Phones that cannot show an element full screen at least get it at the top.
  else (root.requestFullscreen?.() ?? Promise.reject()).catch(() => root.scrollIntoView());
}

function isSecondTap(tap: PointerEvent | undefined, before: PointerEvent | undefined): boolean {
  if (tap?.pointerType !== "touch" || !before) return false;
  const distance = Math.hypot(tap.clientX - before.clientX, tap.clientY - before.clientY);
  return tap.timeStamp - before.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}

export function listen(root: HTMLElement, send: (action: Action) => void, replay: () => void): void {
  let press: PointerEvent | undefined;
  let pressBefore: PointerEvent | undefined;
  let lastWasOnce = false;
  let lastWasChoice = false;
  root.addEventListener("pointerdown", (event) => {
    pressBefore = press;
    press = event;
  });

  root.addEventListener("click", (event) => {
    if (closest(event, "[data-mute]")) toggleMute();
    if (closest(event, "[data-replay]")) replay();
    // The drawer stays open while it is being used, but not over a board that one of its buttons has changed.
    const staysOpen = closest(event, ".cd-side") && !closest(event, "[data-choice], [data-shows-board]");
    if (closest(event, "[data-drawer]")) root.toggleAttribute("data-drawer-open");
    else if (!staysOpen) root.removeAttribute("data-drawer-open");
  });

  root.addEventListener("click", (event) => {
    const tap = tapping(event);
    if (tap) return event.defaultPrevented || event.detail > 1 ? undefined : send(tap);
    const control = closest(event, "[data-cite], [data-act], [data-choice], [data-try], [data-fullscreen]");
    if (!control || event.defaultPrevented) return;
    const { cite, act } = control.dataset;
    if (cite) return void showRule(cite);
    if ("fullscreen" in control.dataset) return toggleFullScreen(root);
    // The second half of a double click would land on whatever the first half brought up.
    const isOnce = "once" in control.dataset;
    const isRepeat = event.detail > 1 || (event.detail > 0 && isSecondTap(press, pressBefore));
    const isChoice = "choice" in control.dataset;
    if (isRepeat && (isOnce || lastWasOnce || (lastWasChoice && !isChoice))) return;
    if (event.detail > 1 && (isChoice || !act)) return;
    lastWasOnce = isOnce;
    lastWasChoice = isChoice;
    send(act ? acting(control, act) : choosing(control));
  });

  root.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "file") upload(target, send);
  });

  root.addEventListener("keydown", (event) => {
    const pressed =
      (event.key === "Enter" || (event.key === " " && !isTyping(event.target as Element))) &&
      (closest(event, "[role=button]") ?? closest(event, ".cd-amount")?.querySelector("button"));
    if (pressed) {
      event.preventDefault();
      pressed.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
  });

  const preview = (event: Event) => {
    if (event.type === "focusin" && !closest(event, ":focus-visible")) return;
    const control = closest(event, "[data-preview], [data-choice]");
    const key = control?.dataset.preview ?? control?.dataset.choice;
    for (const part of root.querySelectorAll<HTMLElement>("[data-preview-for]")) {
      part.classList.toggle("shown", part.dataset.previewFor === key);
    }
  };
  for (const type of ["pointerover", "pointerleave", "focusin"]) root.addEventListener(type, preview);
}
