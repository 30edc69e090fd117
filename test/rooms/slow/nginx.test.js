// The shipped nginx configuration, in front of two server processes.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { tetris } from 'arcade-elements/engines';
import { RoomClient } from 'arcade-elements/rooms';
import { WebSocket } from 'ws';
import { findProgram } from '../../../scripts/find-program.mjs';
import { freePort } from '../../support/runner/free-port.mjs';

const ROOMS = 24;

/** Starts a program for the length of the test, and resolves when it prints a line that matches. */
async function run(t, program, args, env, ready) {
  const child = spawn(program, args, { env: { ...process.env, ...env } });
  const exited = once(child, 'exit');
  const stop = () => (child.kill(), exited);
  t.after(stop);
  const lines = [child.stdout, child.stderr].map(async (input) => {
    for await (const [line] of on(createInterface({ input }), 'line')) if (ready.test(line)) return line;
  });
  const failed = exited.then(() => assert.fail(`${program} ended before it was ready`));
  return { line: await Promise.race([...lines, failed]), stop };
}

async function startProcess(t, folder) {
  const args = ['--import', 'tsx', 'server/src/cli.ts', '--config', join(folder, 'config.mjs')];
  const { line, stop } = await run(
    t,
    process.execPath,
    args,
    { PORT: '0', DATABASE_URL: ':memory:' },
    /Listening/,
  );
  return { port: new URL(JSON.parse(line).url).port, stop };
}

async function startNginx(t, folder, ports) {
  const nginx = findProgram('nginx', '/usr/sbin/nginx');
  assert.ok(nginx, 'nginx is installed');
  const site = readFileSync('server/nginx.conf', 'utf8').replace(/:808([012])/g, (_, i) => `:${ports[i]}`);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const main = 'daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}';
  writeFileSync(join(folder, 'nginx.conf'), `${main} http { access_log off; ${paths.join(' ')} ${site} }`);
  // It has opened its port by the time that it logs its version.
  await run(t, nginx, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {}, /nginx\/\d/);
}

function connect(t, server, room) {
  const changes = new EventTarget();
  const onChange = () => changes.dispatchEvent(new Event('change'));
  const client = new RoomClient({ server, room, game: tetris, WebSocket, onChange });
  t.after(() => client.close());
  client.ready();
  return Object.assign(client, {
    async until(isTrue) {
      while (!isTrue(client)) await once(changes, 'change');
    },
  });
}

test("nginx sends a room's players to one process, and uses both", { timeout: 90_000 }, async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-nginx-'));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'config.mjs'), 'export default { trustProxy: true };');
  const processes = await Promise.all([startProcess(t, folder), startProcess(t, folder)]);
  const port = await freePort('127.0.0.1');
  await startNginx(t, folder, [port, ...processes.map(({ port }) => port)]);
  const server = `http://127.0.0.1:${port}`;
  assert.equal((await fetch(`${server}/health`)).status, 200);

  // A game begins only if both players are in one room.
  const rooms = Array.from({ length: ROOMS }, (_, i) => [1, 2].map(() => connect(t, server, `Raum № ${i}`)));
  await Promise.all(rooms.flat().map(({ until }) => until(({ inGame }) => inGame)));

  // Each player then hears either of the stop, or of a game that goes on.
  await processes[0].stop();
  const stoppedAtMs = rooms.flat().map(({ round }) => round?.confirmed.timeMs);
  await Promise.all(
    rooms
      .flat()
      .map(({ until }, i) =>
        until(({ restarted, round }) => restarted || round.confirmed.timeMs > stoppedAtMs[i]),
      ),
  );
  const fates = rooms.map((players) =>
    players.map(({ restarted }) => (restarted ? 'lost' : 'plays')).join(' '),
  );
  assert.deepEqual([...new Set(fates)].sort(), ['lost lost', 'plays plays']);
});
