// What can be done with an entry once it is stored.
import type { Database, Entry } from '../database/tables.js';
import { ApiError } from '../http/api-error.js';
import { refreshBest } from './bests.js';
import { withPlayer } from './players.js';

export type FoundEntry = Entry & { contest: string; period: string; banned: number };

export function noSuchEntry(): ApiError {
  return new ApiError(404, 'not-found', 'There is no such entry');
}

export async function findEntry(db: Database, id: string): Promise<FoundEntry> {
  // PostgreSQL fails on a NUL, so only what could be an id reaches it.
  if (!/^\w+$/.test(id)) throw noSuchEntry();
  const entry = await db
    .selectFrom('entries')
    .innerJoin('boards', 'boards.id', 'entries.board_id')
    .innerJoin('players', 'players.id', 'entries.player_id')
    .selectAll('entries')
    .select(['contest', 'period', 'banned'])
    .where('entries.id', '=', id)
    .executeTakeFirst();
  if (!entry) throw noSuchEntry();
  return entry;
}

/** The board may show another of the player's entries, so all of that period get the name. Past periods keep theirs. */
export function renameEntry(database: Database, entry: Entry, name: string | null): Promise<void> {
  return withPlayer(database, entry.player_id, async (db, player) => {
    await db.updateTable('players').set({ name }).where('id', '=', player.id).execute();
    await db
      .updateTable('entries')
      .set({ name })
      .where('player_id', '=', player.id)
      .where('board_id', '=', entry.board_id)
      .execute();
  });
}

export function setHidden(database: Database, entry: Entry, hidden: boolean): Promise<void> {
  return withPlayer(database, entry.player_id, async (db, player) => {
    await db
      .updateTable('entries')
      .set({ hidden: hidden ? 1 : 0 })
      .where('id', '=', entry.id)
      .execute();
    await refreshBest(db, entry.board_id, player);
  });
}

/** The attempt stays spent. With the player's last entry goes their name. */
export function removeEntry(database: Database, entry: Entry): Promise<void> {
  return withPlayer(database, entry.player_id, async (db, player) => {
    await db.deleteFrom('entries').where('id', '=', entry.id).execute();
    await refreshBest(db, entry.board_id, player);
    const other = await db
      .selectFrom('entries')
      .select('id')
      .where('player_id', '=', player.id)
      .limit(1)
      .execute();
    if (!other.length)
      await db.updateTable('players').set({ name: null }).where('id', '=', player.id).execute();
  });
}
