// Each launcher gains `controls(sessionId)`: the same input and emulation methods for every browser.
import { chromeLauncher } from '@web/test-runner';
import { chromiumLaunchOptions } from '../../../scripts/chromium.mjs';
import { findProgram } from '../../../scripts/find-program.mjs';
import { BrowserPool } from './browser-pool.mjs';
import { chromiumControls, firefoxControls } from './puppeteer-controls.mjs';

// Headless browsers report the machine's pointer, often none. These make it a fine one that hovers.
const CHROMIUM_MOUSE =
  '--blink-settings=primaryPointerType=4,availablePointerTypes=4,primaryHoverType=2,availableHoverTypes=2';
const FIREFOX_MOUSE = 6;

function puppeteerLauncher(name, launchOptions, createControls) {
  const launcher = chromeLauncher({ launchOptions });
  const stopSession = launcher.stopSession.bind(launcher);
  // The launcher would reuse the tab for the next file, with whatever this one left emulated.
  launcher.stopSession = async (id) => {
    const result = await stopSession(id);
    await launcher.inactivePages.pop().puppeteerPage.close();
    return result;
  };
  return Object.assign(launcher, { name, controls: (id) => createControls(launcher.getPage(id)) });
}

const LAUNCHERS = {
  async chromium() {
    const options = await chromiumLaunchOptions();
    options.args.push(CHROMIUM_MOUSE);
    return puppeteerLauncher('Chromium', options, chromiumControls);
  },

  firefox() {
    const executablePath = process.env.FIREFOX_PATH || findProgram('firefox', 'firefox-esr');
    if (!executablePath) throw new Error('No Firefox found. Install firefox-esr, or set FIREFOX_PATH.');
    const extraPrefsFirefox = {
      'dom.testing.testutils.enabled': true, // Gives pages `TestUtils.gc()`.
      'ui.primaryPointerCapabilities': FIREFOX_MOUSE,
      'ui.allPointerCapabilities': FIREFOX_MOUSE,
    };
    const options = { browser: 'firefox', executablePath, extraPrefsFirefox };
    return puppeteerLauncher('Firefox', options, firefoxControls);
  },

  async webkit() {
    // Imported late because WebdriverIO is slow to load.
    const { WebKitLauncher } = await import('./webkit-launcher.mjs');
    return new WebKitLauncher();
  },
};

/** A launcher that runs up to `count` files at once, each in a browser of its own. */
export async function createLauncher(name, count) {
  if (!Object.hasOwn(LAUNCHERS, name)) {
    throw new Error(`Unknown browser "${name}". BROWSERS takes ${Object.keys(LAUNCHERS).join(', ')}.`);
  }
  return new BrowserPool(await Promise.all(Array.from({ length: count }, LAUNCHERS[name])));
}
