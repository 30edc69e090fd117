// What only the site's own server can show: its search, and the manual's running examples.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import puppeteer from 'puppeteer-core';
import { chromiumLaunchOptions } from '../../scripts/chromium.mjs';
import { serve } from '../../scripts/serve.mjs';
import { readContents } from '../../scripts/site/contents.mjs';
import { canRun } from '../../scripts/site/examples.mjs';

it('the sidebar has the groups of the table of contents, without pages that are missing', () => {
  const index = '# Manual\n\n[No](a.md)\n\n## One\n\n- [A `b`](a.md): see [c](c.md)\n- [Gone](gone.md): x\n';
  const manual = new Map([
    ['/docs/README.md', index],
    ['/docs/a.md', '# A'],
    ['/docs/c.md', '# C'],
  ]);
  assert.deepEqual(readContents(manual), [{ title: 'One', pages: [{ title: 'A b', path: '/docs/a.md' }] }]);
});

it('an example runs only if the site has all that it needs', () => {
  for (const [text, runs] of [
    ['<snake-game></snake-game>', true],
    ['<script type="module" src="/arcade/loader.js"></script><snake-game></snake-game>', true],
    ['<tetris-game style="height: 80vh"></tetris-game>', false],
    ['<p>No game</p>', false],
    ['<traffic-jam src="week-1.txt"></traffic-jam>', false],
    ['<snake-game style="--arcade-apple-image: url(logo.svg)"></snake-game>', false],
    ['<snake-game server="https://example.com"></snake-game>', false],
    ['<script src="https://example.com/loader.js"></script><snake-game></snake-game>', false],
  ]) {
    assert.equal(canRun({ type: 'code', lang: 'html', text }), runs, text);
  }
});

describe('the manual in a browser', () => {
  let site, browser;
  before(async () => {
    site = await serve();
    browser = await puppeteer.launch(await chromiumLaunchOptions());
  });
  after(() => Promise.all([browser?.close(), site?.close()]));

  async function open(path) {
    const page = await browser.newPage();
    await page.setViewport({ width: 1200, height: 800 });
    await page.goto(site.origin + path);
    return page;
  }

  it('leads to the source files that it links to, and to no others', async () => {
    const statusOf = async (path) => (await fetch(site.origin + path)).status;
    assert.deepEqual(
      [await statusOf('/server/nginx.conf'), await statusOf('/server/package.json')],
      [200, 404],
    );
  });

  it('is searched from the header, and a result leads to its page', async () => {
    const page = await open('/docs/README.md');
    await page.click('#search');
    await page.waitForSelector('pagefind-modal input:focus');
    await page.keyboard.type('streak');
    const link = page.locator('pagefind-results a[href="/docs/daily.md"]');
    await Promise.all([page.waitForNavigation(), link.click()]);
    assert.equal(new URL(page.url()).pathname, '/docs/daily.md');
    await page.close();
  });

  it('shows an example running, in a box of its height, and it can be played', async () => {
    const page = await open('/docs/snake.md');
    const frame = await (await page.$('.example iframe')).contentFrame();
    const game = await frame.waitForSelector('snake-game:defined');
    await frame.waitForFunction(
      (game) => Math.abs(frameElement.parentElement.clientHeight - game.offsetHeight - 40) <= 1,
      {},
      game,
    );
    await (await game.$('>>> [part~=play]')).click();
    await frame.waitForFunction((game) => game.status === 'playing', {}, game);
    await page.close();
  });
});
