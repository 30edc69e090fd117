import { webdriverKey } from './webdriver-keys.mjs';

const hasSize = 'return innerWidth === arguments[0] && innerHeight === arguments[1]';

export function webkitControls(driver) {
  const keys = (...actions) => driver.performActions([{ type: 'key', id: 'keyboard', actions }]);
  const mouse = (...actions) => driver.performActions([{ type: 'pointer', id: 'mouse', actions }]);

  return {
    keyDown: (code) => keys({ type: 'keyDown', value: webdriverKey(code) }),
    keyUp: (code) => keys({ type: 'keyUp', value: webdriverKey(code) }),
    type: (text) =>
      keys(...[...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })))),
    mouseMove: (x, y) => mouse({ type: 'pointerMove', duration: 0, x, y }),
    mouseDown: (button) => mouse({ type: 'pointerDown', button }),
    mouseUp: (button) => mouse({ type: 'pointerUp', button }),

    // WebDriver sizes the window, which is larger than the viewport by its toolbar.
    async setViewport(width, height) {
      const [across, down] = await driver.execute(
        'return [outerWidth - innerWidth, outerHeight - innerHeight]',
      );
      await driver.setWindowRect(null, null, width + across, height + down);
      await driver.waitUntil(() => driver.execute(hasSize, width, height), { interval: 20 });
    },
  };
}
