import type { Database, Player, Tables } from '../database/tables.js';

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
  const { numDeletedRows } = await db
    .deleteFrom('bests')
    .where('player_id', '=', player.id)
    .where('board_id', '=', boardId)
    .executeTakeFirstOrThrow();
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
  const added = (best ? 1 : 0) - Number(numDeletedRows);
  if (added) {
    await db
      .updateTable('boards')
      .set((row) => ({ total: row('total', '+', added) }))
      .where('id', '=', boardId)
      .execute();
  }
  return best;
}

/** How many players on a board are ahead of this result (`<`), or level with it (`=`). */
export async function countBests(db: Database, boardId: number, comparison: '<' | '=', sortKey: number): Promise<number> {
  const { count } = await db
    .selectFrom('bests')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('board_id', '=', boardId)
    .where('sort_key', comparison, sortKey)
    .executeTakeFirstOrThrow();
  return count;
}

/** Ties share a rank, and the ranks after them are skipped: 1, 2, 2, 4. */
export async function rankOf(db: Database, best: Best): Promise<number> {
  return 1 + (await countBests(db, best.board_id, '<', best.sort_key));
}
