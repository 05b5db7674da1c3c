/** Where things are on the screen, and how to move one by screen pixels whether it is HTML or SVG. */

export type Thing = HTMLElement | SVGGraphicsElement;

export interface Point {
  x: number;
  y: number;
}

export function centreOf(box: DOMRect): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function isDrawn(thing: Element): boolean {
  const { width, height } = thing.getBoundingClientRect();
  return width > 0 || height > 0;
}

/** The first element that is drawn and has this name, such as `data-spot="e4"`. */
export function named(root: Element, attribute: string, name: string | number): Thing | undefined {
  return [...root.querySelectorAll<Thing>(`[data-${attribute}="${CSS.escape(String(name))}"]`)].find(isDrawn);
}

/** The value of `translate` that shifts a thing from one point of the screen to another. */
export function shift(thing: Thing, from: Point, to: Point): string {
  const matrix = thing.parentNode instanceof SVGGraphicsElement ? thing.parentNode.getScreenCTM() : null;
  const linear = matrix ? new DOMMatrix([matrix.a, matrix.b, matrix.c, matrix.d, 0, 0]).inverse() : new DOMMatrix();
  const { x, y } = linear.transformPoint({ x: to.x - from.x, y: to.y - from.y });
  return `${x}px ${y}px`;
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}
