// Opens the demo's pages as a visitor would find them.
import { click } from '../../support/input.js';
import { cdnUrl, loadPage } from '../../support/server.js';
import { part, pointAt, tick, until } from '../harness.js';

/** The server of `npm start` is also the tests' second origin. */
export const siteUrl = new URL('/demo/', cdnUrl);

export const nextEvent = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/** Waits until the frame's games are up, and returns ways into the page. */
export async function enter(frame) {
  const { contentWindow: view, contentDocument: document } = frame;
  const $ = (selector) => document.querySelector(selector);
  const $$ = (selector) => [...document.querySelectorAll(selector)];
  const games = () => $$('snake-game, tetris-game, traffic-jam, tower-game, merge-game');
  await until(() => games().length && games().every((game) => game.hasUpdated));
  return { frame, view, document, $, $$, games, sample: (id) => $(`#${id} code`).textContent };
}

/** `address` is relative to the demo. Options are the iframe's attributes, such as `width`. */
export async function visit(address, options) {
  const frame = await loadPage('', options);
  frame.src = `/demo/${address}`;
  await nextEvent(frame, 'load');
  return enter(frame);
}

export async function reload({ frame, view }) {
  await Promise.all([nextEvent(frame, 'load'), view.location.reload()]);
  return enter(frame);
}

/** An empty page that holds only copied code, beside the demo's files and the CDN's. */
export async function paste(code, options) {
  const html = code.replaceAll('<script src="', `<script src="${cdnUrl}`);
  return enter(await loadPage(`<!doctype html><base href="/demo/">${html}`, options));
}

/** As when a visitor leaves a field of the playground. Drivers cannot work a `<select>` alike in all browsers. */
export function fill({ $, view }, name, value) {
  const control = $(`#settings [name=${name}]`);
  control.value = value;
  control.dispatchEvent(new view.Event('change', { bubbles: true }));
}

/** The game's tag in the playground's code. */
export const tagLine = (page) => page.sample('embed').split('\n').at(-1);

/** The middle of a cell of a game in a frame, in the test's viewport. */
export function cellPoint(game, x, y) {
  part(game, 'board').scrollIntoView({ block: 'center' });
  const frame = game.ownerDocument.defaultView.frameElement;
  const { left, top } = frame.getBoundingClientRect();
  const point = pointAt(game, x + 0.5, y + 0.5);
  return { x: left + frame.clientLeft + point[0], y: top + frame.clientTop + point[1] };
}

/** Draws a vehicle in the editor, by a click on each of its ends. */
export async function draw(game, from, to) {
  await click(cellPoint(game, ...from));
  await Promise.all([nextEvent(game, 'game-edit'), click(cellPoint(game, ...to))]);
}

const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** Steers a timed game of Snake to an apple, and then lets it run to its end. */
export function playSnake(game) {
  function steer() {
    const { body, apples, cols, rows } = game.state;
    const [head, neck] = body;
    const distance = ({ x, y }) => Math.abs(x - apples[0].x) + Math.abs(y - apples[0].y);
    const [best] = Object.entries(WAYS)
      .map(([way, [x, y]]) => ({ way, x: head.x + x, y: head.y + y }))
      .filter(({ x, y }) => x >= 0 && y >= 0 && x < cols && y < rows && (x !== neck.x || y !== neck.y))
      .sort((a, b) => distance(a) - distance(b));
    if (!game.score) game.input(best.way);
  }
  game.addEventListener('game-step', steer);
  steer();
  tick(game, game.timeLimit * 1000);
}

/** What axe objects to in a page, in words, by all rules or some. It has to run in the page's own window. */
export async function violations({ view, document }, runOnly) {
  if (!view.axe) {
    const text = await (await fetch('/node_modules/axe-core/axe.min.js')).text();
    document.head.append(Object.assign(document.createElement('script'), { text }));
  }
  const results = await view.axe.run({ resultTypes: ['violations'], ...(runOnly && { runOnly }) });
  return Array.from(
    results.violations,
    ({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`,
  );
}
