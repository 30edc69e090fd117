// The server as a program: killed, stopped, and twice on one database.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, it } from 'node:test';
import { Match, snake } from 'arcade-elements/engines';
import Sqlite from 'libsql';
import { playerCalls, startCup } from './contests.js';
import { emptyDatabase, POSTGRES_URL, queryPostgres, temporaryFolder } from './databases.js';
import { caller } from './start.js';

const CONFIG = join(temporaryFolder(), 'arcade.config.mjs');
writeFileSync(
  CONFIG,
  `export default { contests: { cup: { game: 'snake-game', options: { timeLimit: 1 }, attempts: 3, sameSeed: true } } };`,
);

async function launch(t, DATABASE_URL) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'server/src/cli.ts', '--config', CONFIG], {
    env: { PORT: '0', DATABASE_URL },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  t.after(() => child.kill('SIGKILL'));
  const exited = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  const call = caller(JSON.parse(line).url);
  return { child, exited, call, ...playerCalls(call) };
}

/** Runs differ by the time of their one key. */
function run({ options }, keyMs) {
  const match = new Match(snake, options);
  match.start();
  match.advance(keyMs);
  match.input('right');
  match.advance(1000);
  return match.recording;
}

it('keeps every acknowledged entry through kill -9, and stops cleanly on SIGTERM', async (t) => {
  const database = await emptyDatabase();
  const first = await launch(t, database);
  const tickets = await Promise.all(Array.from({ length: 30 }, () => first.ticket()));
  const acknowledged = [];
  await Promise.allSettled(
    tickets.map(async (ticket, i) => {
      const { body } = await first.send(ticket, run(ticket, i));
      if (acknowledged.push(body.id) === 10) first.child.kill('SIGKILL');
    }),
  );
  await first.exited;

  const second = await launch(t, database);
  for (const id of acknowledged)
    assert.equal((await second.call(`GET /entries/${id}/recording`)).status, 200);
  for (const [i, ticket] of tickets.entries())
    assert.equal((await second.send(ticket, run(ticket, i))).status, 201);
  const { total, entries } = await second.board('?limit=100');
  assert.equal(entries.length, total);
  second.child.kill('SIGTERM');
  assert.deepEqual(await second.exited, [0, null]);
});

describe('on PostgreSQL', { skip: !POSTGRES_URL }, () => {
  it('two processes behave as one', async (t) => {
    const database = await emptyDatabase();
    const servers = await Promise.all([launch(t, database), launch(t, database)]);
    const atOnce = (call) => Promise.all(Array.from({ length: 12 }, (_, i) => call(servers[i % 2], i)));

    const newcomers = await atOnce((server) => server.ticket());
    assert.equal(new Set(newcomers.map(({ options }) => options.seed)).size, 1);
    const [ticket, other] = newcomers;
    const sent = await atOnce((server, i) => server.send(ticket, run(ticket, i)));
    assert.deepEqual(sent.map(({ status }) => status).sort(), [201, ...Array(11).fill(409)]);
    const repeated = await atOnce((server) => server.send(other, run(other, 50)));
    assert.equal(new Set(repeated.map(({ status, body }) => `${status} ${body.id}`)).size, 1);

    const more = await atOnce((server) => server.ticket(ticket.player));
    assert.equal(more.filter((answer) => answer.ticket).length, 2);
    assert.equal((await servers[1].board()).total, 2);
  });

  it('outlives the loss of its connections', async (t) => {
    const database = await emptyDatabase();
    const cup = await startCup(t, {}, {}, { env: { DATABASE_URL: database } });
    await cup.play(1);
    await queryPostgres(
      database,
      'select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()',
    );
    assert.equal((await cup.play(2)).rank, 1);
  });
});

describe('a SQLite file', { skip: !!POSTGRES_URL }, () => {
  it('holds no token, ticket or address', async (t) => {
    const env = { DATABASE_URL: await emptyDatabase() };
    const cup = await startCup(t, {}, {}, { env });
    const { ticket, player } = await cup.ticket();
    await cup.play(1, 'Ada Lovelace', player);
    await cup.close();
    // A server that has stopped leaves all of its data in the one file.
    const stored = readFileSync(env.DATABASE_URL, 'latin1');
    const found = ['Ada Lovelace', ticket, player, '127.0.0.1'].filter((text) => stored.includes(text));
    assert.deepEqual(found, ['Ada Lovelace']);
  });

  it('opens whole as the first release wrote it', async (t) => {
    const env = { DATABASE_URL: await emptyDatabase() };
    new Sqlite(env.DATABASE_URL).exec(readFileSync('test/fixtures/server-0001.sql', 'utf8'));
    const cup = await startCup(t, { period: 'day', attempts: 3 }, {}, { env });
    assert.deepEqual(await cup.rows(), ['1 Zoë 7', '2 Ada 5']);
    const next = await cup.play(9, undefined, 'the-token-of-ada');
    assert.deepEqual([next.token, await cup.rows()], ['the-token-of-ada', ['1 Ada 9', '2 Zoë 7']]);
  });

  it('is refused, with the cause, if it cannot be used', async (t) => {
    const open = (DATABASE_URL) => startCup(t, {}, {}, { env: { DATABASE_URL } });
    await assert.rejects(open('mysql://root:secret@127.0.0.1/db'), /DATABASE_URL: it must be the path/);
    await assert.rejects(open(CONFIG), /DATABASE_URL: .*not a database/);
    const file = await emptyDatabase();
    await (await open(file)).close();
    new Sqlite(file).exec(`insert into kysely_migration values ('9999-later', '2999-01-01T00:00:00.000Z')`);
    await assert.rejects(open(file), /a newer version of the server/);
  });
});
