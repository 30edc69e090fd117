import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import puppeteer from 'puppeteer-core';
import sirv from 'sirv';
import { chromiumLaunchOptions } from '../../../scripts/chromium.mjs';

/** Shows `body` in Chromium, among the files of `folder`. Any error or warning in the page fails the test. */
export async function withPage(folder, body, test) {
  const sendFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (request.url !== '/') return sendFile(request, response);
    response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' });
    response.end(`<!doctype html><link rel="icon" href="data:,">${body}`);
  });
  const browser = await puppeteer.launch(await chromiumLaunchOptions());
  const complaints = [];
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const page = await browser.newPage();
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (line) => ['error', 'warn'].includes(line.type()) && complaints.push(line.text()));
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await test(page);
  } finally {
    await browser.close();
    server.close();
    // Also after a failure, which a complaint most likely explains.
    assert.deepEqual(complaints, []);
  }
}
