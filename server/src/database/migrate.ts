import { Migrator, sql, SqliteAdapter, type Migration } from 'kysely';
import { up as addContests } from './migrations/0001-contests.js';
import type { Database } from './tables.js';

/** A released migration never changes. A change of the schema is a new one at the end. */
const MIGRATIONS: Record<string, Migration> = { '0001-contests': { up: addContests } };

async function migrateToLatest(db: Database): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return;
  const isNewer = /previously executed migration .* is missing/.test((error as Error).message);
  throw isNewer ? new Error('a newer version of the server has used it', { cause: error }) : error;
}

/** Brings the schema up to date, wholly or not at all. Kysely opens the transaction itself only for PostgreSQL. */
export async function migrate(db: Database): Promise<void> {
  if (!(db.getExecutor().adapter instanceof SqliteAdapter)) return migrateToLatest(db);
  // SQLite has a single connection. After a failure it is closed, which rolls back.
  await sql`begin immediate`.execute(db);
  await migrateToLatest(db);
  await sql`commit`.execute(db);
}
