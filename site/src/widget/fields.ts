/** Form fields. Typing is only previewed; a value counts once it is committed, by Enter or by going elsewhere. */

import type { Action } from "../engine/protocol";

export function isTyping(element: Element | null): boolean {
  return element?.matches("textarea, input:not([type=checkbox], [type=file], [type=range])") ?? false;
}

function pathOf(field: HTMLElement): unknown[] {
  return JSON.parse(field.dataset.field ?? "[]");
}

function valueIn(field: HTMLElement): unknown {
  if (field instanceof HTMLSelectElement) return JSON.parse(field.value);
  const input = field as HTMLInputElement;
  return input.type === "checkbox" ? input.checked : input.value;
}

/** Returns a function that commits whatever is being typed. */
export function listenToFields(root: HTMLElement, send: (action: Action) => void, signal: AbortSignal): () => void {
  let uncommitted: Action | undefined;
  let isPressing = false;

  const commit = () => {
    const action = uncommitted;
    uncommitted = undefined;
    if (action) send(action);
  };

  root.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.dataset.field) return;
    const action = { do: "set", path: pathOf(target), value: valueIn(target) };
    if (String(uncommitted?.path) !== String(action.path)) commit();
    if (!isTyping(target)) return send(action);
    uncommitted = action;
    send({ ...action, typing: true });
  });

  // A number is typed over the old one. Otherwise 500 beside a 0 becomes 5000.
  let entered: HTMLInputElement | undefined;
  root.addEventListener("focusin", ({ target }) => {
    entered = target instanceof HTMLInputElement && target.inputMode === "numeric" ? target : undefined;
    entered?.select();
  });
  root.addEventListener("click", ({ target }) => {
    if (target === entered) entered.select();
    entered = undefined;
  });

  root.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target instanceof HTMLInputElement) commit();
  });

  // A redraw between press and release could move the button from under the finger, so the commit waits for the click.
  root.addEventListener("pointerdown", () => (isPressing = true));
  for (const type of ["click", "pointercancel"]) {
    const release = () => {
      isPressing = false;
      if (!isTyping(document.activeElement) || !root.contains(document.activeElement)) commit();
    };
    addEventListener(type, release, { signal, capture: true });
  }
  root.addEventListener("focusout", ({ relatedTarget }) => {
    if (!isPressing || isTyping(relatedTarget as Element | null)) commit();
  });
  document.addEventListener("visibilitychange", commit, { signal });
  return commit;
}

function sharedDepth(path: string[], other: string[]): number {
  const depth = Math.min(path.length, other.length);
  return path.slice(0, depth).every((key, index) => key === other[index]) ? depth : 0;
}

/** Stands each complaint beside the field that it is about, if that is on show, and keeps what was typed there. */
export function placeComplaints(frame: HTMLElement): void {
  for (const complaint of frame.querySelectorAll<HTMLElement>("[data-beside]")) {
    const path: string[] = JSON.parse(complaint.dataset.beside ?? "[]");
    const field = [...frame.querySelectorAll<HTMLInputElement>("[data-field]")].find((each) => {
      const own = pathOf(each).map(String);
      return sharedDepth(own, path) === own.length;
    });
    // On a phone a wide table gives way to a list, and a complaint must not be hidden with it.
    if (!field || field.closest(".cd-sheet")?.getClientRects().length === 0) continue;
    const { typed } = complaint.dataset;
    if (typed !== undefined && isTyping(field) && field !== document.activeElement) field.value = typed;
    field.setAttribute("aria-invalid", "true");
    const row = field.closest("tr");
    if (row) {
      const cell = Object.assign(document.createElement("td"), { colSpan: row.cells.length });
      cell.append(complaint);
      row.after(Object.assign(document.createElement("tr"), { className: "cd-complaint" }));
      row.nextElementSibling?.append(cell);
    } else {
      const holder = field.closest(".cd-row, .cd-place, li") ?? field.closest(".cd-field") ?? field;
      complaint.classList.add("cd-complaint");
      holder.after(complaint);
    }
    field.closest("details")?.setAttribute("open", "");
  }
}

/** Takes the complaints out again, so that the next frame finds the page as the last one drew it. */
export function clearComplaints(frame: HTMLElement): void {
  for (const complaint of frame.querySelectorAll(".cd-complaint")) complaint.remove();
}
