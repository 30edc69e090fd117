import { fork } from 'node:child_process';
import { once } from 'node:events';
import Sqlite from 'libsql';
import { tsImport } from 'tsx/esm/api';
import { formatRecording, tetris } from '../../dist/cdn/engines.js';
import { emptyDatabase, POSTGRES_URL, queryPostgres } from '../../test/server/databases.js';
import { followPlan, planGame } from '../autopilot.mjs';
import { quantile } from '../meters.mjs';

const { bandOf } = await tsImport('../../server/src/contests/ranks.ts', import.meta.url);

const OPTIONS = { rules: 'modern', seed: 'bench', timeLimit: 60 };
const [WARM_UP_RUNS, RUNS, READS, AT_ONCE] = [300, 500, 100, 8];

export const title = 'Contests';
export const method = `One server process on loopback, with a SQLite file or, under \`node scripts/with-postgres.mjs\`, PostgreSQL. A run is a new player's ticket and entry: a minute of \`modern\` Tetris with the keys of the \`medium\` bot, which ranks in the middle of the board. ${RUNS} are sent, ${AT_ONCE} at a time. Reads are the median of ${READS} requests, and "around me" is for the middle of the board. Processor time is the server's alone.`;

/** Runs differ in the times of their last two keys, or they would be refused as copies. */
function planRuns(count) {
  const plan = planGame(tetris, { ...OPTIONS, skill: 'medium' }).filter(([ms]) => ms < 58_000);
  const start = followPlan(tetris, OPTIONS, plan);
  start.advance(58_000 - start.timeMs);
  const lines = Array.from({ length: count }, (_, i) => {
    const match = start.clone();
    for (const waitMs of [i % 900, Math.floor(i / 900)]) {
      match.advance(waitMs);
      match.input('left');
    }
    match.advance(2000);
    return formatRecording(match.recording);
  });
  return { lines, score: start.score };
}

/** Writes a board straight into the tables, with scores from twice `score` down to 0. */
async function fillBoard(database, size, score) {
  const numbers = `with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${size})`;
  const id = `cast(n + ${10 * size} as text)`;
  const points = `(cast(${size} - n as bigint) * ${2 * score} / ${size})`;
  const bands = new Map();
  for (let n = 1; n <= size; n++) {
    const band = bandOf(-Math.floor(((size - n) * 2 * score) / size));
    bands.set(band, (bands.get(band) ?? 0) + 1);
  }
  const statements = `
    insert into boards (contest, period, seed) values ('cup', 'all', '');
    insert into bands values ${Array.from(bands, ([band, players]) => `(1, ${band}, ${players})`)};
    ${numbers} insert into players (id, token_hash) select ${id}, ${id} from numbers;
    ${numbers} insert into entries
      (id, ticket_hash, board_id, player_id, name, score, duration_ms, sort_key, fingerprint, answer, created_at, recording)
      select ${id}, ${id}, 1, ${id}, 'A player', ${points}, 60000, -${points}, ${id}, '', 0, '' from numbers;
    insert into bests select board_id, player_id, sort_key, number from entries;`;
  // As a replica, PostgreSQL skips the checks of foreign keys, which would take minutes.
  if (POSTGRES_URL)
    for (const text of [`set session_replication_role = replica; ${statements}`, 'vacuum analyze'])
      await queryPostgres(database, text);
  else new Sqlite(database).exec(`begin; ${statements} commit; pragma wal_checkpoint(truncate)`);
  return String(10.5 * size);
}

async function startHost(database) {
  const child = fork(new URL('../contest-host.mjs', import.meta.url), [database, JSON.stringify(OPTIONS)]);
  const [{ url }] = await once(child, 'message');
  return {
    stop: () => (child.disconnect(), once(child, 'exit')),
    async meter(skipMs = 0) {
      child.send({ skipMs });
      return (await once(child, 'message'))[0];
    },
    async call(route, init) {
      const response = await fetch(`${url}/contests/cup/${route}`, init);
      if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
      return response.json();
    },
  };
}

async function inParallel(items, work) {
  const queue = items.entries();
  const worker = async () => {
    for (const [i, item] of queue) await work(item, i);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}

async function timeRuns({ call, meter }, lines) {
  const [startMs, before] = [performance.now(), await meter()];
  const tickets = [];
  await inParallel(lines, async () => tickets.push(await call('tickets', { method: 'POST' })));
  await meter(60_000);
  await inParallel(lines, async (recording, i) => {
    const { ticket, player } = tickets[i];
    const headers = { authorization: `Bearer ${player}` };
    const { rank } = await call('entries', {
      method: 'POST',
      headers,
      body: JSON.stringify({ ticket, recording }),
    });
    if (!rank) throw new Error('A run was not ranked.');
  });
  return {
    'Runs a second': (1000 * lines.length) / (performance.now() - startMs),
    'Processor ms a run': ((await meter()).cpuMs - before.cpuMs) / lines.length,
  };
}

async function timeReads({ call, meter }, title, query) {
  const times = [];
  const before = await meter();
  while (times.length < READS) {
    const startMs = performance.now();
    const { entries } = await call(`entries${query}`);
    times.push(performance.now() - startMs);
    if (entries.length !== 10) throw new Error(`${query} gives ${entries.length} rows.`);
  }
  return {
    [`${title}, ms`]: quantile(times, 0.5),
    [`${title}, processor ms`]: ((await meter()).cpuMs - before.cpuMs) / READS,
  };
}

export async function* rows({ scale, sizes }) {
  const warmUp = scale(WARM_UP_RUNS);
  const { lines, score } = planRuns(warmUp + scale(RUNS));
  for (const size of sizes(100_000)) {
    const database = await emptyDatabase();
    const host = await startHost(database);
    const middleId = await fillBoard(database, size, score);
    await timeRuns(host, lines.slice(0, warmUp));
    yield {
      Database: POSTGRES_URL ? 'PostgreSQL' : 'SQLite',
      Entries: size,
      ...(await timeRuns(host, lines.slice(warmUp))),
      ...(await timeReads(host, 'Top ten', '')),
      ...(await timeReads(host, 'Around me', `?around=${middleId}`)),
      'Peak MB': (await host.meter()).peakMb,
    };
    await host.stop();
  }
}
