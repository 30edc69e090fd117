import { setImmediate } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import type { Board, Database } from '../database/tables.js';
import { readRows, type Row } from './boards.js';

const PAGE_ROWS = 1000;
const COLUMNS = ['name', 'score', 'durationMs', 'enteredAt', 'id', 'player'];

type Cells = (string | number | null)[];

function cellsOf(row: Omit<Row, 'sort_key' | 'entry_number'>): Cells {
  // Where the list separator is a semicolon, a spreadsheet starts a new cell after one, even inside these quotes.
  const name = row.name?.replace(/;(?=[ "]*[=+\-@])/g, ";'") ?? null;
  return [name, row.score, row.duration_ms, new Date(row.created_at).toISOString(), row.id, row.player_id];
}

async function* rankedPages(db: Database, board: Board): AsyncGenerator<Cells[]> {
  let last: Row | undefined;
  let count = 0;
  let rank = 0;
  for (;;) {
    const rows = await readRows(db, board.id, PAGE_ROWS, last && { side: '>', position: last });
    if (!rows.length) return;
    yield rows.map((row) => {
      count++;
      if (row.sort_key !== last?.sort_key) rank = count;
      last = row;
      return [rank, ...cellsOf(row)];
    });
  }
}

async function* allPages(db: Database, board: Board): AsyncGenerator<Cells[]> {
  for (let after = 0; ;) {
    const rows = await db
      .selectFrom('entries')
      .innerJoin('players', 'players.id', 'entries.player_id')
      .select(['number', 'entries.id', 'player_id', 'entries.name', 'score', 'duration_ms', 'created_at'])
      .select(['reason', 'hidden', 'banned'])
      .where('board_id', '=', board.id)
      .where('number', '>', after)
      .orderBy('number')
      .limit(PAGE_ROWS)
      .execute();
    if (!rows.length) return;
    after = rows[rows.length - 1].number;
    yield rows.map((row) => [
      row.banned ? 'banned' : row.hidden ? 'hidden' : (row.reason ?? 'ok'),
      ...cellsOf(row),
    ]);
  }
}

/** A board, or with `all` its every entry, a page at a time. The byte order mark tells Excel that it is UTF-8. */
export async function* writeCsv(
  db: Database,
  board: Board | undefined,
  all: boolean,
): AsyncGenerator<Buffer> {
  const options = {
    record_delimiter: 'windows',
    escape_formulas: true,
    // A negative score is no formula.
    cast: { number: (value: number) => ({ value: String(value), escape_formulas: false }) },
  } as const;
  yield Buffer.from(stringify([[all ? 'status' : 'rank', ...COLUMNS]], { ...options, bom: true }));
  if (!board) return;
  for await (const page of (all ? allPages : rankedPages)(db, board)) {
    yield Buffer.from(stringify(page, options));
    // SQLite answers without yielding, and other requests must not wait for the whole export.
    await setImmediate();
  }
}
