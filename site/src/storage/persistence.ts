/** Asks the browser not to clear the site's storage when it is short of room, or after days without a visit. */

let asked = false;

export function askToPersist(): void {
  if (asked) return;
  asked = true;
  navigator.storage?.persist?.().catch(() => {});
}
