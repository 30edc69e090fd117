// WebKitGTK's MiniBrowser, driven by WebKitWebDriver on a virtual display: it has no headless mode.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { WebdriverLauncher } from '@web/test-runner-webdriver';
import { findProgram } from '../../../scripts/find-program.mjs';
import { freePort } from './free-port.mjs';
import { webkitControls } from './webkit-controls.mjs';

const HOST = '127.0.0.1';

const SCREEN = { width: 4000, height: 2560 };

// WebKitGTK 2.50 frees an accelerated canvas's textures from two threads at once, which now and then
// crashes the page. A virtual display only emulates a GPU, so the processor draws canvases and pages.
const BROWSER_ARGS = ['--automation', '--enable-2d-canvas-acceleration=false'];
const BROWSER_ENV = { GDK_BACKEND: 'x11', WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };

function need(...names) {
  const path = findProgram(...names);
  if (!path) throw new Error(`No ${names[0]} found. On Debian, install webkit2gtk-driver and xvfb.`);
  return path;
}

/** Debian keeps it in a folder named for the processor. */
const findMiniBrowser = () =>
  need('MiniBrowser', ...readdirSync('/usr/lib').map((dir) => `/usr/lib/${dir}/webkit2gtk-4.1/MiniBrowser`));

/** The driver prints nothing when it is ready, so it has to be asked. */
async function untilListening(child, port) {
  while (!(await fetch(`http://${HOST}:${port}/status`).catch(() => null))) {
    if (child.exitCode !== null || child.signalCode) throw new Error('WebKitWebDriver did not start.');
    await setTimeout(50);
  }
}

export class WebKitLauncher extends WebdriverLauncher {
  #children = [];
  #started;

  constructor() {
    super({
      hostname: HOST,
      capabilities: {
        browserName: 'MiniBrowser',
        'wdio:enforceWebDriverClassic': true,
        'webkitgtk:browserOptions': { binary: findMiniBrowser(), args: BROWSER_ARGS },
      },
    });
    process.once('exit', () => this.#endChildren());
    // Node ends on this signal without an `exit` event, and it is what `timeout` and CI send.
    process.once('SIGTERM', () => process.exit(143));
  }

  async initialize(config) {
    await super.initialize(config);
    this.name = 'WebKit';
  }

  async startSession(id, url) {
    await (this.#started ??= this.#start());
    await super.startSession(id, url);
  }

  async stop() {
    await super.stop();
    this.#endChildren();
  }

  controls() {
    return webkitControls(this.driver);
  }

  async #start() {
    // With -displayfd, Xvfb picks a free display and writes its number once it is ready.
    const screen = ['-screen', '0', `${SCREEN.width}x${SCREEN.height}x24`];
    const xvfb = this.#spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', ...screen]);
    const [display] = await once(xvfb.stdout, 'data');

    const port = await freePort(HOST);
    const driver = this.#spawn('WebKitWebDriver', [`--host=${HOST}`, `--port=${port}`], {
      DISPLAY: `:${parseInt(display)}`,
      ...BROWSER_ENV,
    });
    await untilListening(driver, port);
    this.options.port = port;
    await this.ensureManagerInitialized();
    // With no window manager, the focus follows X's own pointer, which rests in the middle of the screen.
    // The toolbar goes under it: over the page, that pointer would send stray moves.
    await this.driver.setWindowRect(SCREEN.width / 2 - 2, SCREEN.height / 2 - 2, null, null);
    await this.controls().setViewport(800, 600);
    await this.driver.waitUntil(() => this.driver.execute('return document.hasFocus()'), {
      interval: 20,
      timeoutMsg: "WebKit's window never got the focus.",
    });
  }

  /** Each child leads a process group, so that ending the driver also ends its browser. */
  #spawn(name, args, env) {
    const options = { detached: true, stdio: ['ignore', 'pipe', 'ignore'], env: { ...process.env, ...env } };
    const child = spawn(need(name), args, options);
    child.stdout.resume();
    this.#children.push(child);
    return child;
  }

  #endChildren() {
    for (const child of this.#children.splice(0).reverse()) {
      if (child.exitCode === null && !child.signalCode) process.kill(-child.pid);
    }
  }
}
