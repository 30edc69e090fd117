import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { build } from 'esbuild';
import { testBindings } from '../support/bindings.js';
import { withPage } from '../support/browser.js';
import { locked, project } from '../support/installed.js';
import { install, run } from '../support/project.js';
import { BOARD, MOVES } from '../support/puzzle.js';
import { testSnakeApp } from '../support/snake-app.js';
import { typeCheck } from '../support/type-check.js';

/** Unminified, React is in development mode: only there does it run effects twice and report mismatches. */
function bundle(name, options) {
  const files = { absWorkingDir: project, entryPoints: [`react/${name}.tsx`], outdir: 'built' };
  return build({ ...files, bundle: true, format: 'esm', jsx: 'automatic', ...options });
}

describe('React 19', () => {
  before(() => install(project, ...['react', 'react-dom', '@types/react', '@types/react-dom'].map(locked)));

  it('type-checks props, events and refs', async () => {
    assert.match(await typeCheck(['react'], { jsx: 'react-jsx' }), /react\/mistakes\.tsx/);
  });

  it('runs the recipe in strict mode', async (t) => {
    await bundle('main');
    const body = '<div id="app"></div><script type="module" src="/built/main.js"></script>';
    await withPage(project, body, (page) => testSnakeApp(t, page));
  });

  it('renders on a server, and hydrates', async () => {
    await bundle('server', { platform: 'node', packages: 'external' });
    await bundle('hydrate');
    const markup = (await run(project, process.execPath, 'built/server.js', BOARD)).trim();
    assert.match(markup, new RegExp(`^<traffic-jam board="${BOARD}"`));

    const body = `<div id="app" data-board="${BOARD}">${markup}</div>
      <script>const sent = document.querySelector('traffic-jam')</script>
      <script type="module" src="/built/hydrate.js"></script>`;
    await withPage(project, body, async (page) => {
      const game = await page.waitForSelector('.hydrated traffic-jam');
      assert.equal(await page.evaluate('sent.isConnected'), true);
      assert.deepEqual(await game.evaluate((it) => [it.cellSize, it.showIds, it.labels]), [
        40,
        true,
        { moves: 'Slides' },
      ]);
      await game.evaluate((it, moves) => moves.forEach((move) => it.input(move)), MOVES);
      const output = await page.waitForSelector('output::-p-text(Solved)');
      assert.equal(await output.evaluate((it) => it.value), 'Solved in 2');
    });
  });

  it('binds every attribute', async (t) => {
    await build({
      absWorkingDir: project,
      entryPoints: ['react/bindings.js'],
      outfile: 'built/react-bindings.js',
      bundle: true,
      format: 'esm',
    });
    await testBindings(t, '/built/react-bindings.js');
  });
});
