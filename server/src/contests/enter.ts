import type { Database, Player, Ticket } from '../database/tables.js';
import { ApiError } from '../http/api-error.js';
import { hash, randomId } from '../secrets.js';
import { refreshBest } from './bests.js';
import type { Contest } from './contest.js';
import { arrivalWindow, type Run } from './judge.js';
import { outageExcuses } from './outages.js';
import { refuseIfBanned, withPlayer } from './players.js';
import { rankOf } from './ranks.js';

type Reason = 'too-early' | 'too-late' | 'not-won';

interface Answer {
  id: string;
  score: number;
  /** The player's place on the board, with this run counted. */
  rank: number | null;
  reason?: Reason;
  /** Present if the place is that of an earlier run, which was no worse. */
  improved?: false;
}

interface Submission {
  ticket: Ticket;
  run: Run;
  name: string | null;
  arrivedAt: number;
}

export async function findTicket(
  db: Database,
  contest: Contest,
  ticket: string,
  player: Player,
): Promise<Ticket> {
  const found = await db
    .selectFrom('tickets')
    .innerJoin('boards', 'boards.id', 'tickets.board_id')
    .selectAll('tickets')
    .where('hash', '=', hash(ticket))
    .where('contest', '=', contest.id)
    .executeTakeFirst();
  if (!found) throw new ApiError(400, 'bad-ticket', 'This contest has issued no such ticket');
  if (found.player_id !== player.id) throw new ApiError(403, 'bad-ticket', 'The ticket is another player’s');
  return found;
}

async function findReason(db: Database, { ticket, run, arrivedAt }: Submission): Promise<Reason | null> {
  const { earliest, latest } = arrivalWindow(ticket.issued_at, run.durationMs);
  if (arrivedAt < earliest) return 'too-early';
  if (arrivedAt > latest && !(await outageExcuses(db, ticket.issued_at, latest, arrivedAt)))
    return 'too-late';
  return run.missedGoal ? 'not-won' : null;
}

/** A page that never got its answer sends the same run again. */
async function repeatAnswer(db: Database, { ticket, run }: Submission): Promise<Answer> {
  const entry = await db
    .selectFrom('entries')
    .select(['answer', 'recording'])
    .where('ticket_hash', '=', ticket.hash)
    .executeTakeFirst();
  if (entry?.recording !== run.line) throw new ApiError(409, 'ticket-used', 'The ticket has been used');
  return JSON.parse(entry.answer) as Answer;
}

/** The player's next entries get this name, and so do those on this board that have none. */
async function rememberName(db: Database, { player_id, board_id }: Ticket, name: string): Promise<void> {
  await db.updateTable('players').set({ name }).where('id', '=', player_id).execute();
  await db
    .updateTable('entries')
    .set({ name })
    .where('player_id', '=', player_id)
    .where('board_id', '=', board_id)
    .where('name', 'is', null)
    .execute();
}

/** Uses up the ticket and stores the run, in one transaction. A run that is refused leaves the ticket unused. */
export function enter(database: Database, submission: Submission): Promise<Answer> {
  const { ticket, run, name, arrivedAt } = submission;
  return withPlayer(database, ticket.player_id, async (db, player) => {
    refuseIfBanned(player);
    const { numUpdatedRows } = await db
      .updateTable('tickets')
      .set({ used: 1 })
      .where('hash', '=', ticket.hash)
      .where('used', '=', 0)
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) return repeatAnswer(db, submission);

    const reason = await findReason(db, submission);
    const entry = await db
      .insertInto('entries')
      .values({
        id: randomId(),
        ticket_hash: ticket.hash,
        board_id: ticket.board_id,
        player_id: player.id,
        name: name ?? player.name,
        score: run.score,
        duration_ms: run.durationMs,
        sort_key: run.sortKey,
        reason,
        fingerprint: run.fingerprint,
        answer: '',
        created_at: arrivedAt,
        recording: run.line,
      })
      .onConflict((conflict) => conflict.column('fingerprint').doNothing())
      .returning(['id', 'number'])
      .executeTakeFirst();
    if (!entry) throw new ApiError(409, 'duplicate', 'The same run has been entered before');
    if (name !== null && name !== player.name) await rememberName(db, ticket, name);

    const best = reason ? undefined : await refreshBest(db, ticket.board_id, player);
    const answer: Answer = {
      id: entry.id,
      score: run.score,
      rank: best ? await rankOf(db, best.board_id, best.sort_key) : null,
    };
    if (reason) answer.reason = reason;
    if (best && best.entry_number !== entry.number) answer.improved = false;
    await db
      .updateTable('entries')
      .set({ answer: JSON.stringify(answer) })
      .where('number', '=', entry.number)
      .execute();
    return answer;
  });
}
