/** The mute switch, which is remembered. The sounds themselves are fetched when the first one is wanted. */

import { fileUrl } from "../page/files";

const KEY = "cloakdice-muted";
let sounds: Promise<{ play(name: string): void }> | undefined;

export function restoreMute(): void {
  try {
    document.documentElement.toggleAttribute("data-muted", localStorage.getItem(KEY) === "true");
  } catch {
    // Without storage, the switch lasts as long as the page.
  }
}

export function toggleMute(): void {
  const isMuted = document.documentElement.toggleAttribute("data-muted");
  try {
    localStorage.setItem(KEY, String(isMuted));
  } catch {
    // As above.
  }
}

export function playSound(name: string): void {
  // Browsers refuse sound until the page has been touched, and only a whole game has the switch.
  const isWanted = navigator.userActivation?.hasBeenActive && document.querySelector("[data-mute]");
  if (!isWanted || document.documentElement.hasAttribute("data-muted")) return;
  sounds ??= import(fileUrl("sounds.js").href);
  sounds.then(({ play }) => play(name)).catch(() => {});
}
