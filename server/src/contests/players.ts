import type { Database, Player } from '../database/tables.js';
import { ApiError } from '../http/api-error.js';
import { hash, randomId } from '../secrets.js';
import { refreshBest } from './bests.js';

export async function findPlayer(db: Database, token: string | undefined): Promise<Player | undefined> {
  if (!token) return undefined;
  return db.selectFrom('players').selectAll().where('token_hash', '=', hash(token)).executeTakeFirst();
}

export function createPlayer(db: Database, token: string): Promise<Player> {
  return db
    .insertInto('players')
    .values({ id: randomId(), token_hash: hash(token) })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/**
 * Runs a transaction that no other for the same player overlaps, in any process. Every change to a player's tickets
 * and entries goes through it, which is what makes a ticket single-use and an attempt limit hold.
 */
export function withPlayer<Value>(
  db: Database,
  id: string,
  work: (transaction: Database, player: Player) => Promise<Value>,
): Promise<Value> {
  return db.transaction().execute(async (transaction) => {
    // An update that changes nothing takes the lock in both databases. SQLite has no `select for update`.
    const player = await transaction
      .updateTable('players')
      .set((row) => ({ banned: row.ref('banned') }))
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirst();
    if (!player) throw new ApiError(404, 'not-found', 'There is no such player');
    return work(transaction, player);
  });
}

export function refuseIfBanned({ banned }: { banned: number }): void {
  if (banned) throw new ApiError(403, 'banned', 'This player may not enter contests here');
}

/** A ban takes the player off every board, and lifting it brings them back. */
export function setBanned(db: Database, id: string, banned: boolean): Promise<void> {
  return withPlayer(db, id, async (transaction) => {
    const player = await transaction
      .updateTable('players')
      .set({ banned: banned ? 1 : 0 })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
    // In a fixed order, so that two bans cannot each wait for a board that the other holds.
    const boards = await transaction
      .selectFrom('entries')
      .select('board_id')
      .distinct()
      .where('player_id', '=', id)
      .orderBy('board_id')
      .execute();
    for (const { board_id } of boards) await refreshBest(transaction, board_id, player);
  });
}
