/* global customElements, document */
import puppeteer from 'puppeteer-core';
import { chromiumLaunchOptions } from './chromium.mjs';
import { serve } from './serve.mjs';

/** Runs in the page. */
async function getReady(tag) {
  await customElements.whenDefined(tag);
  const game = document.querySelector(tag);
  await game.updateComplete;
  game.focus();
}

/** Runs in the page. The first move is any that the rules accept at once. */
function makeFirstMove(tag) {
  const game = document.querySelector(tag);
  const moves = game.state.vehicles?.flatMap(({ id }) => [`${id}+1`, `${id}-1`]) ?? ['left', 'up'];
  if (!moves.some((move) => game.input(move) === true)) throw new Error(`<${tag}> took no move.`);
}

/**
 * For each tag, or '' for none: the files in `dist/cdn` that Chromium fetches for a page with it and the loader,
 * `before` the first move and `after` it.
 */
export async function filesToFirstMove(tags) {
  const server = await serve();
  const cdnUrl = `${server.origin}/dist/cdn/`;
  const browser = await puppeteer.launch(await chromiumLaunchOptions());
  try {
    const files = new Map();
    for (const tag of tags) {
      const page = await browser.newPage();
      const paths = [];
      const body = `<!doctype html><script type="module" src="${cdnUrl}loader.js"></script>${tag && `<${tag}></${tag}>`}`;
      await page.setRequestInterception(true);
      page.on('request', (request) => {
        if (!request.url().startsWith(cdnUrl)) return request.respond({ contentType: 'text/html', body });
        paths.push(request.url().slice(cdnUrl.length));
        return request.continue();
      });
      await page.goto(server.origin);
      if (tag) await page.evaluate(getReady, tag);
      await page.waitForNetworkIdle();
      const before = paths.splice(0);
      if (tag) await page.evaluate(makeFirstMove, tag);
      await page.waitForNetworkIdle();
      files.set(tag, { before, after: paths });
      await page.close();
    }
    return files;
  } finally {
    await browser.close();
    server.close();
  }
}
