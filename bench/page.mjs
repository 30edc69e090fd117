import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';
import { chromiumLaunchOptions } from '../scripts/chromium.mjs';
import { peakMb } from './meters.mjs';

const SCRIPT = fileURLToPath(new URL('../dist/cdn/arcade-elements.js', import.meta.url));

/** Runs `measure(page)` in a Chromium of its own, and adds the peak memory of its renderer to the figures. */
export async function inChromium(markup, measure) {
  const defaultViewport = { width: 1920, height: 1080 };
  const browser = await puppeteer.launch({ ...(await chromiumLaunchOptions()), defaultViewport });
  try {
    const [page] = await browser.pages();
    await page.setContent(`<!doctype html><body style="margin: 0">${markup}`);
    await page.addScriptTag({ path: SCRIPT });
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
    const figures = await measure(page);

    const session = await browser.target().createCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    // Chromium keeps spare renderers. The page's is the one that has worked.
    const [renderer] = processInfo
      .filter(({ type }) => type === 'renderer')
      .sort((a, b) => b.cpuTime - a.cpuTime);
    const version = (await browser.version()).replace(/.*\/(\d+).*/, '$1');
    return { ...figures, 'Renderer peak MB': peakMb(renderer.id), Chromium: version };
  } finally {
    await browser.close();
  }
}

/** For how many ms a second the page's main thread runs tasks, while `during` is at work. */
export async function mainThreadMs(page, during) {
  const session = await page.createCDPSession();
  // The thread's own clock stands still while other processes have the core.
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  const before = await read();
  await during();
  const after = await read();
  await session.detach();
  return (1000 * (after.TaskDuration - before.TaskDuration)) / (after.Timestamp - before.Timestamp);
}
