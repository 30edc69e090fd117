// A clock that the test turns, so that a slow machine changes no game. Rendering and observers stay real.
import FakeTimers from '/fake-timers.js';

const FAKED = [
  'setTimeout',
  'clearTimeout',
  'requestAnimationFrame',
  'cancelAnimationFrame',
  'performance',
  'Date',
];

const requestRealFrame = requestAnimationFrame.bind(window);
const clocks = new Map();

/** The fake clock of a window, which is installed at the first call and lasts until the end of the test. */
export function useFakeClock(view = window) {
  if (!clocks.has(view)) {
    const settings = { now: Date.now(), toFake: FAKED, shouldClearNativeTimers: true };
    clocks.set(view, FakeTimers.withGlobal(view).install(settings));
  }
  return clocks.get(view);
}

/** Waits for the browser's next frame, whichever clock is in use. */
export const realFrame = () => new Promise(requestRealFrame);

afterEach(() => {
  clocks.get(window)?.uninstall();
  clocks.clear();
});
