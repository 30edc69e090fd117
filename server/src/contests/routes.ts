import { Readable } from 'node:stream';
import type { Context } from 'hono';
import { z } from 'zod';
import type { ServerContext } from '../context.js';
import type { Board, Database } from '../database/tables.js';
import { ApiError } from '../http/api-error.js';
import type { App } from '../http/app.js';
import { RateLimit } from '../http/rate-limit.js';
import { bearerToken, readBody, readQuery } from '../http/request.js';
import { Access } from './access.js';
import { findBest } from './bests.js';
import { findBoard, readAround, readStanding, readTop } from './boards.js';
import { Calendar } from './calendar.js';
import type { Contest } from './contest.js';
import { writeCsv } from './csv.js';
import { enter, findTicket } from './enter.js';
import { findEntry, noSuchEntry } from './entries.js';
import { addEntryRoutes } from './entry-routes.js';
import { judge } from './judge.js';
import { readName } from './names.js';
import { countPlayers } from './ranks.js';
import { attemptsLeft, issueTicket, optionsFor } from './tickets.js';

const MAX_ROWS = 100;

const periodSchema = z
  .string()
  .refine(
    (id) => id === 'previous' || Calendar.isId(id),
    'must be previous, or an id such as 2030-01-31 or 2030-W05',
  )
  .optional();

const boardQuery = z.object({
  // Whoever asks for more than the most gets the most.
  limit: z.coerce
    .number()
    .int()
    .positive()
    .transform((limit) => Math.min(limit, MAX_ROWS))
    .default(10),
  period: periodSchema,
  around: z.string().optional(),
});

const csvQuery = z.object({ period: periodSchema, all: z.stringbool().default(false) });

const entryBody = z.object({
  ticket: z.string(),
  recording: z.union([z.string(), z.looseObject({})], 'must be a recording or its line'),
  name: z.string().nullish(),
});

export function addContestRoutes(
  app: App,
  db: Database,
  { config, now }: ServerContext,
  adminToken?: string,
): void {
  const { limits } = config;
  const access = new Access(db, adminToken);
  const ticketLimit = new RateLimit(limits.ticketsPerMinute, 'tickets');
  const replayLimit = new RateLimit(limits.replayMsPerMinute, 'runs to replay');

  function contestOf(c: Context): Contest {
    const contest = config.contests.get(c.req.param('id') as string);
    if (!contest) throw new ApiError(404, 'not-found', 'There is no such contest');
    return contest;
  }

  function periodId({ calendar }: Contest, asked?: string): string {
    return asked === 'previous' ? calendar.previousAt(now()) : (asked ?? calendar.periodAt(now()).id);
  }

  function boardOf(contest: Contest, period?: string): Promise<Board | undefined> {
    return findBoard(db, contest.id, periodId(contest, period));
  }

  app.get('/contests/:id', async (c) => {
    const contest = contestOf(c);
    const player = await access.player(c);
    return c.json({
      game: contest.game.name,
      options: contest.options,
      period: contest.calendar.periodAt(now()),
      ranking: contest.ranking,
      name: player?.name ?? null,
      attemptsLeft: await attemptsLeft(db, contest, player && (await boardOf(contest)), player),
    });
  });

  app.post('/contests/:id/tickets', async (c) => {
    const contest = contestOf(c);
    await ticketLimit.take(c.var.client);
    return c.json(await issueTicket(db, contest, bearerToken(c), now), 201);
  });

  app.post('/contests/:id/entries', async (c) => {
    const contest = contestOf(c);
    const body = readBody(c, entryBody);
    // The whole body is here by now, so a request cannot be opened in time and get its run later.
    const arrivedAt = now();
    const ticket = await findTicket(db, contest, body.ticket, await access.requirePlayer(c));
    const name = readName(body.name ?? '', config.names);
    const options = await optionsFor(db, contest, ticket.seed);
    const run = await replayLimit.spendTime(c.var.client, () =>
      judge(contest, options, body.recording, limits.runSeconds),
    );
    return c.json(await enter(db, { ticket, run, name, arrivedAt }), 201);
  });

  app.get('/contests/:id/entries', async (c) => {
    const contest = contestOf(c);
    const { limit, period, around } = readQuery(c, boardQuery);
    const entry = around === undefined ? undefined : await findEntry(db, around);
    if (entry && entry.contest !== contest.id) throw noSuchEntry();
    const board = await boardOf(contest, period ?? entry?.period);
    if (!board) return c.json({ total: 0, entries: [] });

    const middle = entry && (await findBest(db, board.id, entry.player_id));
    const entries = await (middle ? readAround(db, middle, limit) : readTop(db, board.id, limit));
    const player = await access.player(c);
    const best = player && (await findBest(db, board.id, player.id));
    return c.json({
      total: await countPlayers(db, board.id),
      entries,
      own: best && (await readStanding(db, best)),
    });
  });

  app.get('/contests/:id/entries.csv', async (c) => {
    access.requireAdmin(c);
    const contest = contestOf(c);
    const { period, all } = readQuery(c, csvQuery);
    const csv = Readable.from(writeCsv(db, await boardOf(contest, period), all));
    return c.body(Readable.toWeb(csv) as ReadableStream, 200, {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="${contest.id}-${periodId(contest, period)}.csv"`,
    });
  });

  addEntryRoutes(app, db, config, access);
}
