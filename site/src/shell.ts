/** The browser shell. It holds no rule and no game's name. */

import { restoreMute } from "./board/sound";
import { engine } from "./engine/engine";
import { goOffline } from "./offline/offline";
import { Countdown, QrCode, StayAwake } from "./page/game-night";
import { enableNavigation } from "./page/navigation";
import { CourseProgress } from "./page/progress";
import { RulebookTools } from "./page/rulebook";
import { enableTheme } from "./page/theme";
import { Today } from "./page/today";
import { enableSearch } from "./search/opener";
import { Widget } from "./widget/widget";

if (self.earlyWorker) engine.adopt(self.earlyWorker);
// This script does not wait for the page to be parsed; the elements must.
if (document.readyState === "loading") {
  await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
}
enableTheme();
enableNavigation();
restoreMute();
enableSearch();
customElements.define("cd-widget", Widget);
customElements.define("cd-today", Today);
customElements.define("cd-progress", CourseProgress);
customElements.define("cd-rulebook-tools", RulebookTools);
customElements.define("cd-countdown", Countdown);
customElements.define("cd-qr", QrCode);
customElements.define("cd-stay-awake", StayAwake);

// The rest of the site is fetched for offline use only once it no longer competes with the first page's widgets.
const wait = setInterval(() => {
  if (!engine.isIdle && document.querySelector("cd-widget[data-state=busy]")) return;
  clearInterval(wait);
  void goOffline();
}, 1000);
