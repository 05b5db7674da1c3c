/** The IndexedDB database. iOS closes a background tab's connection, so work that fails is tried once on a new one. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { JournalEntry, SaveHead } from "../engine/protocol";

export interface Shelved {
  id: string;
  name: string;
  head: SaveHead;
  turn: number;
  over: boolean;
  updated: number;
  revision: number;
  /** When it was deleted. It can be brought back for a while. */
  deleted?: number;
}

interface Schema extends DBSchema {
  saves: { key: string; value: Shelved };
  entries: { key: [string, number]; value: JournalEntry };
}

export type Database = IDBPDatabase<Schema>;

let connection: Promise<Database> | undefined;

function connect(): Promise<Database> {
  connection ??= openDB<Schema>("cloakdice", 1, {
    upgrade(database) {
      database.createObjectStore("saves", { keyPath: "id" });
      database.createObjectStore("entries");
    },
  });
  return connection;
}

export async function withDatabase<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
  try {
    return await work(await connect());
  } catch {
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
    return work(await connect());
  }
}

/** The keys of a game's journal entries. */
export function entriesOf(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}

export function freshId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}
