/** Turns clicks, keys and typing inside a widget into actions. */

import { isTyping } from "./paint";
import type { Action } from "./protocol";
import { showRule } from "./rule-text";

function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

function choiceOf(control: HTMLElement): string {
  const choice = control.dataset.choice ?? control.dataset.try ?? "";
  const amount = control.closest(".cd-amount")?.querySelector("input");
  return amount ? choice.replace(/[^:]*$/, () => amount.value.trim()) : choice;
}

function fieldValue(field: HTMLElement): unknown {
  if (field instanceof HTMLSelectElement) return JSON.parse(field.value);
  const input = field as HTMLInputElement;
  return input.type === "checkbox" ? input.checked : input.value;
}

/** Sends at most one byte over the limit: enough for the engine to refuse a large file at once. */
function upload(picker: HTMLInputElement, send: (action: Action) => void): void {
  const file = picker.files?.[0];
  if (!file) return;
  const reader = new FileReader();
  reader.onloadend = () => {
    picker.value = "";
    send({ do: "upload", flag: file.name, value: String(reader.result ?? "").split(",")[1] ?? "" });
  };
  reader.readAsDataURL(file.slice(0, Number(picker.dataset.limit) + 1));
}

function toggleFullScreen(root: HTMLElement): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  // Phones that cannot show an element full screen at least get it at the top.
  else (root.requestFullscreen?.() ?? Promise.reject()).catch(() => root.scrollIntoView());
}

export function listen(root: HTMLElement, send: (action: Action) => void): void {
  root.addEventListener("click", (event) => {
    const control = closest(event, "[data-cite], [data-act], [data-choice], [data-try], [data-fullscreen]");
    if (!control || event.defaultPrevented) return;
    const { cite, act } = control.dataset;
    if (cite) return void showRule(cite);
    if ("fullscreen" in control.dataset) return toggleFullScreen(root);
    // The second half of a double click would land on whatever the first half brought up.
    if (event.detail > 1 && (control.dataset.choice || !act)) return;
    const at = Number(control.closest<HTMLElement>("[data-at]")?.dataset.at ?? 0);
    send(act ? JSON.parse(act) : { do: "choose", choice: choiceOf(control), at });
  });

  root.addEventListener("input", (event) => {
    const field = closest(event, "[data-field]");
    if (field) send({ do: "set", path: JSON.parse(field.dataset.field ?? ""), value: fieldValue(field) });
  });

  root.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "file") upload(target, send);
  });

  root.addEventListener("keydown", (event) => {
    // The theme binds single letters to search and page turns.
    if (event.key.length === 1) event.stopPropagation();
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
