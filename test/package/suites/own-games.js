// The demo's two games, built from the tarball as docs/own-game.md says.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { withPage } from '../support/browser.js';
import { project } from '../support/installed.js';
import { CHECKOUT, evaluate, tool } from '../support/project.js';
import { typeCheck } from '../support/type-check.js';

const folder = join(project, 'own-game');
const FIRST_KEYS = { tower: ['Space'], merge: ['ArrowLeft', 'ArrowRight'] };
const filesOf = (name) => [`${name}-rules.ts`, `${name}-game.ts`];

describe('the example games', () => {
  before(() => {
    for (const file of Object.keys(FIRST_KEYS).flatMap(filesOf))
      copyFileSync(join(CHECKOUT, 'demo/games', file), join(folder, file));
  });

  it('type-check', async () => {
    assert.match(await typeCheck(['own-game'], { noImplicitOverride: true }), /merge-game\.ts/);
  });

  for (const [name, keys] of Object.entries(FIRST_KEYS)) {
    it(`${name} is 200 lines or fewer`, () => {
      const source = filesOf(name).map((file) => readFileSync(join(folder, file), 'utf8'));
      assert.ok(source.join('').match(/\n/g).length <= 200);
    });

    it(`${name} is played in a page, and checked and verified in Node`, async () => {
      await tool(folder, 'esbuild', `${name}-game.ts`, '--bundle', '--format=esm', '--outdir=.');
      await tool(folder, 'esbuild', `${name}-rules.ts`, '--outdir=.');
      const body = readFileSync(join(folder, 'index.html'), 'utf8').replaceAll('tower', name);
      let played;
      await withPage(folder, body, async (page) => {
        await page.waitForSelector(`${name}-game >>> canvas`);
        const game = await page.$(`${name}-game`);
        await game.evaluate((game) => game.focus());
        for (const key of keys) await page.keyboard.press(key);
        await page.waitForFunction((game) => game.timeMs > 300, {}, game);
        played = await game.evaluate(
          (game) => (game.pause(), { recording: game.recording, state: game.state }),
        );
      });
      const verified = await evaluate(
        folder,
        `import { verify } from 'arcade-elements/core';
        import { checkRules } from 'arcade-elements/testing';
        import { ${name}Rules as rules } from './${name}-rules.js';
        checkRules(rules);
        console.log(JSON.stringify(verify(${JSON.stringify(played.recording)}, { game: rules, options: {} })));`,
      );
      assert.deepEqual(verified.state, played.state);
    });
  }
});
