// Real, trusted input and emulation, sent through the browser's driver. Each promise resolves once
// the page has had the events. Points are CSS pixels in the viewport, rounded as WebDriver requires.
import { executeServerCommand } from '@web/test-runner-commands';
import { browserName, can } from './capabilities.js';
import { realFrame } from './clock.js';

export { browserName, can };

const drive = (method, ...args) => executeServerCommand('drive', { method, args });

/** Fails loudly where a driver would send something else, and let a test pass for the wrong reason. */
function need(capability) {
  if (!can[capability]) throw new Error(`Not possible in ${browserName}: check can.${capability} first.`);
}

const heldKeys = new Set();
const heldButtons = new Set();
let touching = false;
let mouseMoved = false;

/** Holds a key, named by its `KeyboardEvent.code`: 'KeyA', 'ArrowLeft', 'ShiftLeft'. */
export async function keyDown(code) {
  if (/^(Meta|NumpadEnter)/.test(code)) need('allKeys');
  if (heldKeys.has(code)) need('keyRepeat');
  await drive('keyDown', code);
  heldKeys.add(code);
}

export async function keyUp(code) {
  heldKeys.delete(code);
  await drive('keyUp', code);
}

/** Taps a key, or a chord: `press('ShiftLeft', 'Tab')`. */
export async function press(...codes) {
  for (const code of codes) await keyDown(code);
  for (const code of codes.toReversed()) await keyUp(code);
}

export async function type(text) {
  await drive('type', text);
}

export async function mouseMove(x, y) {
  mouseMoved = true;
  await drive('mouseMove', Math.round(x), Math.round(y));
}

/** Buttons are numbered as in `MouseEvent.button`: 0 is the left one, 2 the right. */
export async function mouseDown(button = 0) {
  if (button !== 0) need('otherButtons');
  await drive('mouseDown', button);
  heldButtons.add(button);
}

export async function mouseUp(button = 0) {
  heldButtons.delete(button);
  await drive('mouseUp', button);
}

/** Clicks a point `{ x, y }`, or the middle of a `DOMRect` or of an element, which it scrolls into view. */
export async function click(target, button = 0) {
  await mouseMove(...middleOf(target));
  await mouseDown(button);
  await mouseUp(button);
}

export async function touchStart(x, y) {
  need('touch');
  await drive('touchStart', Math.round(x), Math.round(y));
  touching = true;
}

export async function touchMove(x, y) {
  await drive('touchMove', Math.round(x), Math.round(y));
}

export async function touchEnd() {
  touching = false;
  await drive('touchEnd');
}

/** Like `click()`, with a finger. The `click` event that follows a tap may come a moment later. */
export async function tap(target) {
  await touchStart(...middleOf(target));
  await touchEnd();
}

function middleOf(target) {
  target.scrollIntoView?.({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  const { x, y, width = 0, height = 0 } = target.getBoundingClientRect?.() ?? target;
  const point = [x + width / 2, y + height / 2];
  // An element in an iframe measures itself from that frame's corner.
  const frame = target.ownerDocument?.defaultView.frameElement;
  if (!frame) return point;
  const { left, top } = frame.getBoundingClientRect();
  return [point[0] + left + frame.clientLeft, point[1] + top + frame.clientTop];
}

/** Lets go of everything and parks the mouse in the corner. It runs by itself after each test. */
export async function resetInput() {
  for (const code of heldKeys) await keyUp(code);
  for (const button of heldButtons) await mouseUp(button);
  if (touching) await touchEnd();
  if (mouseMoved) await mouseMove(0, 0);
  mouseMoved = false;
}

/** How to undo each emulation that is in force. */
const undo = new Map();

/** What is left out goes back to its default, here and in `emulateMedia()`. */
export async function setViewport({ width = 800, height = 600, pixelRatio = 1 } = {}) {
  if (pixelRatio !== 1) need('pixelRatio');
  if (width < 450) need('narrowViewport');
  undo.set('viewport', setViewport);
  await drive('setViewport', width, height, pixelRatio);
  await realFrame();
}

/** Takes the media features' own values: 'dark', 'reduce', 'active'. */
export async function emulateMedia({ colorScheme = '', reducedMotion = '', forcedColors = '' } = {}) {
  need('media');
  undo.set('media', emulateMedia);
  await drive('emulateMedia', [
    { name: 'prefers-color-scheme', value: colorScheme },
    { name: 'prefers-reduced-motion', value: reducedMotion },
    { name: 'forced-colors', value: forcedColors },
  ]);
  await realFrame();
}

/** Makes `(pointer: coarse)` and `(hover: none)` match, for the rest of the file: Chromium cannot undo it. */
export async function emulateTouchscreen() {
  need('touchscreen');
  await drive('emulateTouchscreen');
  await realFrame();
}

/** Restores the viewport and the media features. It runs by itself after each test. */
export async function resetEmulation() {
  for (const restoreDefaults of undo.values()) await restoreDefaults();
  undo.clear();
}

export async function collectGarbage() {
  need('gc');
  await drive('collectGarbage');
}

/** Runs `action` while another tab is in front of this one. */
export async function whileInBackground(action) {
  need('tabs');
  const visibilityChange = () =>
    new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));
  await Promise.all([visibilityChange(), drive('coverTab')]);
  try {
    await action();
  } finally {
    await Promise.all([visibilityChange(), drive('uncoverTab')]);
  }
}

afterEach(async () => {
  await resetInput();
  await resetEmulation();
});
