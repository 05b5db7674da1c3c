/** A copy of Python's memory with the engine imported, kept so that a later visit can skip starting it. */

import { siteRoot } from "../page/files";

const CACHE = `cloakdice-memory ${siteRoot.pathname}`;
/** The worker's name changes with the interpreter and with every pack, so a copy is only ever used by its own build. */
const KEY = `${import.meta.url}?memory`;
/** Saves share the same storage, and matter more. */
const SPARE_BYTES = 300e6;

export interface Contents {
  packs: string[];
  /** The widgets whose imports are done, each as its game and its kind. */
  prepared: string[];
}

export interface Snapshot {
  contents: Contents;
  /** Fails if the copy is damaged. */
  memory(): Promise<Uint8Array>;
}

/** Where a new copy goes, if there is room. It is opened early, so that storing can begin before Python answers. */
let store: Cache | undefined;

async function openStore(): Promise<void> {
  const { quota = 0, usage = 0 } = await navigator.storage.estimate();
  if (quota - usage < SPARE_BYTES) return dropSnapshot();
  const cache = await caches.open(CACHE);
  for (const key of await cache.keys()) if (key.url !== KEY) await cache.delete(key);
  store = cache;
}

export async function findSnapshot(): Promise<Snapshot | undefined> {
  try {
    const kept = await caches.match(KEY, { cacheName: CACHE });
    openStore().catch(() => {});
    if (!kept) return undefined;
    const { bytes, ...contents } = JSON.parse(kept.headers.get("contents") ?? "");
    const memory = async () => {
      const read = new Uint8Array(await kept.arrayBuffer());
      if (read.length !== bytes) throw new Error("the copy of its memory is damaged");
      return read;
    };
    return { contents, memory };
  } catch {
    return undefined;
  }
}

/** Replaces any other copy. A failure costs only time, so it is not reported. */
export function keepSnapshot(copyMemory: () => Blob, contents: Contents): void {
  if (!store) return;
  try {
    const memory = copyMemory();
    const headers = { contents: JSON.stringify({ bytes: memory.size, ...contents }) };
    store.put(KEY, new Response(memory, { headers })).catch(() => {});
  } catch {}
}

export async function dropSnapshot(): Promise<void> {
  try {
    await caches.delete(CACHE);
  } catch {}
}
