/** The one way in which a removal is reported: what went, and Undo. It stays until the reader's next input. */

import type { Action, UndoOffer } from "../engine/protocol";
import { button, element } from "../page/dom";

export class UndoBar {
  readonly element = element("div", "cd-undo");

  constructor(private readonly send: (action: Action) => void) {
    this.element.setAttribute("role", "status");
  }

  offer({ words, action }: UndoOffer): void {
    const undo = button("Undo", (event) => event.detail > 1 || this.send(action));
    const close = button("Close", (event) => event.detail > 1 || this.close());
    this.element.replaceChildren(element("span", "", words), undo, close);
  }

  close(): void {
    this.element.replaceChildren();
  }
}
