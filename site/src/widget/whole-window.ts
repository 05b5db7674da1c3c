/** Marks a widget whose frame takes the whole window, and the page that it covers. */

export function markWholeWindow(widget: HTMLElement): void {
  widget.toggleAttribute("data-whole", widget.querySelector(".cd-stage.whole, .cd-night") !== null);
  document.documentElement.toggleAttribute("data-covered", document.querySelector("cd-widget[data-whole]") !== null);
}
