/** Opens the search box. The search itself, and its indexes, are fetched only then. */

import { fileUrl, messageOf } from "../page/files";

type SearchBox = typeof import("./box");

const TYPING = "input, textarea, select, [contenteditable]";

async function open(dialog: HTMLDialogElement): Promise<void> {
  const field = dialog.querySelector("[data-search]") as HTMLInputElement;
  const status = dialog.querySelector("[role=status]") as HTMLElement;
  // A phone raises its keyboard only if the field takes focus within the tap.
  dialog.showModal();
  field.select();
  try {
    const box: SearchBox = await import(fileUrl("search.js").href);
    box.show(dialog);
  } catch (error) {
    status.textContent = `The search could not be loaded: ${messageOf(error)}. Reload the page to try again.`;
  }
}

export function enableSearch(): void {
  const dialog = document.querySelector(".cd-search") as HTMLDialogElement;
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-search-open]")) void open(dialog);
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || dialog.open || (event.target as Element).closest(TYPING)) return;
    event.preventDefault();
    void open(dialog);
  });
  addEventListener("popstate", () => dialog.close());
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target as Element).closest("a, [data-search-close]")) dialog.close();
  });
  dialog.addEventListener("keydown", (event) => {
    // In a search field the first Escape would only clear the text.
    if (event.key === "Escape") dialog.close();
  });
}
