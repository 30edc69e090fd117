// A run that ends while the server is down arrives late through no fault of its player, so outages are recorded.
import type { ServerContext } from '../context.js';
import type { Database } from '../database/tables.js';

const HEARTBEAT_MS = 5000;
/** A shorter silence may only be the wait between two heartbeats of another process. */
const SHORTEST_OUTAGE_MS = 1.5 * HEARTBEAT_MS;
/** How long after an outage the pages that were waiting have to send their runs. */
const RESEND_MS = 60_000;

/** Records the outage that this start ends, if there was one, and keeps the heartbeat. Resolves to what stops it. */
export async function watchForOutages(
  db: Database,
  { now, log }: ServerContext,
): Promise<() => Promise<void>> {
  async function beat(): Promise<void> {
    const alive_at = now();
    await db
      .insertInto('heartbeat')
      .values({ id: 1, alive_at })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ alive_at }))
      .execute()
      .catch(({ message }: Error) => log.warn(`The database does not answer: ${message}`));
  }

  const last = await db.selectFrom('heartbeat').select('alive_at').executeTakeFirst();
  if (last && now() - last.alive_at > SHORTEST_OUTAGE_MS) {
    await db.insertInto('outages').values({ began_at: last.alive_at, ended_at: now() }).execute();
  }
  await beat();
  const timer = setInterval(beat, HEARTBEAT_MS);
  return () => {
    clearInterval(timer);
    return beat();
  };
}

/** Whether the server went down between a ticket and its deadline, and has only just come back. */
export async function outageExcuses(
  db: Database,
  issuedAt: number,
  deadline: number,
  nowMs: number,
): Promise<boolean> {
  const outage = await db
    .selectFrom('outages')
    .select('began_at')
    .where('began_at', '<=', deadline)
    .where('ended_at', '>', Math.max(issuedAt, nowMs - RESEND_MS))
    .executeTakeFirst();
  return !!outage;
}
