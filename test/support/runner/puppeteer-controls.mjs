import { webdriverKey } from './webdriver-keys.mjs';

const BUTTONS = ['left', 'middle', 'right'];

const sharedControls = (page) => ({
  type: (text) => page.keyboard.type(text),
  mouseMove: (x, y) => page.mouse.move(x, y),
  mouseDown: (button) => page.mouse.down({ button: BUTTONS[button] }),
  mouseUp: (button) => page.mouse.up({ button: BUTTONS[button] }),
  touchStart: (x, y) => page.touchscreen.touchStart(x, y),
  touchMove: (x, y) => page.touchscreen.touchMove(x, y),
  touchEnd: () => page.touchscreen.touchEnd(),
  setViewport: (width, height, deviceScaleFactor) => page.setViewport({ width, height, deviceScaleFactor }),
});

/** An emulation lasts as long as the DevTools session that set it, so each page keeps one. */
const devtoolsSessions = new WeakMap();
const coveringTabs = new WeakMap();

export function chromiumControls(page) {
  async function send(method, parameters) {
    if (!devtoolsSessions.has(page)) devtoolsSessions.set(page, await page.createCDPSession());
    await devtoolsSessions.get(page).send(method, parameters);
  }
  return {
    ...sharedControls(page),
    keyDown: (code) => page.keyboard.down(code),
    keyUp: (code) => page.keyboard.up(code),
    // Puppeteer's own method refuses `forced-colors`.
    emulateMedia: (features) => send('Emulation.setEmulatedMedia', { features }),
    emulateTouchscreen: () => send('Emulation.setTouchEmulationEnabled', { enabled: true }),
    collectGarbage: () => send('HeapProfiler.collectGarbage'),
    coverTab: async () => coveringTabs.set(page, await page.browser().newPage()),
    async uncoverTab() {
      await coveringTabs.get(page).close();
      await page.bringToFront();
    },
    async evaluateAt(url, expression) {
      const tab = await page.browser().newPage();
      try {
        await tab.goto(url);
        return await tab.evaluate(expression);
      } finally {
        await tab.close();
        await page.bringToFront();
      }
    },
  };
}

export const firefoxControls = (page) => ({
  ...sharedControls(page),
  // Puppeteer's own table for Firefox lacks Space, and sends Enter from the number pad.
  keyDown: (code) => page.keyboard.down(webdriverKey(code)),
  keyUp: (code) => page.keyboard.up(webdriverKey(code)),
  collectGarbage: () => page.evaluate('TestUtils.gc()'),
});
