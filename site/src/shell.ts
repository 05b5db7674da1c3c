/** The browser shell. It holds no rule and no game's name. */

import { engine } from "./engine";
import { goOffline } from "./offline";
import { CourseProgress } from "./progress";
import { Widget } from "./widget";

if (self.earlyWorker) engine.adopt(self.earlyWorker);
// This script does not wait for the page to be parsed; the elements must.
if (document.readyState === "loading") {
  await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
}
customElements.define("cd-widget", Widget);
customElements.define("cd-progress", CourseProgress);

// The rest of the site is fetched for offline use only once it no longer competes with the first widget.
const wait = setInterval(() => {
  if (!engine.started && document.querySelector("cd-widget[data-state=busy]")) return;
  clearInterval(wait);
  void goOffline();
}, 1000);
