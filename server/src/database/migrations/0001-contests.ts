import { PostgresAdapter, type ColumnDefinitionBuilder, type Kysely } from 'kysely';

type Column = ColumnDefinitionBuilder;

const required = (column: Column): Column => column.notNull();
const primary = (column: Column): Column => column.notNull().primaryKey();
const fromZero = (column: Column): Column => column.notNull().defaultTo(0);
const boardId = (column: Column): Column => column.notNull().references('boards.id');
const playerId = (column: Column): Column => column.notNull().references('players.id');

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  // SQLite numbers an integer primary key by itself.
  const serial = db.getExecutor().adapter instanceof PostgresAdapter ? 'bigserial' : 'integer';

  const statements = [
    schema
      .createTable('players')
      .addColumn('id', 'text', primary)
      .addColumn('token_hash', 'text', (column) => column.notNull().unique())
      .addColumn('name', 'text')
      .addColumn('banned', 'integer', fromZero),
    schema
      .createTable('boards')
      .addColumn('id', serial, primary)
      .addColumn('contest', 'text', required)
      .addColumn('period', 'text', required)
      .addColumn('seed', 'text', required)
      .addUniqueConstraint('boards_period', ['contest', 'period']),
    schema
      .createTable('puzzles')
      .addColumn('options_hash', 'text', primary)
      .addColumn('options', 'text', required),
    schema
      .createTable('tickets')
      .addColumn('hash', 'text', primary)
      .addColumn('board_id', 'bigint', boardId)
      .addColumn('player_id', 'text', playerId)
      .addColumn('seed', 'text', required)
      .addColumn('issued_at', 'bigint', required)
      .addColumn('used', 'integer', fromZero),
    schema.createIndex('tickets_player').on('tickets').columns(['player_id', 'board_id']),
    schema
      .createTable('entries')
      .addColumn('number', serial, primary)
      .addColumn('id', 'text', (column) => column.notNull().unique())
      .addColumn('ticket_hash', 'text', (column) => column.notNull().unique())
      .addColumn('board_id', 'bigint', boardId)
      .addColumn('player_id', 'text', playerId)
      .addColumn('name', 'text')
      .addColumn('score', 'double precision', required)
      .addColumn('duration_ms', 'integer', required)
      .addColumn('sort_key', 'double precision', required)
      .addColumn('reason', 'text')
      .addColumn('hidden', 'integer', fromZero)
      .addColumn('fingerprint', 'text', (column) => column.notNull().unique())
      .addColumn('answer', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('recording', 'text', required),
    schema.createIndex('entries_player').on('entries').columns(['player_id', 'board_id', 'sort_key']),
    schema.createIndex('entries_board').on('entries').columns(['board_id', 'number']),
    schema
      .createTable('bests')
      .addColumn('board_id', 'bigint', boardId)
      .addColumn('player_id', 'text', playerId)
      .addColumn('sort_key', 'double precision', required)
      .addColumn('entry_number', 'bigint', required)
      .addPrimaryKeyConstraint('bests_player', ['player_id', 'board_id']),
    schema.createIndex('bests_order').on('bests').columns(['board_id', 'sort_key', 'entry_number']),
    schema
      .createTable('bands')
      .addColumn('board_id', 'bigint', boardId)
      .addColumn('band', 'double precision', required)
      .addColumn('players', 'integer', required)
      .addPrimaryKeyConstraint('bands_order', ['board_id', 'band']),
    schema
      .createTable('heartbeat')
      .addColumn('id', 'integer', primary)
      .addColumn('alive_at', 'bigint', required),
    schema
      .createTable('outages')
      .addColumn('began_at', 'bigint', required)
      .addColumn('ended_at', 'bigint', required),
  ];
  for (const statement of statements) await statement.execute();
}
