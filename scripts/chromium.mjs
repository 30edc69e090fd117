// Where Chromium is and how to start it, for everything that drives one: tests and benchmarks.
import { fileURLToPath } from 'node:url';
import { getInstalledBrowsers } from '@puppeteer/browsers';
import { findProgram } from './find-program.mjs';

/** Where `install-chromium.mjs` keeps a browser that it had to download. */
export const DOWNLOAD_DIR = fileURLToPath(new URL('../node_modules/.cache/browsers', import.meta.url));

export const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  // Chromium refuses to start as root with its sandbox. Everyone else keeps that protection.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** The path of Chromium or Chrome, from `CHROME_PATH`, `PATH` or an earlier download, if there is one. */
export async function findChromium() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) {
    const chosen = findProgram(CHROME_PATH);
    if (!chosen) throw new Error(`CHROME_PATH is ${CHROME_PATH}, but there is no program there.`);
    return chosen;
  }
  const installed = findProgram(
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  );
  if (installed) return installed;
  const downloads = await getInstalledBrowsers({ cacheDir: DOWNLOAD_DIR });
  return findProgram(...downloads.map(({ executablePath }) => executablePath));
}

/** Options for puppeteer-core: `puppeteer.launch(await chromiumLaunchOptions())`. */
export async function chromiumLaunchOptions() {
  const executablePath = await findChromium();
  if (!executablePath) throw new Error('No Chromium found. Set CHROME_PATH, or let `npm test` install one.');
  return { executablePath, args: [...CHROMIUM_FLAGS] };
}
