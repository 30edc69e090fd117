// What has to work however the package was installed.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { withPage } from './browser.js';
import { evaluate, readJson } from './project.js';
import { BOARD, MOVES } from './puzzle.js';

export const TAGS = ['snake-game', 'tetris-game', 'traffic-jam'];

export function testFirstUse(project) {
  it('imports every entry in Node', async () => {
    const { exports } = readJson(project, 'node_modules/arcade-elements/package.json');
    const entries = Object.keys(exports).filter((entry) => exports[entry].types);
    const { './engines': engines, ...others } = await evaluate(
      project,
      `const names = {};
      for (const entry of ${JSON.stringify(entries)}) {
        names[entry] = Object.keys(await import('arcade-elements' + entry.slice(1)));
      }
      console.log(JSON.stringify(names));`,
    );
    assert.ok(engines.includes('Match'));
    assert.deepEqual(others, {
      '.': ['SnakeGame', 'TetrisGame', 'TrafficJam'],
      './snake-game': ['SnakeGame'],
      './tetris-game': ['TetrisGame'],
      './traffic-jam': ['TrafficJam'],
      './react': [],
      './vue': [],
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

  it('plays all three games to their end from one script tag', async () => {
    const body = `<script src="/node_modules/arcade-elements/dist/cdn/arcade-elements.js"></script>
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
}
