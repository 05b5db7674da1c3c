/** The one-page rulebook: its folds and its filter. */

import { button, element } from "./dom";

/** Starts the widgets that wait inside a fold. */
function startWidgets(fold: Element): void {
  for (const waiting of fold.querySelectorAll(".cd-deferred")) {
    waiting.replaceWith((waiting.firstElementChild as HTMLTemplateElement).content);
  }
}

/** Kept from page to page, so that Back returns to the same place. */
let isPrintedOnly = false;

export class RulebookTools extends HTMLElement {
  private readonly gone = new AbortController();
  private readonly filter = element("input", "");

  connectedCallback(): void {
    const { signal } = this.gone;
    const page = this.closest(".cd-page") as HTMLElement;
    this.filter.type = "checkbox";
    this.filter.checked = isPrintedOnly;
    page.toggleAttribute("data-printed-only", isPrintedOnly);
    this.filter.addEventListener("change", () => {
      isPrintedOnly = this.filter.checked;
      page.toggleAttribute("data-printed-only", isPrintedOnly);
    });
    const printButton = button("Print", () => print());
    this.replaceChildren(element("label", "", this.filter, "Printed rules only"), printButton);

    // A toggle does not bubble.
    page.addEventListener("toggle", ({ target }) => this.afterToggle(target as HTMLDetailsElement), { capture: true });
    page.addEventListener("click", ({ target }) => this.reveal((target as Element).closest("a")?.hash));
    addEventListener("hashchange", () => this.reveal(location.hash), { signal });
    this.reveal(location.hash);
  }

  disconnectedCallback(): void {
    this.gone.abort();
  }

  private afterToggle(fold: HTMLDetailsElement): void {
    if (fold.open) startWidgets(fold);
  }

  /** A link to a rule shows it, even if it is folded or filtered out. */
  private reveal(hash = ""): void {
    const rule = document.getElementById(hash.slice(1));
    if (rule?.getClientRects().length === 0 && this.filter.checked) {
      this.filter.click();
      rule.scrollIntoView();
    }
    rule?.closest("details")?.setAttribute("open", "");
  }
}
