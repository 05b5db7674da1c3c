/** Keeps what matters in sight: on a board that scrolls, and in the log. It never scrolls the page. */

import { centreOf, isDrawn } from "./geometry";

const MARGIN_PX = 14;

function isInSight(thing: Element, view: Element): boolean {
  const { x, y } = centreOf(thing.getBoundingClientRect());
  const box = view.getBoundingClientRect();
  return x > box.left + MARGIN_PX && x < box.right - MARGIN_PX && y > box.top + MARGIN_PX && y < box.bottom - MARGIN_PX;
}

function centreOn(things: Element[], view: Element): void {
  const boxes = things.map((thing) => thing.getBoundingClientRect());
  const middle = centreOf(view.getBoundingClientRect());
  const x = (Math.min(...boxes.map((box) => box.left)) + Math.max(...boxes.map((box) => box.right))) / 2;
  const y = (Math.min(...boxes.map((box) => box.top)) + Math.max(...boxes.map((box) => box.bottom))) / 2;
  view.scrollBy(x - middle.x, y - middle.y);
}

function isNearTheMiddle(thing: Element, view: Element): boolean {
  const box = view.getBoundingClientRect();
  const [at, middle] = [centreOf(thing.getBoundingClientRect()), centreOf(box)];
  return Math.abs(at.x - middle.x) < box.width / 3 && Math.abs(at.y - middle.y) < box.height / 3;
}

/** Shows the element that the frame asks to follow. If that leaves every choice out of sight, shows the choices. */
export function keepInSight(frame: HTMLElement): void {
  // In the sandbox, what has just been tapped stays where it is.
  if (frame.querySelector("[data-takes] [data-pointed]")) return;
  for (const view of frame.querySelectorAll(".cd-map-window, [data-board]")) {
    if (view.scrollWidth <= view.clientWidth && view.scrollHeight <= view.clientHeight) continue;
    const followed = view.querySelector("[data-follow]");
    if (followed && !isNearTheMiddle(followed, view)) centreOn([followed], view);
    // What a hint or a lesson points at matters most.
    const pointed = view.querySelector("[data-pointed][data-choice]") ?? view.querySelector("[data-pointed]");
    if (pointed && isDrawn(pointed) && !isInSight(pointed, view)) centreOn([pointed], view);
    const choices = [...view.querySelectorAll("[data-choice]")].filter(isDrawn);
    // A far goal must not push the piece that is to move out of sight.
    if (followed && pointed && choices.length && !choices.includes(pointed)) {
      if (!isInSight(followed, view)) centreOn([followed, pointed], view);
      // If both do not fit, the piece wins.
      if (!isInSight(followed, view)) centreOn([followed], view);
    }
    for (const things of [choices, choices.slice(0, 1)]) {
      if (things.length && !choices.some((choice) => isInSight(choice, view))) centreOn(things, view);
    }
  }
}

/** Call before painting, and call what it returns afterwards. A reader who has scrolled the log keeps their place. */
export function holdLog(frame: HTMLElement): () => void {
  const log = frame.querySelector(".cd-log");
  if (!log?.scrollTop) return () => {};
  const top = log.getBoundingClientRect().top;
  const line = [...log.querySelectorAll<HTMLElement>("[data-line]")].find(
    (each) => each.getBoundingClientRect().top >= top,
  );
  const name = line?.dataset.line;
  const was = line?.getBoundingClientRect().top ?? 0;
  return () => {
    const now = log.querySelector(`[data-line="${name}"]`)?.getBoundingClientRect().top;
    if (now !== undefined) log.scrollBy(0, now - was);
  };
}
