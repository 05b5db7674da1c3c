/** Pan and zoom for boards. A board is a scrolling window, so touch and keyboard panning are the browser's own. */

const MOST = 5;
const DRAG_PX = 6;

function windowOf(event: Event): HTMLElement | null {
  const map = event.target instanceof Element ? event.target.closest(".cd-map") : null;
  return map?.querySelector<HTMLElement>(".cd-map-window") ?? null;
}

function zoomBy(root: HTMLElement, view: HTMLElement, factor: number, about?: { x: number; y: number }): void {
  const box = view.getBoundingClientRect();
  const [x, y] = about ? [about.x - box.x, about.y - box.y] : [box.width / 2, box.height / 2];
  const style = getComputedStyle(view);
  const old = Number(style.getPropertyValue("--zoom") || style.getPropertyValue("--start-zoom"));
  const next = Math.min(MOST, Math.max(1, old * factor));
  const [left, top] = [view.scrollLeft, view.scrollTop];
  // Kept on the widget's root, which no frame replaces.
  root.style.setProperty("--zoom", String(next));
  view.scrollTo(((left + x) * next) / old - x, ((top + y) * next) / old - y);
}

export function enableZoom(root: HTMLElement): void {
  let dragged = 0;
  let pinch = 0;

  root.addEventListener(
    "click",
    (event) => {
      const view = windowOf(event);
      const factor = (event.target as Element).closest<HTMLElement>("[data-zoom]")?.dataset.zoom;
      if (view && factor) zoomBy(root, view, Number(factor));
      else if (view && dragged > DRAG_PX) event.preventDefault();
      dragged = 0;
    },
    { capture: true },
  );
  root.addEventListener("pointerdown", () => {
    dragged = 0;
  });
  root.addEventListener("pointermove", (event) => {
    const view = event.pointerType === "mouse" && event.buttons === 1 && windowOf(event);
    if (!view || root.querySelector("[data-destination]")) return;
    if (view.scrollWidth <= view.clientWidth && view.scrollHeight <= view.clientHeight) return;
    dragged += Math.abs(event.movementX) + Math.abs(event.movementY);
    view.scrollBy(-event.movementX, -event.movementY);
  });
  root.addEventListener("wheel", (event) => {
    const view = event.ctrlKey && windowOf(event);
    if (!view) return;
    event.preventDefault();
    zoomBy(root, view, Math.exp(-event.deltaY / 200), event);
  });
  root.addEventListener("touchstart", () => (pinch = 0), { passive: true });
  root.addEventListener("touchmove", (event) => {
    const [view, a, b] = [windowOf(event), event.touches[0], event.touches[1]];
    if (!view || !a || !b) return;
    if (event.cancelable) event.preventDefault();
    const apart = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (pinch) zoomBy(root, view, apart / pinch, { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 });
    pinch = apart;
  });
}
