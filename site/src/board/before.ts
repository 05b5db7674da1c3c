/** The table as it was just before a frame, so that effects can start from there. */

import { centreOf, isDrawn, type Point, shift, type Thing } from "./geometry";

interface Piece {
  isOnMap: boolean;
  box: DOMRect;
  /** Only of a piece that a fact names. */
  copy?: Thing;
  /** From an SVG piece's own units to the screen. */
  matrix?: DOMMatrix | null;
}

export class Before {
  readonly pieces = new Map<string, Piece>();
  readonly wallets = new Map<string, string>();

  constructor(frame: HTMLElement, toCopy: Set<string>) {
    for (const thing of frame.querySelectorAll<Thing>("[data-piece]")) {
      const name = thing.dataset.piece ?? "";
      if (this.pieces.has(name) || !isDrawn(thing)) continue;
      const piece: Piece = { box: thing.getBoundingClientRect(), isOnMap: thing.closest(".cd-map-window") !== null };
      if (toCopy.has(name)) {
        piece.copy = thing.cloneNode(true) as Thing;
        piece.matrix = thing instanceof SVGGraphicsElement ? thing.getScreenCTM() : null;
      }
      this.pieces.set(name, piece);
    }
    for (const wallet of frame.querySelectorAll<HTMLElement>("[data-wallet]")) {
      this.wallets.set(wallet.dataset.wallet ?? "", wallet.textContent ?? "");
    }
  }

  /** The map has scrolled since, which shifts its pieces on the screen without moving them. */
  pan(x: number, y: number): void {
    for (const piece of this.pieces.values()) {
      if (!piece.isOnMap) continue;
      piece.box = new DOMRect(piece.box.x + x, piece.box.y + y, piece.box.width, piece.box.height);
      if (piece.matrix) Object.assign(piece.matrix, { e: piece.matrix.e + x, f: piece.matrix.f + y });
    }
  }

  centre(name: string): Point | undefined {
    const piece = this.pieces.get(name);
    return piece && centreOf(piece.box);
  }

  /** Puts a lifeless copy of a piece that has gone back where it was, inside the board so that it keeps its looks. */
  ghost(name: string, board: Element): Thing | undefined {
    const { box, copy, matrix } = this.pieces.get(name) ?? {};
    if (!box || !copy) return undefined;
    for (const part of [copy, ...copy.querySelectorAll("*")]) {
      for (const attribute of [
        "data-piece",
        "data-choice",
        "data-try",
        "data-spot",
        "data-changed",
        "role",
        "tabindex",
      ]) {
        part.removeAttribute(attribute);
      }
    }
    copy.classList.add("cd-ghost");
    copy.setAttribute("aria-hidden", "true");
    if (copy instanceof HTMLElement) {
      copy.inert = true;
      Object.assign(copy.style, { position: "absolute", inset: "0 auto auto 0", boxSizing: "border-box" });
      Object.assign(copy.style, { width: `${box.width}px`, height: `${box.height}px` });
      board.firstElementChild?.append(copy);
      copy.style.translate = shift(copy, centreOf(copy.getBoundingClientRect()), centreOf(box));
      return copy;
    }
    const map = board.querySelector<SVGSVGElement>(".cd-map-window > svg");
    const toMap = map?.getScreenCTM()?.inverse();
    if (!map || !toMap || !matrix) return undefined;
    const { a, b, c, d, e, f } = toMap.multiply(matrix);
    copy.setAttribute("transform", `matrix(${[a, b, c, d, e, f]})`);
    map.append(copy);
    return copy;
  }
}
