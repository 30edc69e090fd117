// Runs the manual's examples as they stand. The framework recipes are run by test/package.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import puppeteer from 'puppeteer-core';
import { formatRecording, Match, snake, verify } from '../../dist/engines.js';
import { chromiumLaunchOptions } from '../../scripts/chromium.mjs';
import { serve } from '../../scripts/serve.mjs';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const examples = PAGES.filter((page) => page !== 'docs/frameworks.md').flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/^```(.+)\n([^]*?)^```/gm)].map(([, kind, code], i) => ({
    name: `${page}, block ${i + 1}`,
    kind,
    code,
  })),
);
const examplesOf = (wanted) => examples.filter(({ kind }) => kind === wanted);

describe('JavaScript examples print what their comments say', () => {
  for (const { name, code } of examplesOf('js')) {
    it(name, () => {
      // Inside the package, Node resolves its own name through `exports`.
      const printed = execFileSync(process.execPath, ['--input-type=module'], {
        input: code,
        encoding: 'utf8',
      });
      const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
      assert.deepEqual(printed.trimEnd().split('\n'), promised);
    });
  }
});

it('the example of a recording verifies', () => {
  const [{ code }] = examplesOf('json');
  assert.equal(verify(code).pauses, 1);
});

it('links lead somewhere', () => {
  for (const page of PAGES) {
    for (const [, target] of readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]+)[^)]*\)/g)) {
      assert.ok(existsSync(join(dirname(page), target)), `${page} links to ${target}`);
    }
  }
});

/** Runs the manual's server for the length of a test, and gives a function that posts a form to it. */
async function startServer(t) {
  const [{ code }] = examplesOf('js title="server.js"');
  process.env.PORT = '0';
  const source = code.replace('arcade-elements/engines', new URL('../../dist/engines.js', import.meta.url));
  // The test's name makes it a module of its own.
  const { server } = await import(`data:text/javascript,${encodeURIComponent(`${source}// ${t.name}`)}`);
  t.after(() => server.close());
  if (!server.listening) await once(server, 'listening');
  return (form) =>
    fetch(`http://127.0.0.1:${server.address().port}/scores`, {
      method: 'POST',
      body: new URLSearchParams(form),
    });
}

it('the daily challenge ranks fair games, and names what is wrong with any other', async (t) => {
  const post = await startServer(t);
  const day = new Date().toISOString().slice(0, 10);
  const play = ({ taps = 1, ms = 60_000, ...options } = {}) => {
    const match = new Match(snake, { rules: 'modern', seed: day, timeLimit: 60, ...options });
    for (let tap = 0; tap < taps; tap++) match.input('up');
    match.advance(ms);
    return formatRecording(match.recording);
  };
  const recording = play();
  for (const [form, cause] of [
    [{ recording: play({ speed: 0.5 }) }, /speed 0.5/],
    [{ recording: play({ timeLimit: 120 }) }, /timeLimit 120/],
    [{ recording: play({ seed: '2020-01-01' }) }, /seed/],
    [{ recording: play({ taps: 31 }) }, /more than 30 inputs/],
    [{ recording: play({ ms: 1 }) }, /unfinished/],
    [{ recording: recording.slice(0, -1) }, /cut short/],
    [{}, /recording must be/],
    [{ recording, player: ' ' }, /name/],
    [{ recording: recording.padEnd(20_000, '0') }, /too long/],
  ]) {
    const answer = await post({ player: 'P1', ...form });
    assert.equal(answer.status, 400);
    assert.match((await answer.json()).error, cause);
  }
  const { score } = verify(recording);
  const answer = await post({ player: '<b>', recording });
  assert.equal(answer.headers.get('content-type'), 'application/json');
  assert.deepEqual(await answer.json(), { player: '<b>', score, best: [{ day, player: '<b>', score }] });
});

describe('in a browser', () => {
  let site, browser;
  before(async () => {
    site = await serve();
    browser = await puppeteer.launch(await chromiumLaunchOptions());
  });
  after(() => Promise.all([browser?.close(), site?.close()]));

  /** Opens an example, with the built bundle behind whatever script it names. */
  async function open(code, otherRequest = (request) => request.respond({ status: 204 })) {
    const page = await browser.newPage();
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on(
      'console',
      (message) => ['warn', 'error'].includes(message.type()) && complaints.push(message.text()),
    );
    await page.setRequestInterception(true);
    const script = /<script [^>]*src/.test(code) ? '' : '<script src="arcade-elements.js"></script>';
    page.on('request', (request) => {
      const file = new URL(request.url()).pathname.slice(1).replace(/^arcade\//, '');
      if (file === 'example')
        return request.respond({
          contentType: 'text/html;charset=utf-8',
          body: `<!doctype html>${script}${code}`,
        });
      if (file.endsWith('.js'))
        return request.respond({ contentType: 'text/javascript', body: readFileSync(`dist/cdn/${file}`) });
      return otherRequest(request);
    });
    await page.goto(`${site.origin}/example`);
    return { page, complaints };
  }

  for (const { name, code } of examplesOf('html')) {
    it(`${name} draws its games without complaint`, async () => {
      const { page, complaints } = await open(code);
      await page.waitForFunction(() => {
        const games = [...document.querySelectorAll('snake-game, tetris-game, traffic-jam')];
        // A game that the loader has yet to bring has no `cellRect`, and a throw would end the polling.
        const isDrawn = (game) => game.matches(':defined') && game.cellRect(0, 0).width > 4;
        return games.length && games.every(isDrawn);
      });
      assert.deepEqual(complaints, []);
      await page.close();
    });
  }

  it('the daily challenge takes an honest game from its form', async (t) => {
    const post = await startServer(t);
    const { page } = await open(examplesOf('html').find((example) => example.code.includes('/scores')).code);
    const game = await page.$('snake-game');
    await game.focus();
    await page.keyboard.press('ArrowUp');
    await page.waitForFunction((game) => game.status === 'over', {}, game);
    const score = await game.evaluate((game) => game.score);
    await page.type('[name=player]', 'Zoë & co');
    const [sent] = await Promise.all([
      page.waitForRequest((request) => request.method() === 'POST'),
      page.click('form button'),
    ]);
    const answer = await (await post(sent.postData())).json();
    assert.deepEqual([answer.player, answer.score], ['Zoë & co', score]);
  });
});
