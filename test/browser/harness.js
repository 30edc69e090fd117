// The three games behind one interface, and ways to put them in a page and look at them.
import { expect, fixtureSync } from '@open-wc/testing';
import '../../dist/cdn/arcade-elements.js';
import { realFrame, useFakeClock } from '../support/clock.js';
import { click, press } from '../support/input.js';
import { pixelsAt } from '../support/pixels.js';
import { cdnUrl, loadPage } from '../support/server.js';

/** Lets game time pass. */
export const tick = (game, ms) => useFakeClock(game.ownerDocument.defaultView).tick(ms);

/** Lets game time pass, and Lit render. */
export const pass = (ms) => useFakeClock().tickAsync(ms);

function repeatUntil(done, action) {
  for (let turn = 0; !done(); turn++) {
    if (turn > 500) throw new Error(`Never came true: ${done}`);
    action();
  }
}

/**
 * For each game: `setup`, attributes for a short game; `move`, an action that starts it;
 * `score()` and `finish()`, which play until the first points and until the end.
 */
export const GAMES = [
  {
    tag: 'snake-game',
    setup: 'seed="a" cols="16" rows="16"',
    move: 'up',
    cellSizePx: 20,
    realTime: true,
    score(game) {
      repeatUntil(
        () => game.score > 0,
        () => {
          const {
            body: [head],
            apples: [apple],
            direction,
            delayMs,
          } = game.state;
          const ways = {
            right: apple.x > head.x,
            left: apple.x < head.x,
            down: apple.y > head.y,
            up: apple.y < head.y,
          };
          const back = { up: 'down', down: 'up', left: 'right', right: 'left' }[direction];
          game.input(Object.keys(ways).find((way) => ways[way] && way !== back) ?? 'left');
          tick(game, delayMs);
        },
      );
    },
    finish(game) {
      // Modern rules refuse a first move into the snake's own neck.
      if (!game.state.direction && !game.input('up')) game.input('down');
      repeatUntil(
        () => game.status === 'over',
        () => tick(game, 500),
      );
    },
  },
  {
    tag: 'tetris-game',
    setup: 'seed="a" sequence="II" board="###....###"',
    move: 'soft-drop',
    cellSizePx: 24,
    realTime: true,
    score: (game) =>
      repeatUntil(
        () => game.score > 0,
        () => game.input('hard-drop'),
      ),
    finish: (game) =>
      repeatUntil(
        () => game.status === 'over',
        () => game.input('hard-drop'),
      ),
  },
  {
    tag: 'traffic-jam',
    setup: 'seed="a" board="ooooooooBoooAABoooooooooooCCoooooooo"',
    move: 'C+1',
    cellSizePx: 56,
    realTime: false,
    score: (game) => game.input('B-1'),
    finish: (game) => ['B-1', 'A+4'].forEach((move) => game.input(move)),
  },
];

export const TAGS = GAMES.map(({ tag }) => tag);

/** Describes the same tests for each game. `markup()` gives its tag with more attributes and content. */
export function forEachGame(topic, describeGame) {
  for (const kit of GAMES) {
    const markup = (attributes = '', content = '') =>
      `<${kit.tag} ${attributes} ${kit.setup}>${content}</${kit.tag}>`;
    describe(`<${kit.tag}> ${topic}`, () => describeGame({ ...kit, markup }));
  }
}

/** Waits until the browser's observers have reported, and the game has had a frame to answer them. */
export async function settle(game) {
  await realFrame();
  await realFrame();
  await realFrame();
  tick(game, 16);
  await game.updateComplete;
}

/** Like `settle`, under the real clock. */
export async function painted(game) {
  await game.updateComplete;
  await realFrame();
  await realFrame();
}

/** Waits for something that takes real time. It gives up shortly before the test would, to say what it waited for. */
export async function until(condition) {
  const deadline = AbortSignal.timeout(18_000);
  while (!condition()) {
    if (deadline.aborted) throw new Error(`Never true: ${condition}`);
    await realFrame();
  }
}

/** Puts markup in the page under the fake clock, and gives its first game, drawn. */
export async function mount(markup) {
  useFakeClock();
  const game = fixtureSync(`<div>${markup}</div>`).querySelector(TAGS);
  await settle(game);
  return game;
}

/** Like `mount`, with the focus. `heard` then gives its events. */
export async function mountFocused(markup) {
  const game = await mount(markup);
  game.heard = listen(game);
  game.focus();
  await pass(16);
  return game;
}

export const heard = (game, type) => game.heard.filter((event) => event.type === type);

/** Like `mount`, under the real clock, which searches need. */
export async function mountInRealTime(tag, attributes = {}) {
  const game = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  fixtureSync('<div></div>').append(game);
  await painted(game);
  return game;
}

export const SCRIPT = `<script src="${cdnUrl}arcade-elements.js"></script>`;

/** Like `mount`, in a page and a window of its own. */
export async function mountInFrame(markup, options) {
  const frame = await loadPage(`<!doctype html><html lang="en">${SCRIPT}<body></body>`, options);
  useFakeClock(frame.contentWindow);
  frame.contentDocument.body.innerHTML = markup;
  const game = frame.contentDocument.querySelector(TAGS);
  await settle(game);
  return game;
}

/** A growing list of the game events that reach a target, each as its `detail` plus a short `type`. */
export function listen(target, types = ['start', 'step', 'score', 'pause', 'resume', 'over', 'error']) {
  const heard = [];
  for (const type of types)
    target.addEventListener(`game-${type}`, ({ detail }) => heard.push({ type, ...detail }));
  return heard;
}

/** The `detail` of every event of one type from now on. */
export function detailsOf(target, type) {
  const details = [];
  target.addEventListener(type, ({ detail }) => details.push(detail));
  return details;
}

const undoings = [];

/** Replaces a property until the end of the test. */
export function stub(object, name, value) {
  const before = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { value, configurable: true });
  undoings.push(() => (before ? Object.defineProperty(object, name, before) : delete object[name]));
}

/** Collects the console's warnings until the end of the test, and keeps them out of the report. */
export function catchWarnings(view = window) {
  const warnings = [];
  stub(view.console, 'warn', (message) => warnings.push(message));
  return warnings;
}

afterEach(() => {
  for (const undo of undoings.splice(0).reverse()) undo();
  localStorage.clear();
  sessionStorage.clear();
  scrollTo(0, 0);
});

export const part = (game, name) => game.shadowRoot.querySelector(`[part~="${name}"]`);
export const button = (game, name) => game.shadowRoot.querySelector(`button[part~="${name}"]`);
export const dialogButton = (game, name) => part(game, 'dialog').querySelector(`[part~="${name}"]`);
export const isDisabled = (game, name) => button(game, name).hasAttribute('aria-disabled');
export const stat = (game, name) => game.shadowRoot.querySelector(`[part="stat ${name}"] dd`)?.textContent;
/** Tests compare names and booleans, because the runner hangs on a failed assertion that holds an element. */
export const has = (game, name) => !!part(game, name);
export const focused = (game) => [...(game.shadowRoot.activeElement?.part ?? [])].at(-1);
export const pictureOf = (game) => part(game, 'board').toDataURL();

/** The text of an element, or of the part of it that is named. */
export const textOf = (element, name) =>
  (name ? part(element, name) : element)?.textContent.replace(/\s+/g, ' ').trim();

/** What a screen reader was last told. */
export const spokenBy = (game) => textOf([...game.shadowRoot.querySelectorAll('[role=status]')].at(-1));

/** The card at the end of a game takes no press until it has faded in. */
export async function showEndCard(game) {
  await game.updateComplete;
  for (const animation of game.shadowRoot.getAnimations()) animation.finish();
}

export async function clickButtons(game, ...names) {
  for (const name of names) await click(button(game, name));
}

/** Real key presses. The game hears each release at once, as a slow driver would otherwise make an arrow repeat. */
export async function keys(game, ...codes) {
  const release = ({ code }) => game.dispatchEvent(new KeyboardEvent('keyup', { code }));
  addEventListener('keydown', release, true);
  for (const code of codes) await press(code);
  removeEventListener('keydown', release, true);
}

export function play(game, actions) {
  for (const action of actions) game.input(action);
  return game.updateComplete;
}

/** Where a place on the board, in cells with fractions, is in the viewport. */
export function pointAt(game, x, y) {
  const { left, top, width } = game.cellRect(0, 0);
  return [left + x * width, top + y * width];
}

/** The canvas's [red, green, blue] at a place on the board. */
export function colorAt(game, x, y) {
  return [...pixelsAt(part(game, 'board'), pointAt(game, x, y)).slice(0, 3)];
}

export function hueAt(game, x, y) {
  const color = colorAt(game, x, y);
  return ['red', 'green', 'blue'][color.indexOf(Math.max(...color))];
}

export function sizeOf(element) {
  const { width, height } = element.getBoundingClientRect();
  return [width, height];
}

/** Every colour on the board, as `r,g,b`. */
export function colorsOf(game) {
  const canvas = part(game, 'board');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const colors = new Set();
  for (let i = 0; i < data.length; i += 4)
    if (data[i + 3] === 255) colors.add((data[i] << 16) | (data[i + 1] << 8) | data[i + 2]);
  return [...colors].map((color) => `${color >> 16},${(color >> 8) & 255},${color & 255}`);
}

/** Asserts that nothing is scheduled once decorations have run out. The fake clock counts frames as timers. */
export async function expectRest(game) {
  await settle(game);
  const clock = useFakeClock();
  await clock.tickAsync(2000);
  expect(clock.countTimers()).to.equal(0);
}

/** Takes a game through every state that it shows, and calls `look` with the name of each. */
export async function tour(game, { move, score, finish }, look) {
  catchWarnings();
  const stops = {
    ready: () => {},
    playing: () => (score(game), game.input(move)),
    paused: () => game.pause(),
    over: () => (game.resume(), finish(game)),
    replay: () => (game.replay(game.recording), game.pause()),
    'bad board': () => (game.restart(), (game.board = '?!')),
    autoplay: () => Object.assign(game, { board: null, autoplay: true }),
  };
  for (const [name, reach] of Object.entries(stops)) {
    reach();
    await settle(game);
    for (const animation of game.shadowRoot.getAnimations()) animation.finish();
    await look(name);
  }
}
