import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { start } from '../../server/start.js';

const exampleIn = (page) => /^```js title=.*\n([^]*?)^```/m.exec(readFileSync(`docs/${page}`, 'utf8'))[1];

test("two of the manual's clients play on a server with the manual's configuration", async (t) => {
  const { default: config } = await import(
    `data:text/javascript,${encodeURIComponent(exampleIn('online.md'))}`
  );
  const server = await start(t, config);
  const code = exampleIn('room-protocol.md').replace('http://127.0.0.1:8080', server.url);
  const run = () => promisify(execFile)(process.execPath, ['--input-type=module', '--eval', code]);
  const [one, other] = await Promise.all([run(), run()]);
  assert.match(one.stdout, /^{ winner: (1|2|null), forfeit: false }/);
  assert.equal(other.stdout, one.stdout);
});
