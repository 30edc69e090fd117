// What Chromium makes of the manual's Markdown, and of a printed worksheet.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { marked } from 'marked';
import { drawSvg } from '../../dist/svg.js';
import { folderWith, run } from '../cli/run.js';
import { withPage } from '../package/support/browser.js';

const examples = ['pictures', 'teaching'].flatMap((name) =>
  Array.from(
    readFileSync(`docs/${name}.md`, 'utf8').matchAll(/^```(?:html|markdown)\n([^]*?)^```/gm),
    ([, code]) => code,
  ),
);

it('the tags of the guides come through Markdown whole, and their pictures give way to games', async () => {
  const markdown = examples.join('\nSome text.\n\n');
  const html = marked.parse(markdown);
  const tagsIn = (text) => text.match(/<(tetris-game|traffic-jam)[^]*?<\/\1>/g);
  assert.deepEqual(tagsIn(html), tagsIn(markdown));

  const folder = folderWith({ 'spin.svg': drawSvg('####....../###TTT####/####T#####') });
  copyFileSync('dist/cdn/arcade-elements.js', join(folder, 'arcade-elements.js'));
  await withPage(folder, html, async (page) => {
    const pictureWidths = () => page.$$eval('img', (images) => images.map((image) => image.offsetWidth));
    assert.deepEqual(await pictureWidths(), [252, 252]);
    await page.addScriptTag({ url: 'arcade-elements.js' });
    const boards = await page.$$eval('tetris-game, traffic-jam', (games) =>
      games.map(({ state }) => state.board?.at(-1) ?? state.vehicles.map(({ id }) => id).join('')),
    );
    assert.deepEqual(boards, ['####T#####', '####T#####', 'ABC', 'ABC', '####T#####', '####.#####']);
    await page.waitForFunction(() => [...document.images].every((image) => !image.offsetWidth));
  });
});

it('a worksheet prints on A4 and Letter with three puzzles a page, and the answers apart', async () => {
  const words = 'worksheet --seed a --count 9 --max-moves 20';
  const [whole, forPupils] = await Promise.all([run(words), run(`${words} --no-answers`)]);
  await withPage(folderWith(), '', async (page) => {
    for (const format of ['A4', 'Letter']) {
      const pageCounts = [];
      for (const { out } of [forPupils, whole]) {
        await page.setContent(out);
        pageCounts.push(
          Buffer.from(await page.pdf({ format }))
            .toString('latin1')
            .match(/\/Type \/Page\b/g).length,
        );
      }
      assert.deepEqual(pageCounts, [3, 4], format);
    }
  });
});
