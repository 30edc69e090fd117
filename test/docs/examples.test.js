// Runs the manual's examples as they stand. contents.test.js says what runs the rest.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, afterEach, before, describe, it } from 'node:test';
import puppeteer from 'puppeteer-core';
import sirv from 'sirv';
import { formatRecording, Match, placements, snake, tetris, verify } from '../../dist/engines.js';
import { chromiumLaunchOptions } from '../../scripts/chromium.mjs';
import { USUAL_SERVER_URL } from '../../scripts/serve.mjs';
import { startDemoServer } from '../../scripts/site/demo-server.mjs';
import { listExamples } from '../support/manual.js';

const examples = listExamples();
const codeOf = (name, kind, index = 0) =>
  examples.filter((it) => it.page === `docs/${name}.md` && it.kind === kind)[index].code;
/** The blocks in frameworks.md need a build, so test/package runs them. */
const examplesOf = (kind) => examples.filter((it) => it.kind === kind && it.page !== 'docs/frameworks.md');

/** A module from a `data:` URL cannot resolve a package's name. */
const { scoreOf } = await import(
  `data:text/javascript,${encodeURIComponent(
    codeOf('forms', 'js title="score-of.js"').replace(
      'arcade-elements/engines',
      new URL('../../dist/engines.js', import.meta.url),
    ),
  )}`
);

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
  assert.equal(verify(codeOf('formats', 'json')).pauses, 1);
});

it("VS Code's settings name files that exist", () => {
  const settings = JSON.parse(codeOf('frameworks', 'json title=".vscode/settings.json"'));
  const files = Object.values(settings).map(([path]) => path.replace('node_modules/arcade-elements/', ''));
  assert.deepEqual(files.map(existsSync), [true, true]);
});

it("the form's check names what is wrong with an unfair game", () => {
  const play = ({ taps = 1, ms = 60_000, ...options } = {}) => {
    const match = new Match(snake, { rules: 'modern', seed: 'a', timeLimit: 60, ...options });
    for (let tap = 0; tap < taps; tap++) match.input('left');
    match.advance(ms);
    return formatRecording(match.recording);
  };
  assert.equal(scoreOf(play()), verify(play()).score);
  for (const [recording, cause] of [
    [play({ speed: 0.5 }), /speed 0.5/],
    [play({ timeLimit: 120 }), /timeLimit 120/],
    [play({ taps: 31 }), /more than 30 inputs/],
    [play({ ms: 1 }), /unfinished/],
    [play().slice(0, -1), /cut short/],
    [null, /recording must be/],
  ])
    assert.throws(() => scoreOf(recording), cause);
});

describe('in a browser', () => {
  let server, browser, page, origin, body;
  const complaints = [];

  // The example is served beside the files of dist/cdn. Anything else, such as a form's post, gets an empty answer.
  const sendFile = sirv('dist/cdn', { onNoMatch: (_request, response) => response.writeHead(204).end() });
  const site = createServer((request, response) => {
    request.url = request.url.replace(/^\/arcade\//, '/');
    if (request.url !== '/example') return sendFile(request, response);
    response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(body);
  });

  /** An example may not reach any host but the test's own. */
  function admit(request) {
    const isOwn = [origin, server.url].includes(new URL(request.url()).origin);
    return isOwn ? request.continue() : request.abort();
  }

  // One tab serves all examples, since opening a tab takes longer than an example.
  before(async () => {
    await once(site.listen(0, '127.0.0.1'), 'listening');
    origin = `http://127.0.0.1:${site.address().port}`;
    server = await startDemoServer({ PORT: '0', DATABASE_URL: ':memory:' });
    browser = await puppeteer.launch(await chromiumLaunchOptions());
    page = await browser.newPage();
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (line) => ['warn', 'error'].includes(line.type()) && complaints.push(line.text()));
    page.on('request', admit);
    await page.setRequestInterception(true);
  });
  afterEach(() => assert.deepEqual(complaints.splice(0), []));
  after(async () => {
    await browser?.close();
    await server?.close();
    site.close();
  });

  async function open(code) {
    const script = /<script [^>]*src/.test(code) ? '' : '<script src="arcade-elements.js"></script>';
    body = `<!doctype html>${script}${code.replaceAll(USUAL_SERVER_URL, server.url)}`;
    await page.goto(`${origin}/example`);
  }

  /** Runs the page's Snake into an edge. */
  async function crash() {
    const game = await page.$('snake-game');
    await game.evaluate((game) => game.focus());
    await page.keyboard.press('ArrowLeft');
    await page.waitForFunction((game) => game.status === 'over', {}, game);
    return game.evaluate((game) => game.score);
  }

  for (const { name, code } of examplesOf('html')) {
    it(`${name} draws its games without complaint`, async () => {
      await open(code);
      await page.waitForFunction(() => {
        const games = [...document.querySelectorAll('snake-game, tetris-game, traffic-jam')];
        // A game that the loader has yet to bring has no `cellRect`, and a throw would end the polling.
        const isDrawn = (game) => game.matches(':defined') && game.cellRect(0, 0).width > 4;
        return games.length && games.every(isDrawn);
      });
    });
  }

  it("a page's own output follows the game, and its button starts another", async () => {
    await open(codeOf('scripting', 'html'));
    const shows = (text) =>
      page.waitForFunction((text) => document.querySelector('output').value === text, {}, text);
    await shows(`over: ${await crash()}`);
    await page.click('p button');
    await shows('ready: 0');
    assert.equal(await page.evaluate(() => document.activeElement.localName), 'snake-game');
  });

  it('a saved game comes back paused', async () => {
    await open(codeOf('saving', 'html'));
    await page.$eval('tetris-game', (game) => game.input('hard-drop'));
    await page.reload();
    assert.deepEqual(await page.$eval('tetris-game', (game) => [game.status, game.state.pieces]), [
      'paused',
      1,
    ]);
  });

  it('a solved daily puzzle starts a streak, and is shared as the guide shows', async () => {
    await open(codeOf('daily', 'html'));
    const game = await page.$('traffic-jam');
    await page.waitForFunction((game) => game.par, {}, game);
    await game.evaluate(async (game) => {
      const { solve } = await import('/engines.js');
      const { cols, rows, exit, vehicles, walls } = game.state;
      for (const move of solve({ cols, rows, exit, vehicles, walls }).moves) game.input(move);
      navigator.share = async ({ text }) => (window.shared = text);
    });
    assert.deepEqual(await game.evaluate((game) => game.stats), {
      played: 1,
      won: 1,
      streak: 1,
      longestStreak: 1,
    });
    // The card takes no press until it has faded in.
    await page.waitForFunction(
      (game) => game.shadowRoot.querySelector('[part~=share]').click() ?? window.shared,
      {},
      game,
    );
    const outline = (text) =>
      text
        .replace(/http.*#/, '#')
        .replace(/rec1.*/, '')
        .replace(/\d+/g, '0');
    assert.equal(outline(await page.evaluate(() => window.shared)), outline(codeOf('daily', 'text')));
  });

  it('a form sends a game that its check accepts', async () => {
    await open(codeOf('forms', 'html'));
    const score = await crash();
    await page.type('[name=player]', 'Zoë & co');
    const [sent] = await Promise.all([
      page.waitForRequest((request) => request.method() === 'POST'),
      page.click('form p button'),
    ]);
    const form = new URLSearchParams(sent.postData());
    assert.deepEqual([form.get('player'), scoreOf(form.get('recording'))], ['Zoë & co', score]);
  });

  it("a contest's run reaches its leaderboard", async () => {
    await open(codeOf('contests', 'html'));
    await page.locator('snake-game >>> [part~=play]').click();
    await page.waitForFunction(() => document.querySelector('snake-game').status === 'playing');
    await crash();
    await page.waitForFunction(() =>
      document.querySelector('arcade-leaderboard').shadowRoot.querySelector('[part~=own]'),
    );
  });

  it('Play online seats the player in a room', async () => {
    await open(codeOf('online', 'html'));
    await page.locator('tetris-game >>> [part~=play-online]').click();
    await page.waitForFunction(() => document.querySelector('tetris-game').seat === 1);
  });

  it('the Snake bot eats apples', async () => {
    await open(codeOf('bots', 'html'));
    await page.$eval('snake-game', (game) => (game.speed = 10));
    await page.waitForFunction(() => document.querySelector('snake-game').score >= 10);
  });

  it('the Tetris exercise can be won', async () => {
    await open(codeOf('tetris', 'html', 1));
    const match = new Match(tetris, await page.$eval('tetris-game', (game) => game.options));
    const wins = placements(match).filter(({ actions }) => {
      const trial = match.clone();
      for (const action of actions) trial.input(action);
      return trial.result.won;
    });
    assert.notEqual(wins.length, 0);
  });

  it("an iframe's game tells the parent page its score", async () => {
    const iframe = codeOf('loading', 'html title="On another site"').replace('https://example.com', '');
    const listener = codeOf('loading', 'js title="In the parent page"');
    await open(`<script>console.log = (score) => (window.scores = [score]); ${listener}</script>${iframe}`);
    const frame = await (await page.$('iframe')).contentFrame();
    const game = await frame.waitForSelector('tetris-game');
    const score = await game.evaluate((game) => {
      while (!game.result) game.input('hard-drop');
      return game.score;
    });
    assert.deepEqual(await (await page.waitForFunction(() => window.scores)).jsonValue(), [score]);
  });
});
