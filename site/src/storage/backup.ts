/** Writes the backup file, and merges a backup's games into the database. The engine reads the file. */

import type { BackedUpGame } from "../engine/protocol";
import { type Database, entriesOf, freshId, withDatabase } from "./database";
import { readStored } from "./records";

const BACKUP_FORMAT = 1;

function allGames(database: Database): Promise<(BackedUpGame & { deleted: boolean })[]> {
  const transaction = database.transaction(["saves", "entries"]);
  const entries = transaction.objectStore("entries");
  return transaction
    .objectStore("saves")
    .getAll()
    .then((shelf) =>
      Promise.all(
        shelf.map(async ({ id, name, head, turn, over, updated, deleted }) => {
          const save = { ...head, name, journal: await entries.getAll(entriesOf(id)) };
          return { id, turn, over, updated, save, deleted: deleted !== undefined };
        }),
      ),
    );
}

export async function backupText(): Promise<string> {
  const games = (await withDatabase(allGames)).flatMap(({ deleted, ...game }) => (deleted ? [] : [game]));
  return JSON.stringify({ kind: "cloakdice-backup", format: BACKUP_FORMAT, records: readStored(""), games });
}

/** Whether `later` is the same game as `earlier`, at the same move or further on. */
function continues(later: BackedUpGame, earlier: BackedUpGame): boolean {
  const moves = (game: BackedUpGame) => game.save.journal.slice(0, earlier.save.journal.length).map(({ move }) => move);
  return later.save.seed === earlier.save.seed && JSON.stringify(moves(later)) === JSON.stringify(moves(earlier));
}

async function put(database: Database, id: string, { turn, over, updated, save }: BackedUpGame): Promise<void> {
  const { journal, ...head } = save;
  const transaction = database.transaction(["saves", "entries"], "readwrite");
  const saves = transaction.objectStore("saves");
  const entries = transaction.objectStore("entries");
  const found = await saves.get(id);
  const name = found?.name || head.name || "";
  await Promise.all([
    entries.delete(entriesOf(id)),
    ...journal.map((entry, at) => entries.put(entry, [id, at])),
    saves.put({ id, name, head, turn, over, updated, revision: (found?.revision ?? 0) + 1 }),
    transaction.done,
  ]);
}

/** A game that is here already stays if it has gone as far. If the two have parted, both are kept. Returns how many came. */
export function restoreGames(games: BackedUpGame[]): Promise<number> {
  return withDatabase(async (database) => {
    const here = await allGames(database);
    let restored = 0;
    for (const game of games) {
      // A copy made by an earlier restore has another id, but the same time.
      const versions = here.filter(({ id, updated }) => id === game.id || updated === game.updated);
      if (versions.some((other) => !other.deleted && continues(other, game))) continue;
      const namesake = here.find(({ id }) => id === game.id);
      await put(database, !namesake || continues(game, namesake) ? game.id : freshId(), game);
      restored++;
    }
    return restored;
  });
}
