/** One game's save. A move writes its head and its new journal entries, never the whole game. */

import type { JournalEntry, SaveChange, SaveHead } from "../engine/protocol";
import { type Database, entriesOf, freshId, withDatabase } from "./database";

/** It is also held in memory, so play can go on when the worker or the storage fails. */
export class SavedGame {
  private head: SaveHead | undefined;
  private journal: JournalEntry[] = [];
  private name: string | undefined;
  private revision = 0;
  /** How many journal entries are in the database. */
  private written = 0;

  constructor(public id = freshId()) {}

  static load(id: string): Promise<SavedGame | undefined> {
    return withDatabase(async (database) => {
      const transaction = database.transaction(["saves", "entries"]);
      const shelved = await transaction.objectStore("saves").get(id);
      if (!shelved) return undefined;
      const game = new SavedGame(id);
      game.head = shelved.head;
      game.name = shelved.name;
      game.revision = shelved.revision;
      game.journal = await transaction.objectStore("entries").getAll(entriesOf(id));
      game.written = game.journal.length;
      return game;
    });
  }

  whole(): object {
    return { ...this.head, name: this.name ?? "", journal: this.journal };
  }

  /** Returns true if another tab had moved on, in which case this game has become a copy under a new id. */
  write(change: SaveChange): Promise<boolean> {
    this.head = change.head;
    this.name ??= change.head.name;
    this.journal = [...this.journal.slice(0, change.from), ...change.entries];
    this.written = Math.min(this.written, change.from);
    return withDatabase((database) => this.store(database, change));
  }

  private async store(database: Database, { head, turn, over }: SaveChange): Promise<boolean> {
    const transaction = database.transaction(["saves", "entries"], "readwrite");
    const done = transaction.done;
    done.catch(() => {});
    const saves = transaction.objectStore("saves");
    const entries = transaction.objectStore("entries");
    const found = await saves.get(this.id);
    const forked = found !== undefined && found.revision !== this.revision;
    const id = forked ? freshId() : this.id;
    const first = forked || !found ? 0 : this.written;
    const name = found?.name ?? this.name ?? "";
    const writes: Promise<unknown>[] = [done];
    try {
      writes.push(entries.delete(entriesOf(id, first)));
      for (const [index, entry] of this.journal.slice(first).entries())
        writes.push(entries.put(entry, [id, first + index]));
      writes.push(saves.put({ id, name, head, turn, over, updated: Date.now(), revision: this.revision + 1 }));
    } catch (error) {
      // Half a move must not reach the disk.
      transaction.abort();
      await Promise.allSettled(writes);
      throw error;
    }
    await Promise.all(writes);
    this.id = id;
    this.name = name;
    this.revision++;
    this.written = this.journal.length;
    return forked;
  }
}
