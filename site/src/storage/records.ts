/** Small records kept for each game in localStorage. The engine writes and reads them; here they are only text. */

const CHANGED = "cloakdice-stored";
const RESULT = "result";
/** What localStorage refused, so that it at least lasts as long as the tab. */
const unsaved = new Map<string, string>();

/** With no game, a record's name begins with its game's. */
function prefix(game: string): string {
  return game ? `cloakdice/${game}/` : "cloakdice/";
}

function everything(): [string, string][] {
  try {
    return [...Object.entries(localStorage), ...unsaved];
  } catch {
    return [...unsaved];
  }
}

export function readStored(game: string): Record<string, string> {
  const own = everything().filter(([key]) => key.startsWith(prefix(game)));
  return Object.fromEntries(own.map(([key, text]) => [key.slice(prefix(game).length), text]));
}

export function resultName(saveId: string): string {
  return `${RESULT}-${saveId}`;
}

function isResult(name: string): boolean {
  return name.startsWith(resultName(""));
}

export function readResults(game: string): string[] {
  return Object.entries(readStored(game)).flatMap(([name, text]) => (isResult(name) ? [text] : []));
}

/** There is a result for every game ever finished, so they are left out where they are not needed. */
export function readStoredButResults(game: string): Record<string, string> {
  return Object.fromEntries(Object.entries(readStored(game)).filter(([name]) => !isResult(name)));
}

/** All of a game's results go by one name. */
export function storedNames(game: string): string[] {
  return Object.keys(readStored(game)).map((name) => (isResult(name) ? RESULT : name));
}

/** Throws if the browser will not keep it. */
export function writeStored(game: string, name: string, text: string, writer: object): void {
  const key = prefix(game) + name;
  unsaved.set(key, text);
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } finally {
    dispatchEvent(new CustomEvent(CHANGED, { detail: { key, writer } }));
  }
}

/** Calls back when one of these records is changed by another widget or another tab. */
export function watchStored(
  game: string,
  names: string[],
  self: object,
  signal: AbortSignal,
  changed: () => void,
): void {
  const notice = ({ key, writer }: { key: string | null; writer?: object }) => {
    if (writer !== self && names.some((name) => key === prefix(game) + name)) changed();
  };
  addEventListener("storage", notice, { signal });
  addEventListener(CHANGED, (event) => notice((event as CustomEvent).detail), { signal });
}
