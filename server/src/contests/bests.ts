import type { Database, Player, Tables } from '../database/tables.js';
import { moveBetweenBands } from './ranks.js';

export type Best = Tables['bests'];

export function findBest(db: Database, boardId: number, playerId: string): Promise<Best | undefined> {
  return db
    .selectFrom('bests')
    .selectAll()
    .where('player_id', '=', playerId)
    .where('board_id', '=', boardId)
    .executeTakeFirst();
}

/** Works out a player's row on a board again, after any change to their entries. It has to run in `withPlayer`. */
export async function refreshBest(db: Database, boardId: number, player: Player): Promise<Best | undefined> {
  const before = await db
    .deleteFrom('bests')
    .where('player_id', '=', player.id)
    .where('board_id', '=', boardId)
    .returning('sort_key')
    .executeTakeFirst();
  const bestEntry = db
    .selectFrom('entries')
    .select(['board_id', 'player_id', 'sort_key', 'number'])
    .where('player_id', '=', player.id)
    .where('board_id', '=', boardId)
    .where('reason', 'is', null)
    .where('hidden', '=', 0)
    .orderBy('sort_key')
    .orderBy('number')
    .limit(1);
  const best = player.banned
    ? undefined
    : await db
        .insertInto('bests')
        .columns(['board_id', 'player_id', 'sort_key', 'entry_number'])
        .expression(bestEntry)
        .returningAll()
        .executeTakeFirst();
  await moveBetweenBands(db, boardId, before?.sort_key, best?.sort_key);
  return best;
}
