/** Dragging a piece or card. The frame lists its destinations, so they light up without asking the engine. */

import type { Action } from "../engine/protocol";
import { distance, type Point, shift, type Thing } from "./geometry";
import { hideTip, showTip } from "./tips";

const DRAG_FROM_PX = 7;
const EDGE_PX = 28;
const PAN_PX = 10;

/** Whether it lights up, the words to show over it, and the choices that a drop makes. */
type Destination = [lit: number, words: string, ...choices: string[]];

/** While a position is being laid out, any piece can be put on any spot. The engine refuses what is impossible. */
const MOVABLE = "[data-destinations], [data-takes=edits] [data-piece]";
const ANYWHERE: Destination = [0, ""];

class Drag {
  hasMoved = false;
  private readonly destinations = new Map<Element, Destination>();
  private readonly piece: Thing;
  private readonly isEditing: boolean;
  private over: Element | undefined;

  constructor(
    root: HTMLElement,
    readonly handle: Thing,
    private start: Point,
    private readonly serial: number,
  ) {
    this.isEditing = handle.closest("[data-takes=edits]") !== null;
    this.piece = handle.closest<Thing>("[data-piece]") ?? handle;
    const listed: Record<string, Destination> = JSON.parse(handle.dataset.destinations ?? "{}");
    for (const spot of root.querySelectorAll<Thing>("[data-spot]")) {
      const destination = this.isEditing ? ANYWHERE : listed[spot.dataset.spot ?? ""];
      if (!destination) continue;
      this.destinations.set(spot, destination);
      spot.setAttribute("data-destination", destination[0] ? "lit" : "");
    }
  }

  moveTo(point: Point): void {
    this.hasMoved ||= distance(this.start, point) > DRAG_FROM_PX;
    if (!this.hasMoved) return;
    this.panAtEdge(point);
    this.piece.classList.add("cd-dragged");
    this.piece.style.translate = shift(this.piece, this.start, point);
    const over = document.elementsFromPoint(point.x, point.y).flatMap((each) => this.spotOf(each) ?? [])[0];
    if (over === this.over) return;
    this.over?.removeAttribute("data-under-piece");
    over?.setAttribute("data-under-piece", "");
    this.over = over;
    const words = over && this.destinations.get(over)?.[1];
    if (over && words) showTip(words, over);
    else hideTip();
  }

  /** A piece that is dragged along the edge of a zoomed map pulls more of the map into sight. */
  private panAtEdge({ x, y }: Point): void {
    const view = this.piece.closest(".cd-map-window");
    if (!view) return;
    const box = view.getBoundingClientRect();
    const push = (at: number, low: number, high: number) => Number(at > high - EDGE_PX) - Number(at < low + EDGE_PX);
    const { scrollLeft, scrollTop } = view;
    view.scrollBy(PAN_PX * push(x, box.left, box.right), PAN_PX * push(y, box.top, box.bottom));
    this.start = { x: this.start.x - (view.scrollLeft - scrollLeft), y: this.start.y - (view.scrollTop - scrollTop) };
  }

  private spotOf(thing: Element): Element | null {
    return this.piece.contains(thing) ? null : thing.closest("[data-destination]");
  }

  /** Puts everything back, and returns what dropping the piece where it was does. */
  end(): Action | undefined {
    for (const spot of this.destinations.keys()) {
      spot.removeAttribute("data-destination");
      spot.removeAttribute("data-under-piece");
    }
    this.piece.classList.remove("cd-dragged");
    this.piece.style.translate = "";
    if (this.hasMoved) hideTip();
    if (!this.over) return undefined;
    if (this.isEditing) return { do: "drop", piece: this.piece.dataset.piece, spot: (this.over as Thing).dataset.spot };
    const [, , choice, ...then] = this.destinations.get(this.over) ?? ANYWHERE;
    return choice ? { do: "choose", choice, then, at: this.serial } : undefined;
  }
}

export function enableDragging(root: HTMLElement, send: (action: Action) => void, signal: AbortSignal): void {
  let drag: Drag | undefined;
  let wasDragged = false;

  root.addEventListener("pointerdown", (event) => {
    wasDragged = false;
    drag?.end();
    const handle = event.target instanceof Element ? event.target.closest<Thing>(MOVABLE) : null;
    const serial = Number(handle?.closest<HTMLElement>("[data-at]")?.dataset.at);
    drag = handle && event.button === 0 ? new Drag(root, handle, event, serial) : undefined;
  });
  // `touch-action` does nothing on SVG shapes, so the board is kept from panning here.
  root.addEventListener("touchmove", (event) => drag && event.cancelable && event.preventDefault(), { passive: false });
  addEventListener("pointermove", (event) => drag?.moveTo(event), { signal });
  for (const type of ["pointerup", "pointercancel"]) {
    const drop = () => {
      wasDragged = drag?.hasMoved ?? false;
      const action = drag?.end();
      drag = undefined;
      if (action && type === "pointerup") send(action);
    };
    addEventListener(type, drop, { signal });
  }
  root.addEventListener("click", (event) => wasDragged && event.detail > 0 && event.preventDefault(), {
    capture: true,
  });
}
