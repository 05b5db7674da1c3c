/** The list of saved games. A deleted game is only marked, and is dropped some time later. */

import { type Database, entriesOf, type Shelved, withDatabase } from "./database";

const KEEP_DELETED_MS = 30 * 24 * 60 * 60 * 1000;

function isExpired({ deleted }: Shelved): boolean {
  return deleted !== undefined && Date.now() - deleted > KEEP_DELETED_MS;
}

async function drop(database: Database, id: string): Promise<void> {
  const transaction = database.transaction(["saves", "entries"], "readwrite");
  const saves = transaction.objectStore("saves");
  const entries = transaction.objectStore("entries");
  await Promise.all([saves.delete(id), entries.delete(entriesOf(id)), transaction.done]);
}

/** Such as `2026-12-29T20:15`. */
export function localTime(ms: number): string {
  return new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** The stored games of every game, newest first. */
export function allSaves(): Promise<Shelved[]> {
  return withDatabase(async (database) => {
    const all = await database.getAll("saves");
    for (const { id } of all.filter(isExpired)) await drop(database, id);
    return all.filter((shelved) => !isExpired(shelved)).sort((a, b) => b.updated - a.updated);
  });
}

export async function listSaves(game: string): Promise<object[]> {
  const readable = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (await allSaves())
    .filter(({ head }) => head.game === game)
    .map(({ id, name, head, turn, over, updated, deleted }) => ({
      id,
      name,
      turn,
      over,
      players: head.seats.map((seat) => seat.name),
      when: readable.format(updated),
      updated: localTime(updated),
      daily: String(head.table?.daily ?? ""),
      deleted: deleted !== undefined,
    }));
}

export function changeSave(id: string, change: Pick<Partial<Shelved>, "name" | "deleted">): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction("saves", "readwrite");
    const found = await transaction.store.get(id);
    await Promise.all([found && transaction.store.put({ ...found, ...change }), transaction.done]);
  });
}
