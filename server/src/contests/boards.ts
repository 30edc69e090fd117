import { sql } from 'kysely';
import type { Board, Database } from '../database/tables.js';
import { randomId } from '../secrets.js';
import type { Best } from './bests.js';
import { rankOf } from './ranks.js';

/** A row of a board, as anyone may see it. */
export interface Standing {
  id: string;
  rank: number;
  name: string | null;
  score: number;
  durationMs: number;
}

/** A place on a board. Of equal results, the earlier comes first. */
type Position = Pick<Best, 'sort_key' | 'entry_number'>;

export interface Row extends Position {
  id: string;
  player_id: string;
  name: string | null;
  score: number;
  duration_ms: number;
  created_at: number;
}

export function findBoard(db: Database, contest: string, period: string): Promise<Board | undefined> {
  return db
    .selectFrom('boards')
    .selectAll()
    .where('contest', '=', contest)
    .where('period', '=', period)
    .executeTakeFirst();
}

export async function findOrCreateBoard(db: Database, contest: string, period: string): Promise<Board> {
  const found = await findBoard(db, contest, period);
  if (found) return found;
  // Another process may get there first, and its seed then holds.
  await db
    .insertInto('boards')
    .values({ contest, period, seed: randomId() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await findBoard(db, contest, period)) as Board;
}

/** The rows that are nearest to a position on one side of it, or else the first. They come in the board's order. */
export async function readRows(
  db: Database,
  boardId: number,
  limit: number,
  from?: { side: '<' | '>=' | '>'; position: Position },
): Promise<Row[]> {
  const direction = from?.side === '<' ? 'desc' : 'asc';
  let query = db
    .selectFrom('bests')
    .innerJoin('entries', 'entries.number', 'bests.entry_number')
    .select([
      'bests.sort_key',
      'entry_number',
      'bests.player_id',
      'id',
      'name',
      'score',
      'duration_ms',
      'created_at',
    ])
    .where('bests.board_id', '=', boardId)
    .orderBy('bests.sort_key', direction)
    .orderBy('entry_number', direction)
    .limit(limit);
  if (from) {
    const { sort_key, entry_number } = from.position;
    query = query.where(sql`(bests.sort_key, entry_number)`, from.side, sql`(${sort_key}, ${entry_number})`);
  }
  const rows = await query.execute();
  return direction === 'desc' ? rows.reverse() : rows;
}

function toStanding({ id, name, score, duration_ms }: Row, rank: number): Standing {
  return { id, rank, name, score, durationMs: duration_ms };
}

/** Ranks rows that follow each other. The first ones may be level with others above them, which are not among these. */
async function rankRows(db: Database, boardId: number, rows: Row[]): Promise<Standing[]> {
  if (!rows.length) return [];
  const second = rows.findIndex((row) => row.sort_key !== rows[0].sort_key);
  const secondRank = second < 0 ? 0 : await rankOf(db, boardId, rows[second].sort_key);
  let rank = await rankOf(db, boardId, rows[0].sort_key);
  return rows.map((row, i) => {
    if (i && row.sort_key !== rows[i - 1].sort_key) rank = secondRank + i - second;
    return toStanding(row, rank);
  });
}

export async function readTop(db: Database, boardId: number, limit: number): Promise<Standing[]> {
  return rankRows(db, boardId, await readRows(db, boardId, limit));
}

/** `limit` rows with this one in their middle, or as near to it as the ends of the board allow. */
export async function readAround(db: Database, best: Best, limit: number): Promise<Standing[]> {
  const boardId = best.board_id;
  const above = await readRows(db, boardId, limit - 1, { side: '<', position: best });
  const below = await readRows(db, boardId, limit, { side: '>=', position: best });
  const aboveCount = Math.min(above.length, Math.max(Math.floor((limit - 1) / 2), limit - below.length));
  const rows = [...above.slice(above.length - aboveCount), ...below].slice(0, limit);
  return rankRows(db, boardId, rows);
}

export async function readStanding(db: Database, best: Best): Promise<Standing | null> {
  const [row] = await readRows(db, best.board_id, 1, { side: '>=', position: best });
  return row?.player_id === best.player_id
    ? toStanding(row, await rankOf(db, best.board_id, best.sort_key))
    : null;
}
