// The two packages as a user installs them, outside the checkout, with the manual's configurations.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { it } from 'node:test';
import { Match, snake } from 'arcade-elements/engines';
import { findProgram } from '../../../scripts/find-program.mjs';
import { CHECKOUT, createProject, evaluate, pack, run } from '../../package/support/project.js';
import { freePort } from '../../support/runner/free-port.mjs';
import { temporaryFolder } from '../databases.js';
import { caller } from '../start.js';

const packs = temporaryFolder();
await run(CHECKOUT, 'npm', 'pack', '--workspace', 'server', '--pack-destination', packs);
const { version } = JSON.parse(readFileSync('server/package.json', 'utf8'));
const project = await createProject(await pack(), join(packs, `arcade-elements-server-${version}.tgz`));

const blockOf = (page, kind) =>
  readFileSync(`docs/${page}.md`, 'utf8').split(`\`\`\`${kind}\n`)[1].split('```')[0];

/** Runs a program until the test ends, and resolves to the first line that it prints. */
async function launch(t, program, args, output, env) {
  const child = spawn(program, args, { cwd: project, env: { PATH: process.env.PATH, ...env } });
  const exited = once(child, 'exit');
  t.after(() => (child.kill(), exited));
  const [line] = await Promise.race([once(createInterface(child[output]), 'line'), exited]);
  return line;
}

async function startInstalled(t, page) {
  const args = page ? ['--config', `${page}.mjs`] : [];
  if (page) writeFileSync(join(project, args[1]), blockOf(page, 'js title="arcade.config.mjs"'));
  const program = join(project, 'node_modules/.bin/arcade-elements-server');
  return JSON.parse(await launch(t, program, args, 'stdout', { PORT: '0' })).url;
}

for (const page of [undefined, 'contests']) {
  it(`ranks a run under ${page ? 'the guide’s' : 'the example'} configuration`, async (t) => {
    const call = caller(await startInstalled(t, page));
    const { ticket, player, options } = (await call('POST /contests/daily/tickets')).body;
    const match = new Match(snake, options);
    if (!match.input('left')) match.input('right');
    match.advance(60_000);
    const { body } = await call('POST /contests/daily/entries', {
      token: player,
      body: { ticket, recording: match.recording },
    });
    assert.ok(body.rank > 0);
    assert.ok(existsSync(join(project, 'arcade.db')));
  });
}

it('starts with the reference’s configuration', async (t) => {
  const call = caller(await startInstalled(t, 'server'));
  assert.equal((await call('GET /contests/sprint')).body.ranking, 'fastest');
});

it('can be started from a program', async () => {
  const source = `import { startServer } from 'arcade-elements-server';
    const { url, close } = await startServer({}, { env: { PORT: '0', DATABASE_URL: ':memory:' }, log: { write() {} } });
    console.log((await fetch(url + '/health')).status);
    await close();`;
  assert.equal(await evaluate(project, source), 200);
});

it('answers over TLS behind the manual’s nginx', async (t) => {
  const url = await startInstalled(t, 'deploying');
  const [folder, port, host] = [join(project, 'nginx'), await freePort('127.0.0.1'), 'scores.example.com'];
  mkdirSync(folder);
  const certificate = `req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=${host}`;
  await run(folder, 'openssl', ...certificate.split(' '));
  const site = blockOf('deploying', 'nginx')
    .replace('443', `127.0.0.1:${port}`)
    .replace('http://127.0.0.1:8080', url)
    .replaceAll(`/etc/letsencrypt/live/${host}`, folder);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const main = 'daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}';
  writeFileSync(join(folder, 'nginx.conf'), `${main} http { access_log off; ${paths.join(' ')} ${site} }`);
  await launch(
    t,
    findProgram('nginx', '/usr/sbin/nginx'),
    ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'],
    'stderr',
  );

  const trust = { servername: host, ca: readFileSync(join(folder, 'fullchain.pem')), agent: false };
  const request = get(`https://127.0.0.1:${port}/contests/daily`, {
    ...trust,
    headers: { origin: 'https://example.com' },
  });
  const [{ statusCode, headers }] = await once(request, 'response');
  assert.deepEqual([statusCode, headers['access-control-allow-origin']], [200, 'https://example.com']);
  request.destroy();
});
