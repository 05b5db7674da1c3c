/** Cards and pieces explain themselves on hover, on focus or on a long press. The words come with the frame. */

import { element } from "../page/dom";

const HOVER_MS = 350;
const LONG_PRESS_MS = 450;
const GAP_PX = 10;

const bubble = element("div", "cd-tip");
bubble.setAttribute("role", "tooltip");

export function showTip(words: string, beside: Element): void {
  bubble.textContent = words;
  (document.fullscreenElement ?? document.body).append(bubble);
  const box = beside.getBoundingClientRect();
  const { width, height } = bubble.getBoundingClientRect();
  const left = Math.max(4, Math.min(box.x + box.width / 2 - width / 2, innerWidth - width - 4));
  const above = box.y - height - GAP_PX;
  const top = above > 0 ? above : Math.min(box.bottom + GAP_PX, innerHeight - height);
  Object.assign(bubble.style, { left: `${left}px`, top: `${top}px` });
}

export function hideTip(): void {
  bubble.remove();
}

export function enableTips(root: HTMLElement, signal: AbortSignal): void {
  let timer: number | undefined;
  let wasLongPress = false;

  const cancel = () => {
    clearTimeout(timer);
    hideTip();
  };
  const explain = ({ target }: Event, ms: number, shown?: () => void) => {
    cancel();
    const thing = target instanceof Element ? target.closest<HTMLElement>("[data-tip]") : null;
    if (!thing) return;
    timer = setTimeout(() => {
      if (!thing.isConnected || root.querySelector(".cd-dragged")) return;
      showTip(thing.dataset.tip ?? "", thing);
      shown?.();
    }, ms);
  };

  root.addEventListener(
    "pointerover",
    (event) => event.pointerType === "mouse" && !event.buttons && explain(event, HOVER_MS),
  );
  root.addEventListener(
    "focusin",
    (event) => (event.target as Element).matches(":focus-visible") && explain(event, HOVER_MS),
  );
  root.addEventListener("pointerdown", (event) => {
    wasLongPress = false;
    if (event.pointerType === "mouse") cancel();
    else explain(event, LONG_PRESS_MS, () => (wasLongPress = true));
  });
  root.addEventListener("pointerup", () => clearTimeout(timer));
  root.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && cancel());
  for (const type of ["pointercancel", "focusout", "keydown"]) root.addEventListener(type, cancel);
  // A long press only asks; it must not also play the card or open the browser's menu.
  root.addEventListener("contextmenu", (event) => wasLongPress && event.preventDefault());
  root.addEventListener("click", (event) => wasLongPress && event.detail > 0 && event.preventDefault(), {
    capture: true,
  });
  signal.addEventListener("abort", cancel);
}
