import { Match } from 'arcade-elements/core';
import type { Board, Database, Player } from '../database/tables.js';
import { ApiError } from '../http/api-error.js';
import { hash, randomId, randomSecret } from '../secrets.js';
import { findOrCreateBoard } from './boards.js';
import type { Contest, Options } from './contest.js';
import { createPlayer, findPlayer, refuseIfBanned, withPlayer } from './players.js';

interface IssuedTicket {
  ticket: string;
  player: string;
  options: Options;
  name: string | null;
  attemptsLeft: number | null;
}

/** The options of a run. A puzzle's hold its board, so that a page never has to generate the same one. */
export async function optionsFor(db: Database, contest: Contest, seed: string): Promise<Options> {
  const options = { ...contest.options, seed };
  if (!contest.isPuzzle) return options;
  const options_hash = hash(JSON.stringify(options));
  const stored = db.selectFrom('puzzles').select('options').where('options_hash', '=', options_hash);
  let puzzle = await stored.executeTakeFirst();
  if (!puzzle) {
    const chosen = JSON.stringify(new Match(contest.game, options).recording?.options);
    await db
      .insertInto('puzzles')
      .values({ options_hash, options: chosen })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    puzzle = await stored.executeTakeFirstOrThrow();
  }
  return JSON.parse(puzzle.options) as Options;
}

/** Null without a limit. Each ticket is an attempt, whether or not its run is ever sent. */
export async function attemptsLeft(
  db: Database,
  { attempts }: Contest,
  board?: Board,
  player?: Player,
): Promise<number | null> {
  if (attempts === null || !board || !player) return attempts;
  const { count } = await db
    .selectFrom('tickets')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('player_id', '=', player.id)
    .where('board_id', '=', board.id)
    .executeTakeFirstOrThrow();
  return Math.max(0, attempts - count);
}

/** A token that is missing or unknown makes a new player, with a token of the server's choosing. */
export async function issueTicket(
  db: Database,
  contest: Contest,
  givenToken: string | undefined,
  now: () => number,
): Promise<IssuedTicket> {
  const board = await findOrCreateBoard(db, contest.id, contest.calendar.periodAt(now()).id);
  const seed = contest.seed ?? (contest.sameSeed ? board.seed : randomId());
  const options = await optionsFor(db, contest, seed);
  const known = await findPlayer(db, givenToken);
  const token = known ? (givenToken as string) : randomSecret();

  async function issue(transaction: Database, player: Player): Promise<IssuedTicket> {
    refuseIfBanned(player);
    const left = await attemptsLeft(transaction, contest, board, player);
    if (left === 0)
      throw new ApiError(403, 'no-attempts-left', 'This player has no attempts left in this period');
    const ticket = randomSecret();
    await transaction
      .insertInto('tickets')
      .values({ hash: hash(ticket), board_id: board.id, player_id: player.id, seed, issued_at: now() })
      .execute();
    return { ticket, player: token, options, name: player.name, attemptsLeft: left && left - 1 };
  }

  if (known) return withPlayer(db, known.id, issue);
  return db
    .transaction()
    .execute(async (transaction) => issue(transaction, await createPlayer(transaction, token)));
}
