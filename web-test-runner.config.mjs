// `BROWSERS=chromium,firefox,webkit` chooses the engines; Chromium alone is the default.
// `SHARDS=1` sets how many copies of each browser share the files.
import { serve } from './scripts/serve.mjs';
import { flakyCdn } from './test/browser/loader/runner.mjs';
import { arcadeServers } from './test/support/runner/arcade-servers.mjs';
import { commandsPlugin } from './test/support/runner/commands.mjs';
import { fakeTimersPlugin } from './test/support/runner/fake-timers.mjs';
import { freePort } from './test/support/runner/free-port.mjs';
import { createLauncher } from './test/support/runner/launchers.mjs';
import { writtenPages } from './test/support/runner/written-pages.mjs';

// Given exactly 'localhost' or '127.0.0.1', the runner listens on every interface.
// It takes any other spelling at its word, and so stays on loopback.
const hostname = 'LOCALHOST';

const names = (process.env.BROWSERS || 'chromium').split(',').map((name) => name.trim());
// Tests mostly wait for frames, so more browsers than cores still helps.
const shards = Number(process.env.SHARDS || 3);
const cdn = await serve();
const servers = arcadeServers();

export default {
  // `npm run test:browser:slow` runs the rest.
  files: ['test/browser/**/*.test.js', '!test/browser/{demo,slow}/**'],
  // The production build of Lit, as in the CDN files.
  nodeResolve: { exportConditions: ['default'] },
  hostname,
  port: await freePort(hostname),
  browsers: await Promise.all(names.map((name) => createLauncher(name, shards))),
  concurrentBrowsers: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 20_000, retries: 0 } },
  middleware: [flakyCdn(), writtenPages(), servers.middleware],
  plugins: [
    commandsPlugin(),
    fakeTimersPlugin(),
    servers.plugin,
    { name: 'stop-cdn', serverStop: cdn.close },
  ],
  testRunnerHtml: (testFramework) => `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta name="cdn-url" content="${cdn.origin}/dist/cdn/">
        <title>Tests</title>
      </head>
      <body><script type="module" src="${testFramework}"></script></body>
    </html>`,
};
