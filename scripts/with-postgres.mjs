// Runs a command with TEST_POSTGRES_URL set to a new PostgreSQL on loopback, and removes that afterwards.
// It needs Debian's `postgresql`, and leaves the machine's own clusters alone.
import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chmodSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../test/support/runner/free-port.mjs';

const VERSIONS = '/usr/lib/postgresql';
const programs = join(VERSIONS, String(Math.max(...readdirSync(VERSIONS).map(Number))), 'bin');
const folder = mkdtempSync(join(tmpdir(), 'arcade-postgres-'));
const data = join(folder, 'data');
const password = randomUUID();
const port = await freePort('127.0.0.1');

// PostgreSQL refuses to run as root.
const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
const user = process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
const run = (program, ...args) =>
  execFileSync(join(programs, program), args, {
    ...user,
    cwd: folder,
    stdio: ['ignore', 'ignore', 'inherit'],
  });

chmodSync(folder, 0o1777);
writeFileSync(join(folder, 'password'), password);
run(
  'initdb',
  data,
  '--username=arcade',
  '--auth=scram-sha-256',
  '--pwfile=password',
  '--encoding=UTF8',
  '--no-sync',
);
run('pg_ctl', 'start', '--pgdata', data, '--log=log', '-o', `-h 127.0.0.1 -p ${port} -k ''`);
// Ctrl+C ends the command, and this process has to outlive it to clean up.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
try {
  const [command, ...args] = process.argv.slice(2);
  const env = {
    ...process.env,
    TEST_POSTGRES_URL: `postgres://arcade:${password}@127.0.0.1:${port}/postgres`,
  };
  process.exitCode = spawnSync(command, args, { env, stdio: 'inherit' }).status ?? 1;
} finally {
  run('pg_ctl', 'stop', '--pgdata', data, '--mode=immediate');
  rmSync(folder, { recursive: true });
}
