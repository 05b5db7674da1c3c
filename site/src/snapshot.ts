/** A copy of Python's memory with the engine imported, kept so that a later visit can skip starting it. */

import { siteRoot } from "./files";

const CACHE = `cloakdice-memory ${siteRoot.pathname}`;
/** The worker's name changes with the interpreter and with every pack, so a copy is only ever used by its own build. */
const KEY = `${import.meta.url}?memory`;
/** Saves share the same storage, and matter more. */
const SPARE_BYTES = 300e6;

export interface Snapshot {
  memory: Uint8Array;
  /** The games that are imported in it. */
  games: string[];
}

export async function loadSnapshot(): Promise<Snapshot | undefined> {
  try {
    const kept = await caches.match(KEY, { cacheName: CACHE });
    if (!kept) return undefined;
    const memory = new Uint8Array(await kept.arrayBuffer());
    const { bytes, games } = JSON.parse(kept.headers.get("contents") ?? "");
    return bytes === memory.length ? { memory, games } : undefined;
  } catch {
    return undefined;
  }
}

/** Replaces any other copy. A failure costs only time, so it is not reported. */
export async function keepSnapshot(memory: Blob, games: string[]): Promise<void> {
  try {
    const { quota = 0, usage = 0 } = await navigator.storage.estimate();
    await dropSnapshot();
    if (quota - usage < SPARE_BYTES) return;
    const headers = { contents: JSON.stringify({ bytes: memory.size, games }) };
    await (await caches.open(CACHE)).put(KEY, new Response(memory, { headers }));
  } catch {}
}

export async function dropSnapshot(): Promise<void> {
  try {
    await caches.delete(CACHE);
  } catch {}
}
