/** Registers the service worker, and offers a new deployment without ever forcing it on a reader. */

import { button, element } from "../page/dom";
import { siteRoot } from "../page/files";

const CHECK_EVERY_MS = 60 * 60 * 1000;

function offer(accept: () => void): void {
  const note = element("div", "cd-update md-typeset", "A new version is ready. Your games stay saved. ");
  note.setAttribute("role", "status");
  note.append(
    button("Update", accept),
    button("Later", () => note.remove()),
  );
  document.querySelector(".cd-update")?.remove();
  document.body.append(note);
}

export async function goOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers?.register(new URL("sw.js", siteRoot)).catch(() => undefined);
  if (!registration) return;
  let controlled = workers.controller !== null;
  let accepted = false;

  const offerWaiting = () => {
    if (!registration.waiting || !workers.controller) return;
    offer(() => {
      accepted = true;
      registration.waiting?.postMessage("take over");
    });
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerWaiting);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerWaiting();

  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (controlled) offer(() => location.reload());
    controlled = true;
  });
  setInterval(() => registration.update().catch(() => {}), CHECK_EVERY_MS);
}
