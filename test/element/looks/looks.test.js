// Holds the look of the games against pictures, in Chromium. After a change on purpose, run it with UPDATE_LOOKS=1,
// and look at what it wrote.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import puppeteer from 'puppeteer-core';
import { chromiumLaunchOptions } from '../../../scripts/chromium.mjs';

/** Versions of Chromium smooth edges differently. A button that moves or goes changes more than this. */
const MOST_CHANGED_PIXELS = 400;
/** The one font that a plain Debian has. The scenes use no symbol that it lacks. */
const FONT = 'DejaVu Sans';

const STACK = 'board="J........./JJJ....OO./LLLSS..OOI/LZZTSS.IIL"';
const SCENES = {
  'snake-upright': [375, 553, '<snake-game rules="modern" seed="a"></snake-game>'],
  'tetris-upright-dark': [
    375,
    553,
    `<tetris-game rules="modern" seed="a" ${STACK} style="color-scheme: dark"></tetris-game>`,
  ],
  'tetris-sideways': [667, 331, `<tetris-game seed="a" ${STACK}></tetris-game>`],
  'traffic-sideways': [667, 331, '<traffic-jam board="ooxooooooBoCAAoBoCooooooDDDoEEoooooo"></traffic-jam>'],
};

let browser;
before(async () => {
  const options = await chromiumLaunchOptions();
  options.args.push('--font-render-hinting=none', '--disable-lcd-text', '--force-color-profile=srgb');
  browser = await puppeteer.launch(options);
});
after(() => browser?.close());

for (const [name, [width, height, markup]] of Object.entries(SCENES)) {
  test(`${name} looks as it did`, async (context) => {
    const page = await browser.newPage();
    await page.setViewport({ width, height, hasTouch: true });
    await page.setContent(`<!doctype html><html lang="en"><body style="--arcade-font: '${FONT}'">${markup}`);
    const hasFont = await page.evaluate(
      `new FontFace('probe', 'local("${FONT}")').load().then(() => true, () => false)`,
    );
    if (!hasFont) return context.skip(`${FONT} is not installed`);
    await page.addScriptTag({ path: 'dist/cdn/arcade-elements.js' });
    await page.waitForFunction('document.body.firstChild.par !== null');
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
    const shot = Buffer.from(await page.screenshot());
    await page.close();

    const file = new URL(`${name}.png`, import.meta.url);
    if (process.env.UPDATE_LOOKS) writeFileSync(file, shot);
    const [now, then] = [shot, readFileSync(file)].map((bytes) => PNG.sync.read(bytes).data);
    const changed = pixelmatch(now, then, null, width, height, { threshold: 0.1 });
    const kept = join(tmpdir(), `${name}.png`);
    if (changed > MOST_CHANGED_PIXELS) writeFileSync(kept, shot);
    assert.ok(changed <= MOST_CHANGED_PIXELS, `${changed} pixels differ: see ${kept}`);
  });
}
