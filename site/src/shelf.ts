/** Saved games in IndexedDB. A move writes the save's head and its new journal entries, never the whole game. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { SaveChange, SaveHead } from "./protocol";

interface Shelved {
  id: string;
  name: string;
  head: SaveHead;
  turn: number;
  over: boolean;
  updated: number;
  revision: number;
}

interface Schema extends DBSchema {
  saves: { key: string; value: Shelved };
  entries: { key: [string, number]; value: unknown };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>("cloakdice", 1, {
    upgrade(db) {
      db.createObjectStore("saves", { keyPath: "id" });
      db.createObjectStore("entries");
    },
  });
  return opened;
}

function entriesOf(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}

function freshId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}

export async function listSaves(game: string): Promise<object[]> {
  const all = await (await database()).getAll("saves");
  return all
    .filter(({ head }) => head.game === game)
    .sort((a, b) => b.updated - a.updated)
    .map(({ id, name, head, turn, over, updated }) => ({
      id,
      name,
      turn,
      over,
      players: head.seats.map((seat) => seat.name),
      when: new Date(updated).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
    }));
}

export async function renameSave(id: string, name: string): Promise<void> {
  const saves = (await database()).transaction("saves", "readwrite").store;
  const found = await saves.get(id);
  if (found) await saves.put({ ...found, name });
}

export async function deleteSave(id: string): Promise<void> {
  const transaction = (await database()).transaction(["saves", "entries"], "readwrite");
  const [saves, entries] = [transaction.objectStore("saves"), transaction.objectStore("entries")];
  await Promise.all([saves.delete(id), entries.delete(entriesOf(id)), transaction.done]);
}

/** One game's save. It is also held in memory, so play can go on when the worker or the storage fails. */
export class SavedGame {
  private head: SaveHead | undefined;
  private journal: unknown[] = [];
  private revision = 0;
  private written = 0;

  constructor(public id = freshId()) {}

  static async load(id: string): Promise<SavedGame | undefined> {
    const transaction = (await database()).transaction(["saves", "entries"]);
    const shelved = await transaction.objectStore("saves").get(id);
    if (!shelved) return undefined;
    const game = new SavedGame(id);
    game.head = shelved.head;
    game.revision = shelved.revision;
    game.journal = await transaction.objectStore("entries").getAll(entriesOf(id));
    game.written = game.journal.length;
    return game;
  }

  whole(): object {
    return { ...this.head, journal: this.journal };
  }

  /** Returns true if another tab had moved on, in which case this game has become a copy under a new id. */
  async write({ head, from, entries, turn, over }: SaveChange): Promise<boolean> {
    this.head = head;
    this.journal.length = from;
    for (const entry of entries) this.journal.push(entry);
    this.written = Math.min(this.written, from);

    const transaction = (await database()).transaction(["saves", "entries"], "readwrite");
    const done = transaction.done;
    done.catch(() => {});
    const [saves, stored] = [transaction.objectStore("saves"), transaction.objectStore("entries")];
    const found = await saves.get(this.id);
    const forked = found !== undefined && found.revision !== this.revision;
    if (forked) this.id = freshId();
    if (forked || !found) this.written = 0;
    const writes: Promise<unknown>[] = [done];
    try {
      writes.push(stored.delete(entriesOf(this.id, this.written)));
      for (let at = this.written; at < this.journal.length; at++)
        writes.push(stored.put(this.journal[at], [this.id, at]));
      writes.push(
        saves.put({
          id: this.id,
          name: found?.name ?? "",
          head,
          turn,
          over,
          updated: Date.now(),
          revision: this.revision + 1,
        }),
      );
    } catch (error) {
      // Half a move must not reach the disk.
      transaction.abort();
      await Promise.allSettled(writes);
      throw error;
    }
    await Promise.all(writes);
    this.revision++;
    this.written = this.journal.length;
    return forked;
  }
}
