// Two browsers and a real server. Each browser reaches it through a slow proxy of its own.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, before, test } from 'node:test';
import { verify } from 'arcade-elements/engines';
import { build } from 'esbuild';
import puppeteer from 'puppeteer-core';
import { chromiumLaunchOptions } from '../../../scripts/chromium.mjs';
import { serve } from '../../../scripts/serve.mjs';
import { start } from '../../server/start.js';
import { startDelayProxy } from '../delay-proxy.js';
import { tug } from '../games.js';

const JITTER_MS = [50, 300];

let browsers = [];
before(async () => {
  const options = { ...(await chromiumLaunchOptions()), defaultViewport: { width: 1000, height: 800 } };
  browsers = await Promise.all([puppeteer.launch(options), puppeteer.launch(options)]);
});
after(() => Promise.all(browsers.map((browser) => browser.close())));

/** Runs in the page. It notes every event, and every script error. */
function listen() {
  globalThis.heard = [];
  for (const type of ['game-start', 'game-step', 'game-pause', 'game-over', 'game-error', 'error'])
    globalThis.addEventListener(type, ({ detail, message }) =>
      globalThis.heard.push({ type, message, ...detail }),
    );
}

/** Opens a page in a window of its own, and gives what a person can do with the game that has a `server`. */
async function visit(t, browser, url) {
  const context = await browser.createBrowserContext();
  t.after(() => context.close());
  const page = await context.newPage();
  await page.evaluateOnNewDocument(listen);
  await page.goto(url);
  const game = () => page.waitForSelector('[server]:defined');
  const describe = (game) => [
    game.seat,
    game.status,
    game.shadowRoot.textContent.replace(/\s+/g, ' '),
    globalThis.heard.at(-1),
  ];
  async function until(isTrue, ...args) {
    const element = await game();
    return page.waitForFunction(isTrue, { polling: 50 }, element, ...args).catch(async (cause) => {
      throw new Error(
        `Waited for ${isTrue} of ${args} in ${JSON.stringify(await element.evaluate(describe))}`,
        { cause },
      );
    });
  }
  return {
    page,
    until,
    read: async (pick, ...args) => (await game()).evaluate(pick, ...args),
    heard: (type) => page.evaluate((type) => globalThis.heard.filter((it) => it.type === type), type),
    press: (key) => page.keyboard.press(key),
    sees: (part, text) =>
      until(
        (game, part, text) => game.shadowRoot.querySelector(`[part~=${part}]`)?.textContent.includes(text),
        part,
        text,
      ),
    async click(part) {
      const button = await until((game, part) => {
        const found = game.shadowRoot.querySelector(`button[part~=${part}]`);
        return !found?.closest('.overlay')?.getAnimations().length && found;
      }, part);
      await button.click();
    },
  };
}

/** A server, and for each browser a proxy and a site whose page is `markup` with that proxy as its `server`. */
async function setUp(t, markup, rooms = {}, script = readFileSync('dist/cdn/arcade-elements.js')) {
  const server = await start(t, { rooms });
  const sites = [];
  for (const browser of browsers) {
    const proxy = await startDelayProxy(server.url, JITTER_MS);
    const site = createServer(({ url }, response) => {
      const html = `<!doctype html><meta charset="utf-8"><script src="/script"></script>${markup(proxy.url)}`;
      response.writeHead(200, { 'Content-Type': url === '/script' ? 'text/javascript' : 'text/html' });
      response.end(url === '/script' ? script : html);
    });
    await once(site.listen(0, '127.0.0.1'), 'listening');
    t.after(() => (proxy.close(), site.close().closeAllConnections()));
    const url = `http://127.0.0.1:${site.address().port}/`;
    sites.push({ proxy, open: (hash = '') => visit(t, browser, url + hash) });
  }
  return { server, sites };
}

const isPlaying = (game) => game.status === 'playing';
const isOver = (game) => game.status === 'over';
const hasSeat = (game, seat) => game.seat === seat;
const hasPieces = (game, own, rival) => game.state.pieces === own && game.state.rival.pieces === rival;
const all = (people, action) => Promise.all(people.map(action));

/** Two players in the page's own room, whose game has begun. */
async function startGame(sites) {
  const players = [];
  for (const site of sites) {
    players.push(await site.open());
    await players.at(-1).until(hasSeat, players.length);
    await players.at(-1).click('room-ready');
  }
  await all(players, ({ until }) => until(isPlaying));
  return players;
}

test('friends play Tetris from a link, through a cut and a reload, and have a rematch', async (t) => {
  const { sites } = await setUp(
    t,
    (server) => `<tetris-game server="${server}" rules="modern" speed="0.1" storage-key="k"></tetris-game>`,
  );
  const host = await sites[0].open();
  await host.click('play-online');
  const field = await host.until((game) => game.shadowRoot.querySelector('[part=room-link]'));
  const { hash } = new URL(await field.evaluate(({ value }) => value));
  assert.match(hash, /^#tetris-game-room=\w{20}$/);
  const friend = await sites[1].open(hash);
  const players = [host, friend];
  await all(players, ({ until }, i) => until(hasSeat, i + 1));

  await host.press('ArrowLeft');
  await friend.sees('room-players', 'Ready');
  await friend.click('room-ready');
  await all(players, ({ until }) => until(isPlaying));

  // The second player has the usual keys, and their own move does not wait for the network.
  await friend.press('Space');
  assert.ok(await friend.read(hasPieces, 1, 0));
  await host.until(hasPieces, 0, 1);
  await host.press('Escape');
  await host.read((game) => (game.pause(), game.restart(), game.blur(), game.focus()));

  sites[1].proxy.down = true;
  sites[1].proxy.cut();
  await Promise.all([host.sees('room-news', 'Forfeit in'), friend.sees('room-news', 'Reconnecting')]);
  await host.press('Space');
  sites[1].proxy.down = false;
  await friend.until(hasPieces, 1, 1);

  await host.page.reload();
  await host.until((game) => game.seat === 1 && game.status === 'playing' && game.state.pieces === 1);
  const watcher = await sites[0].open(hash);
  await watcher.sees('room-news', 'You are watching');
  await watcher.read((game) => game.focus());
  for (const key of ['Space', 'ArrowLeft', 'Enter']) await watcher.press(key);
  const everyone = [...players, watcher];

  for (let drop = 0; drop < 20; drop++) await friend.press('Space');
  await all(everyone, ({ until }) => until(isOver));
  const views = await all(everyone, ({ read }) =>
    read(({ seat, result, recording, state, score, best }) => ({
      seat,
      result,
      recording,
      state,
      score,
      best,
    })),
  );
  const { state, result } = verify(views[0].recording);
  assert.deepEqual(
    views.map(({ recording }) => recording),
    Array(3).fill(views[0].recording),
  );
  assert.deepEqual([views[0].state, views[2].state, views[0].result], [state, state, result]);
  const { rival, ...own } = views[1].state;
  assert.deepEqual([{ ...own, score: views[1].score }, rival.board], [state.rival, state.board]);
  assert.deepEqual(
    views.map(({ seat, result, best }) => [seat, result.won, result.reason, best]),
    [
      [1, true, 'knockout', null],
      [2, false, 'top-out', null],
      [null, true, 'knockout', null],
    ],
  );
  assert.equal((await friend.heard('game-step')).length, own.pieces);
  assert.equal((await friend.heard('game-over')).length, 1);
  await Promise.all([
    host.sees('dialog', 'You Win'),
    friend.sees('dialog', 'Your Rival Wins'),
    watcher.sees('dialog', 'Player 1 Wins'),
  ]);

  await friend.click('replay');
  await friend.until((game) => game.shadowRoot.querySelector('[part~=slider]'));
  await friend.click('close');
  await all(players, ({ click }) => click('rematch'));
  await all(everyone, ({ until }) =>
    until((game) => game.status === 'playing' && game.state.rival.pieces === 0),
  );
  await friend.read((game) => (game.room = null));
  await host.sees('reason', 'forfeit');
  assert.deepEqual(
    await host.read(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('.figure')].map((it) => it.textContent),
    ),
    ['2', '0'],
  );
  assert.deepEqual(await friend.read(({ seat, status, state }) => [seat, status, state.rival]), [
    null,
    'ready',
    null,
  ]);
  for (const type of ['game-pause', 'game-error', 'error'])
    assert.deepEqual((await all(everyone, ({ heard }) => heard(type))).flat(), []);
});

test('in Snake each steers their own, a hidden tab plays on, and an absent player forfeits', async (t) => {
  const { sites } = await setUp(
    t,
    (server) =>
      `<snake-game server="${server}" room="club" rules="modern" mode="peaceful" seed="a"></snake-game>`,
    { forfeitSeconds: 3 },
  );
  const [one, two] = await startGame(sites);
  await one.page.browserContext().newPage();
  await one.until(() => globalThis.document.hidden);
  await two.press('ArrowLeft');
  await two.until(({ state }) => state.direction === 'left' && state.rival.direction === 'down');
  await one.until(({ state }) => state.direction === 'down' && state.rival.direction === 'left');

  sites[1].proxy.down = true;
  sites[1].proxy.cut();
  await one.until(isOver);
  assert.equal(await two.read(({ result }) => result), null);
  sites[1].proxy.down = false;
  await two.until(isOver);
  const [first, second] = await all([one, two], ({ read }) =>
    read(({ result, recording }) => ({ ...result, recording })),
  );
  assert.deepEqual([first.won, first.reason], [true, 'forfeit']);
  assert.deepEqual(second, { ...first, won: false });
});

test('a restart of the server is explained, and is no win or loss', async (t) => {
  const { server, sites } = await setUp(
    t,
    (server) => `<tetris-game server="${server}" room="club"></tetris-game>`,
  );
  const players = await startGame(sites);
  await server.close();
  await all(players, ({ sees }) => sees('dialog', 'does not count'));
  await start(t, {}, { env: { PORT: new URL(server.url).port } });
  await all(players, ({ sees }) => sees('room-players', 'Not ready'));
  assert.deepEqual(await all(players, ({ heard }) => heard('game-over')), [[], []]);
});

test("a game of one's own works in a room, once the server lists it", async (t) => {
  const { outputFiles } = await build({
    entryPoints: ['test/rooms/tug-game.js'],
    bundle: true,
    write: false,
  });
  const markup = (server) => `<tug-game server="${server}" room="club" seed="a"></tug-game>`;
  const { sites } = await setUp(t, markup, { games: [tug] }, outputFiles[0].text);
  const players = await startGame(sites);
  await players[1].read((game) => Array.from({ length: 30 }, () => game.input('pull')));
  await all(players, ({ until }) => until(isOver));
  const [first, second] = await all(players, ({ read }) =>
    read(({ score, result, recording }) => ({ score, won: result.won, recording })),
  );
  assert.deepEqual(second, { score: 12, won: true, recording: first.recording });
  assert.deepEqual([first.score, first.won, verify(first.recording, { game: tug }).score], [-12, false, -12]);
});

test("the demo's home page lets two windows play", async (t) => {
  const site = await serve(0, (await start(t)).url);
  t.after(site.close);
  const host = await visit(t, browsers[0], `${site.origin}/demo/#friend`);
  await host.click('play-online');
  const field = await host.until((game) => game.shadowRoot.querySelector('[part=room-link]'));
  const friend = await visit(t, browsers[1], await field.evaluate(({ value }) => value));
  await all([host, friend], ({ sees }) => sees('dialog', 'Soft drop'));
  await all([host, friend], ({ click }) => click('room-ready'));
  await all([host, friend], ({ until }) => until(isPlaying));
});
