// What has to work however the package was installed.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { withPage } from './browser.js';
import { evaluate, readJson } from './project.js';
import { BOARD, MOVES } from './puzzle.js';

export const TAGS = ['snake-game', 'tetris-game', 'traffic-jam'];

const CDN = '/node_modules/arcade-elements/dist/cdn';

const saysInGerman = (tag) => document.querySelector(tag)?.shadowRoot?.textContent.includes('Punkte');

export function testFirstUse(project) {
  it('imports every entry in Node', async () => {
    const { exports } = readJson(project, 'node_modules/arcade-elements/package.json');
    const entries = Object.keys(exports).filter((entry) => exports[entry]?.types && !entry.includes('*'));
    const {
      './engines': engines,
      './core': core,
      './element': element,
      './testing': testing,
      './rooms': rooms,
      ...others
    } = await evaluate(
      project,
      `const names = {};
      for (const entry of ${JSON.stringify(entries)}) {
        names[entry] = Object.keys(await import('arcade-elements' + entry.slice(1)));
      }
      console.log(JSON.stringify(names));`,
    );
    assert.ok(engines.includes('Match'));
    assert.ok(core.includes('defineRules'));
    assert.ok(testing.includes('checkRules'));
    assert.ok(rooms.includes('RoomClient'));
    for (const name of ['GameElement', 'html', 'css', 'nothing']) assert.ok(element.includes(name), name);
    assert.deepEqual(others, {
      '.': ['ArcadeLeaderboard', 'SnakeGame', 'TetrisGame', 'TrafficJam'],
      './arcade-leaderboard': ['ArcadeLeaderboard'],
      './svg': ['drawSvg'],
      './snake-game': ['SnakeGame'],
      './tetris-game': ['TetrisGame'],
      './traffic-jam': ['TrafficJam'],
      './react': [],
      './preact': [],
      './vue': [],
      './svelte': [],
    });
  });

  for (const entry of ['engines', 'dist/cdn/engines.js']) {
    it(`solves a puzzle in Node with ${entry}`, async () => {
      const { status, optimal, moves } = await evaluate(
        project,
        `import { parsePuzzle, solve } from 'arcade-elements/${entry}';
        console.log(JSON.stringify(solve(parsePuzzle('${BOARD}'))));`,
      );
      assert.deepEqual([status, optimal, moves.length], ['solved', true, MOVES.length]);
    });
  }

  // On a CDN, engines.js is a single file that can be copied alone, so it has a core of its own.
  for (const [path, sharesWithEngines] of Object.entries({ NAME: true, 'dist/cdn/NAME.js': false })) {
    it(`shares one core among its entries, as ${path}`, async () => {
      const from = (name) => `'arcade-elements/${path.replace('NAME', name)}'`;
      const same = await evaluate(
        project,
        `import * as core from ${from('core')};
        import * as engines from ${from('engines')};
        import { checkRules } from ${from('testing')};
        let refusal;
        try { checkRules(null); } catch (error) { refusal = error; }
        const same = [core.Match === engines.Match, core.GameError === engines.GameError, refusal instanceof core.GameError];
        console.log(JSON.stringify(same));`,
      );
      assert.deepEqual(same, [sharesWithEngines, sharesWithEngines, true]);
    });
  }

  it("gives a page the base class of the loader's games, and one Lit, from element.js", async () => {
    const body = `<script type="module" src="${CDN}/loader.js"></script><snake-game></snake-game>`;
    await withPage(project, body, async (page) => {
      const found = await page.evaluate(async (url) => {
        const { GameElement } = await import(url);
        await customElements.whenDefined('snake-game');
        return [document.querySelector('snake-game') instanceof GameElement, window.litHtmlVersions.length];
      }, `${CDN}/element.js`);
      assert.deepEqual(found, [true, 1]);
    });
  });

  it('plays all three games to their end from one script tag', async () => {
    const body = `<script src="${CDN}/arcade-elements.js"></script>
      <snake-game speed="10"></snake-game>
      <tetris-game pieces="1"></tetris-game>
      <traffic-jam board="${BOARD}"></traffic-jam>`;
    await withPage(project, body, async (page) => {
      await page.setViewport({ width: 1200, height: 2000 });
      const reasonOf = async (tag) => {
        const reason = await page.waitForFunction(
          (tag) => document.querySelector(tag).result?.reason,
          {},
          tag,
        );
        return reason.jsonValue();
      };
      await page.$eval('snake-game', (game) => game.focus());
      await page.keyboard.press('ArrowUp');
      assert.equal(await reasonOf('snake-game'), 'wall');
      await page.$eval('tetris-game', (game) => game.focus());
      await page.keyboard.press('ArrowDown');
      assert.equal(await reasonOf('tetris-game'), 'goal');
      await page.$eval('traffic-jam', (game, moves) => moves.forEach((move) => game.input(move)), MOVES);
      assert.equal(await reasonOf('traffic-jam'), 'solved');
    });
  });

  for (const path of ['locales/de', 'locales/de.js']) {
    it(`imports ${path} in Node`, async () => {
      const source = `import 'arcade-elements/${path}'; console.log(JSON.stringify(arcadeLabels[0].lang));`;
      assert.equal(await evaluate(project, source), 'de');
    });
  }

  it('reserves room with the placeholder, and fetches a game and its language with the loader', async () => {
    const body = `<link rel="stylesheet" href="${CDN}/placeholder.css">
      <snake-game lang="de" speed="10" autoplay></snake-game>`;
    await withPage(project, body, async (page) => {
      assert.ok((await page.$eval('snake-game', (game) => game.offsetHeight)) > 300);
      await page.addScriptTag({ type: 'module', url: `${CDN}/loader.js` });
      await page.waitForFunction(saysInGerman, {}, 'snake-game');
      await page.waitForFunction(() => document.querySelector('snake-game').score > 0);
    });
  });

  it('shows a game in a sandboxed iframe, from a server without CORS', async () => {
    const body = `<script>onmessage = ({ data }) => (window.first ??= data)</script>
      <iframe sandbox="allow-scripts" src="${CDN}/embed.html?game=tetris-game&lang=de"></iframe>`;
    await withPage(project, body, async (page) => {
      const { type, detail } = await (await page.waitForFunction(() => window.first)).jsonValue();
      assert.deepEqual([type, detail.game], ['game-ready', 'tetris-game']);
    });
  });
}
