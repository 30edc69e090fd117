// Opens the demo's pages as a visitor would find them.
import { loadPage } from '../../support/server.js';

/** Resolves once `condition` holds. It has no limit of its own, so a slow machine has the test's whole time. */
export async function until(condition) {
  while (!condition()) await new Promise(requestAnimationFrame);
}

export const nextEvent = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/** Waits until the frame's first game is up, and returns ways into the page. */
export async function enter(frame) {
  const { contentWindow: view, contentDocument: document } = frame;
  const $ = (selector) => document.querySelector(selector);
  const $$ = (selector) => [...document.querySelectorAll(selector)];
  const games = () => $$('snake-game, tetris-game, traffic-jam');
  await until(() => games()[0]?.hasUpdated);
  return { frame, view, document, $, $$, games, sample: (id) => $(`#${id} code`).textContent };
}

/** `address` is relative to the demo. Options are the iframe's attributes, such as `width`. */
export async function visit(address, options) {
  const frame = await loadPage('', options);
  frame.src = `/demo/${address}`;
  await nextEvent(frame, 'load');
  return enter(frame);
}

/** What axe objects to in a page, in words. It has to run in the page's own window. */
export async function violations({ view, document }) {
  const text = await (await fetch('/node_modules/axe-core/axe.min.js')).text();
  document.head.append(Object.assign(document.createElement('script'), { text }));
  const results = await view.axe.run({ resultTypes: ['violations'] });
  return Array.from(
    results.violations,
    ({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`,
  );
}
