import type { Generated, Kysely, Selectable } from 'kysely';

/** SQLite has no booleans. */
type Flag = 0 | 1;

/** Times are milliseconds since 1970. Secrets are kept only as their SHA-256 hashes. */
export interface Tables {
  players: {
    id: string;
    token_hash: string;
    /** The last name given, which the player's next entries get. */
    name: string | null;
    banned: Generated<Flag>;
  };
  /** One period of one contest. */
  boards: {
    id: Generated<number>;
    contest: string;
    period: string;
    /** The seed of all its tickets, if the contest shares one. */
    seed: string;
  };
  /** Puzzles as they were first chosen, since another version may generate others from the same options. */
  puzzles: { options_hash: string; options: string };
  tickets: {
    hash: string;
    board_id: number;
    player_id: string;
    seed: string;
    issued_at: number;
    /** It stays used when its entry is removed. */
    used: Generated<Flag>;
  };
  entries: {
    /** The order of arrival. */
    number: Generated<number>;
    id: string;
    ticket_hash: string;
    board_id: number;
    player_id: string;
    name: string | null;
    score: number;
    duration_ms: number;
    /** Lower is better, and equal is a tie. */
    sort_key: number;
    /** Why it is not ranked, or null. */
    reason: string | null;
    hidden: Generated<Flag>;
    /** The same for two copies of a run in one contest. */
    fingerprint: string;
    /** What the entry's request was answered, as JSON, for when it is repeated. */
    answer: string;
    created_at: number;
    recording: string;
  };
  /** What the boards show: each player's best entry that is ranked and not hidden. */
  bests: { board_id: number; player_id: string; sort_key: number; entry_number: number };
  /** How many of `bests` are in each narrow band of results, which makes ranks quick to find. */
  bands: { board_id: number; band: number; players: number };
  /** One row, with the last time at which any process was known to run. */
  heartbeat: { id: number; alive_at: number };
  /** When no process ran. */
  outages: { began_at: number; ended_at: number };
}

/** The database, or a transaction in it. */
export type Database = Kysely<Tables>;

export type Player = Selectable<Tables['players']>;
export type Board = Selectable<Tables['boards']>;
export type Ticket = Selectable<Tables['tickets']>;
export type Entry = Selectable<Tables['entries']>;
