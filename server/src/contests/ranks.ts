// Counting all who are ahead of a player would take as long as the board is. So results are grouped into narrow bands,
// whose sizes are kept up to date. A rank is then a sum over the better bands, plus a count within one.
import type { Database } from '../database/tables.js';

/** Each doubling of the result has 2 ** 6 bands. The database holds bands, so a change of this needs a migration. */
const BAND_BITS = 6;

/** A band is known by the lowest sort key that it can hold. */
export function bandOf(sortKey: number): number {
  if (!sortKey) return 0;
  const width = 2 ** (Math.floor(Math.log2(Math.abs(sortKey))) - BAND_BITS);
  return Math.floor(sortKey / width) * width;
}

/** A player's best has changed from one sort key to another. Either is missing if the player is not on the board. */
export async function moveBetweenBands(
  db: Database,
  board_id: number,
  from?: number,
  to?: number,
): Promise<void> {
  const changes = [
    ...(from === undefined ? [] : [{ board_id, band: bandOf(from), players: -1 }]),
    ...(to === undefined ? [] : [{ board_id, band: bandOf(to), players: 1 }]),
  ];
  if (changes[0]?.band === changes[1]?.band) return;
  // In a fixed order, so that two transactions cannot each wait for a band that the other holds.
  changes.sort((a, b) => a.band - b.band);
  await db
    .insertInto('bands')
    .values(changes)
    .onConflict((conflict) =>
      conflict
        .columns(['board_id', 'band'])
        .doUpdateSet((row) => ({ players: row('bands.players', '+', row.ref('excluded.players')) })),
    )
    .execute();
}

/** How many players a board has, or how many of them are in the bands before one. */
export async function countPlayers(
  db: Database,
  boardId: number,
  beforeBand = Number.MAX_VALUE,
): Promise<number> {
  const { players } = await db
    .selectFrom('bands')
    .select(({ fn }) => fn.sum<number | null>('players').as('players'))
    .where('board_id', '=', boardId)
    .where('band', '<', beforeBand)
    .executeTakeFirstOrThrow();
  return players ?? 0;
}

/** Ties share a rank, and the ranks after them are skipped: 1, 2, 2, 4. */
export async function rankOf(db: Database, boardId: number, sortKey: number): Promise<number> {
  const band = bandOf(sortKey);
  const { count } = await db
    .selectFrom('bests')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('board_id', '=', boardId)
    .where('sort_key', '>=', band)
    .where('sort_key', '<', sortKey)
    .executeTakeFirstOrThrow();
  return 1 + (await countPlayers(db, boardId, band)) + count;
}
