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
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}

const GAME_LINK = "#game=";

/** A game that came in the fragment, which no server sees. */
export function readLink(): string {
  return location.hash.startsWith(GAME_LINK) ? location.hash.slice(GAME_LINK.length) : "";
}

export function dropLink(): void {
  if (readLink()) history.replaceState(history.state, "", location.pathname + location.search);
}

/** Changes page as a click on a link does, which keeps Python running. */
export function goTo(url: URL): void {
  const link = document.body.appendChild(document.createElement("a"));
  link.href = url.href;
  link.click();
  link.remove();
}
