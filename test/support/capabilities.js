// What each browser's driver can do, as found by trying. A test that needs more calls `this.skip()`.
const { userAgent } = navigator;

/** 'chromium', 'firefox' or 'webkit'. */
export const browserName = /Firefox/.test(userAgent)
  ? 'firefox'
  : /Chrome/.test(userAgent)
    ? 'chromium'
    : 'webkit';

const only = (...names) => names.includes(browserName);

export const can = Object.freeze({
  /** `touchStart()` and the like. WebKitGTK turns them into mouse events. */
  touch: only('chromium', 'firefox'),
  /** `emulateTouchscreen()`. */
  touchscreen: only('chromium'),
  /** The middle and right mouse buttons. WebKitGTK presses them, but then releases the left one. */
  otherButtons: only('chromium', 'firefox'),
  /** A second `keyDown()` of a held key arrives with `repeat`. WebKitGTK sends nothing. */
  keyRepeat: only('chromium', 'firefox'),
  /** The Meta keys and NumpadEnter. WebKitGTK sends Alt and Enter for them. */
  allKeys: only('chromium', 'firefox'),
  /** `emulateMedia()`. WebDriver has no command for it. */
  media: only('chromium'),
  /** A `pixelRatio` other than 1 in `setViewport()`. */
  pixelRatio: only('chromium', 'firefox'),
  /** A viewport under 450px wide, which MiniBrowser's toolbar prevents. A narrow iframe works anywhere. */
  narrowViewport: only('chromium', 'firefox'),
  /** `whileInBackground()` and `evaluateInFile()`, which need a second tab. */
  tabs: only('chromium'),
  /** `collectGarbage()`. */
  gc: only('chromium', 'firefox'),
});
