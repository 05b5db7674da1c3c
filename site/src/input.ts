/** Turns clicks, keys and typing inside a widget into actions. */

import { isTyping } from "./paint";
import type { Action } from "./protocol";
import { showRule } from "./rule-dialog";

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

export function listen(root: HTMLElement, send: (action: Action) => void): void {
  root.addEventListener("click", (event) => {
    const control = closest(event, "[data-cite], [data-act], [data-choice], [data-try]");
    if (!control || event.defaultPrevented) return;
    const { cite, act } = control.dataset;
    if (cite) return void showRule(cite);
    // The second half of a double click would land on whatever the first half brought up.
    if (event.detail > 1 && (control.dataset.choice || !act)) return;
    const at = Number(control.closest<HTMLElement>("[data-at]")?.dataset.at ?? 0);
    send(act ? JSON.parse(act) : { do: "choose", choice: choiceOf(control), at });
  });

  root.addEventListener("input", (event) => {
    const field = closest(event, "[data-field]");
    if (field) send({ do: "set", path: JSON.parse(field.dataset.field ?? ""), value: fieldValue(field) });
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
    const control = closest(event, "[data-preview], [data-choice]");
    const key = control?.dataset.preview ?? control?.dataset.choice;
    for (const part of root.querySelectorAll<HTMLElement>("[data-preview-for]")) {
      part.classList.toggle("shown", part.dataset.previewFor === key);
    }
  };
  for (const type of ["pointerover", "pointerleave", "focusin"]) root.addEventListener(type, preview);
}
