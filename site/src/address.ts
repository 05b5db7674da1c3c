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
