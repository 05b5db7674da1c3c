/** Lines on a map along the routes that others have taken since the player's last move. */

import type { Fact } from "../engine/protocol";
import { centreOf, named } from "./geometry";

export function clearTrails(frame: HTMLElement): void {
  for (const trail of frame.querySelectorAll(".cd-trail")) trail.remove();
}

export function drawTrails(frame: HTMLElement, facts: Fact[]): void {
  const map = frame.querySelector<SVGSVGElement>("[data-board] .cd-map-window > svg");
  const toMap = map?.getScreenCTM()?.inverse();
  if (!map || !toMap) return;
  for (const fact of facts) {
    if (fact.kind !== "moved") continue;
    const piece = named(map, "piece", fact.piece);
    if (!piece?.hasAttribute("data-changed")) continue;
    const points = fact.path.flatMap((name) => {
      const spot = named(map, "spot", name);
      const { x, y } = spot ? centreOf(spot.getBoundingClientRect()) : { x: 0, y: 0 };
      return spot ? [new DOMPoint(x, y).matrixTransform(toMap)] : [];
    });
    const trail = document.createElementNS("http://www.w3.org/2000/svg", "polyline");
    trail.setAttribute("class", "cd-trail");
    trail.setAttribute("points", points.map(({ x, y }) => `${x},${y}`).join(" "));
    const seat = piece.closest<SVGElement>("[data-seat]")?.dataset.seat;
    if (seat) trail.dataset.seat = seat;
    map.append(trail);
  }
}
