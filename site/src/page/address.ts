/** The query string, where calculators keep their input and a table names its save. */

export function readQuery(): Record<string, string> {
  return Object.fromEntries(new URLSearchParams(location.search));
}

export function changeQuery(changes: Record<string, string | null>): void {
  const url = new URL(location.href);
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) url.searchParams.delete(key);
    else url.searchParams.set(key, value);
  }
  if (url.href === location.href) return;
  history.replaceState(history.state, "", url);
  latest = url;
}

/** The address as a widget last left it. */
let latest: URL | undefined;

/** Going Back within a page must not rewind what its widgets have put into the address. */
export function restoreQuery(): void {
  if (latest?.pathname !== location.pathname || readLink()) return;
  history.replaceState(history.state, "", location.pathname + latest.search + location.hash);
}

/** Call when a widget leaves the page, since what it left in the address belongs to that visit alone. */
export function forgetQuery(): void {
  latest = undefined;
}

/** Some programs escape the equals sign. */
const GAME_LINK = /^#game(=|%3D)/i;

/** A game that came in the fragment, which no server sees. */
export function readLink(): string {
  return GAME_LINK.test(location.hash) ? location.hash.replace(GAME_LINK, "") : "";
}

export function dropLink(): void {
  if (readLink()) history.replaceState(history.state, "", location.pathname + location.search);
}
