// A clock that the test turns, so that a slow machine changes no game. Rendering and observers stay real.
import FakeTimers from '/fake-timers.js';

const FAKED = ['setTimeout', 'clearTimeout', 'requestAnimationFrame', 'cancelAnimationFrame', 'Date'];

const requestRealFrame = requestAnimationFrame.bind(window);
/** By document, since a frame's window stays the same object through a reload. */
const clocks = new Map();

/** The fake clock of a window, which is installed at the first call and lasts until the end of the test. */
export function useFakeClock(view = window) {
  if (!clocks.has(view.document)) {
    const settings = { now: Date.now(), toFake: FAKED, shouldClearNativeTimers: true };
    const clock = FakeTimers.withGlobal(view).install(settings);
    // Only the method is replaced. In WebKit, code that has run hot can miss a swap of `performance` itself.
    view.performance.now = clock.performance.now;
    clocks.set(view.document, clock);
  }
  return clocks.get(view.document);
}

/** Waits for the browser's next frame, whichever clock is in use. */
export const realFrame = () => new Promise(requestRealFrame);

afterEach(() => {
  if (clocks.has(document)) {
    clocks.get(document).uninstall();
    delete performance.now;
  }
  clocks.clear();
});
