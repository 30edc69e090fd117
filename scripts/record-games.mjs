// Records docs/games.webp from the built elements, frame by frame under a fake clock. It needs libwebp's `img2webp`.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import puppeteer from 'puppeteer-core';
import { chromiumLaunchOptions } from './chromium.mjs';

const FRAME_MS = 64;
const FRAMES = 76;
/** Snake and Tetris play this long first, for a snake of some length and a stack worth seeing. */
const HEAD_START_MS = 20_000;

const PAGE = `<!doctype html><html lang="en">
  <style>
    body { display: flex; gap: 16px; width: fit-content; margin: 0; padding: 16px; background: #14182b; }
    body > * { width: 312px; height: 448px; }
    ::part(frame) { box-shadow: none; }
  </style>
  <snake-game autoplay rules="modern" seed="readme" cols="12" rows="15" apples="3" level="3"></snake-game>
  <tetris-game autoplay rules="modern" seed="readme" skill="expert"></tetris-game>
  <traffic-jam level="19"></traffic-jam>`;

/** Runs in the page. CSS animations follow the fake clock too. */
async function pass(ms) {
  await globalThis.clock.tickAsync(ms);
  for (const game of globalThis.document.body.children) {
    for (const animation of game.shadowRoot.getAnimations()) {
      animation.pause();
      animation.currentTime += ms;
    }
  }
}

const fakeClock = buildSync({
  stdin: {
    resolveDir: '.',
    contents: `globalThis.clock = require('@sinonjs/fake-timers').install({
      toFake: ['setTimeout', 'clearTimeout', 'requestAnimationFrame', 'cancelAnimationFrame', 'performance'] })`,
  },
  bundle: true,
  external: ['timers', 'util'],
  write: false,
}).outputFiles[0].text;

const folder = mkdtempSync(join(tmpdir(), 'games-'));
const browser = await puppeteer.launch(await chromiumLaunchOptions());
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1000, height: 480 });
  await page.setContent(PAGE);
  await page.addScriptTag({ content: fakeClock });
  await page.addScriptTag({ path: 'dist/cdn/arcade-elements.js' });
  // A game plays once it has been seen.
  await page.screenshot();
  await page.evaluate(pass, HEAD_START_MS);
  await page.$eval('traffic-jam', (game) => (game.autoplay = true));
  const clip = await (await page.$('body')).boundingBox();

  const frames = Array.from({ length: FRAMES }, (_, i) => join(folder, `${i}.png`));
  for (const path of frames) {
    await page.evaluate(pass, FRAME_MS);
    await page.screenshot({ path, clip, captureBeyondViewport: false, optimizeForSpeed: true });
  }
  const settings = ['-kmax', 0, '-lossy', '-q', 90, '-d', FRAME_MS].map(String);
  execFileSync('img2webp', [...settings, ...frames, '-o', 'docs/games.webp'], { stdio: 'inherit' });
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
