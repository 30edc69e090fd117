// Runs the manual's examples as they stand. The framework recipes are run by test/package.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import puppeteer from 'puppeteer-core';
import { snake, verify } from '../../dist/engines.js';
import { chromiumLaunchOptions } from '../../scripts/chromium.mjs';
import { serve, USUAL_SERVER_URL } from '../../scripts/serve.mjs';
import { startDemoServer } from '../../scripts/site/demo-server.mjs';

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

describe('in a browser', () => {
  let site, server, browser;
  before(async () => {
    site = await serve();
    server = await startDemoServer({ PORT: '0', DATABASE_URL: ':memory:' });
    browser = await puppeteer.launch(await chromiumLaunchOptions());
  });
  after(() => Promise.all([browser?.close(), site?.close(), server?.close()]));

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
      if (request.url().startsWith(`${server.url}/`)) return request.continue();
      const file = new URL(request.url()).pathname.slice(1).replace(/^arcade\//, '');
      if (file === 'example')
        return request.respond({
          contentType: 'text/html;charset=utf-8',
          body: `<!doctype html>${script}${code.replaceAll(USUAL_SERVER_URL, server.url)}`,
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

  it('the form posts a run that verifies as the manual says', async () => {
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
    const form = new URLSearchParams(sent.postData());
    const options = { rules: 'modern', seed: new Date().toISOString().slice(0, 10), timeLimit: 60 };
    const verdict = verify(form.get('recording'), { game: snake, options });
    assert.deepEqual([form.get('player'), verdict.score], ['Zoë & co', score]);
  });
});
