import { Kysely, PostgresDialect, SqliteDialect, type Dialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import type { Logger } from 'pino';
import { SettingsError } from '../settings-error.js';
import { migrate } from './migrate.js';
import type { Database, Tables } from './tables.js';

const WAIT_MS = 5000;

function postgresDialect(connectionString: string, log: Logger): Dialect {
  // Times and counts fit in a number, and `pg` would give them as text.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: WAIT_MS });
  // Without listeners, a restart of PostgreSQL would end this process. The pool has its own only on idle connections.
  pool.on('error', () => {});
  pool.on('connect', (client) =>
    client.on('error', ({ message }) => log.warn(`A connection to the database was lost: ${message}`)),
  );
  return new PostgresDialect({ pool });
}

function sqliteDialect(file: string): Dialect {
  const database = new Sqlite(file);
  // With `synchronous = full`, a commit is on the disk before its request is answered.
  database.exec(
    `pragma busy_timeout = ${WAIT_MS}; pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on`,
  );
  // Values are always parameters, so there are only as many texts as the source has queries.
  const statements = new Map<string, SqliteStatement>();
  function prepare(text: string): SqliteStatement {
    if (!statements.has(text)) statements.set(text, database.prepare(text));
    return statements.get(text) as SqliteStatement;
  }
  function close(): void {
    // `libsql` closes only once its statements are garbage, and the one file has to hold everything from now on.
    database.exec(`${database.inTransaction ? 'rollback;' : ''} pragma wal_checkpoint(truncate)`);
    database.close();
  }
  return new SqliteDialect({ database: { prepare, close } });
}

function chooseDialect(url: string, log: Logger): Dialect {
  if (/^postgres(ql)?:\/\//i.test(url)) return postgresDialect(url, log);
  if (/^[a-z][a-z\d+]+:/i.test(url))
    throw new Error('it must be the path of a SQLite file, or a postgres:// URL');
  return sqliteDialect(url);
}

/** Opens the database, and creates or migrates its tables. An error never repeats the URL, which may hold a password. */
export async function openDatabase(url: string, log: Logger): Promise<Database> {
  let db: Database | undefined;
  try {
    db = new Kysely<Tables>({ dialect: chooseDialect(url, log) });
    await migrate(db);
    return db;
  } catch (error) {
    await db?.destroy();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new SettingsError(`Cannot use the database of DATABASE_URL: ${message || code}`, { cause: error });
  }
}
