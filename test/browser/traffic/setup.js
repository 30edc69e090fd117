// Puzzles, and ways to play and read a <traffic-jam> as a player would. Cells are [x, y].
import { fixture } from '@open-wc/testing';
import '../../../dist/cdn/arcade-elements.js';
import { click, mouseDown, mouseMove, mouseUp, press } from '../../support/input.js';
import { pixelsAt } from '../../support/pixels.js';

/** Par 3: D makes way for B, and B for the red car. */
export const JAM = '...B.C/...B.C/AA.B../....../...DD./x.....';
export const JAM_SOLUTION = ['D+1', 'B+3', 'A+4'];
/** Par 2. */
export const SHORT = '....../....../AA..B./....B./....../......';
export const STUCK = '....../....../AA..x./....../....../BB....';
export const RED_ALONE = '....../....../AA..../....../....../......';
/** Big enough that no search of it ends within its first slice. */
export const BIG = 'oBCCooDDoEBooFGoHHEoooFGIIJooKKKLMNJoAAOPLMNQRRoOPLMoQoSTTToUVooSWXYoUVZaaWXYobbZ';

/** A puzzle as `game-edit` and the clipboard spell it. */
export const oneLine = (rows) => rows.replaceAll('/', '').replaceAll('.', 'o');
export const packOf = (...puzzles) => puzzles.map(oneLine).join('\n');

export const nextFrame = () => new Promise(requestAnimationFrame);

/** Waits for as many frames as it takes. It gives up shortly before the test would, to say what it waited for. */
export async function until(condition) {
  const deadline = AbortSignal.timeout(18_000);
  while (!condition()) {
    if (deadline.aborted) throw new Error(`Never true: ${condition}`);
    await nextFrame();
  }
}

export async function mount(attributes = {}) {
  const holder = await fixture('<div></div>');
  const game = document.createElement('traffic-jam');
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  holder.append(game);
  await painted(game);
  return game;
}

export const mountEditor = (board, attributes) =>
  mount({ mode: 'edit', ...(board && { board }), ...attributes });

export async function painted(game) {
  await game.updateComplete;
  await nextFrame();
  await nextFrame();
}

export const part = (game, name) => game.shadowRoot.querySelector(`[part~="${name}"]`);
export const button = (game, name) => game.shadowRoot.querySelector(`button[part~="${name}"]`);
export const dialogButton = (game, name) => part(game, 'dialog').querySelector(`[part~="${name}"]`);
export const isDisabled = (game, name) => button(game, name).hasAttribute('aria-disabled');
export const stat = (game, name) => game.shadowRoot.querySelector(`[part="stat ${name}"] dd`)?.textContent;
export const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();
export const statusText = (game) => textOf(part(game, 'status'));
export const says = (game, text) => until(() => statusText(game).includes(text));
/** Tests compare names and booleans, because the runner hangs on a failed assertion that holds an element. */
export const has = (game, name) => !!part(game, name);
export const focused = (game) => [...(game.shadowRoot.activeElement?.part ?? [])].at(-1);
/** What a screen reader was last told. */
export const spoken = (game) => textOf(game.shadowRoot.querySelector('[role=status]'));

/** The lot, written like the puzzles above. */
export function lotOf(game) {
  const { cols, rows, vehicles, walls } = game.state;
  const cells = Array.from({ length: rows }, () => Array(cols).fill('.'));
  for (const { x, y } of walls) cells[y][x] = 'x';
  for (const { id, x, y, length, axis } of vehicles) {
    for (let i = 0; i < length; i++) cells[axis === 'y' ? y + i : y][axis === 'x' ? x + i : x] = id;
  }
  return cells.map((row) => row.join('')).join('/');
}

/** The details of every such event from now on. */
export function listen(game, type) {
  const details = [];
  game.addEventListener(type, ({ detail }) => details.push(detail));
  return details;
}

/** The middle of a cell in the viewport. Fractions and cells outside the lot are allowed. */
export function pointAt(game, [x, y]) {
  const rect = game.cellRect(x, y);
  return [rect.x + rect.width / 2, rect.y + rect.height / 2];
}

export async function moveTo(game, ...cells) {
  for (const cell of cells) await mouseMove(...pointAt(game, cell));
}

/** Presses the first cell and goes through the others, without letting go. */
export async function hold(game, first, ...others) {
  await moveTo(game, first);
  await mouseDown();
  await moveTo(game, ...others);
}

export async function drag(game, ...cells) {
  await hold(game, ...cells);
  await mouseUp();
}

export async function clickCells(game, ...cells) {
  for (const cell of cells) await drag(game, cell);
}

export async function clickButtons(game, ...names) {
  for (const name of names) await click(button(game, name));
}

/** Real key presses. The game hears each release at once, as a slow driver would otherwise make an arrow repeat. */
export async function keys(game, ...codes) {
  const release = ({ code }) => game.dispatchEvent(new KeyboardEvent('keyup', { code }));
  addEventListener('keydown', release);
  for (const code of codes) await press(code);
  removeEventListener('keydown', release);
}

export function play(game, moves) {
  for (const move of moves) game.input(move);
  return game.updateComplete;
}

/** The colour painted at the middle of a cell, as text. */
export function colorAt(game, cell) {
  return String(pixelsAt(part(game, 'board'), pointAt(game, cell)));
}

/** Whether anything but tarmac is painted there. Cell (0, 0) has to be empty. */
export const isCovered = (game, cell) => colorAt(game, cell) !== colorAt(game, [0, 0]);

const undoings = [];

/** Replaces a property until the end of the test. */
export function stub(object, name, value) {
  const before = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { value, configurable: true });
  undoings.push(() => (before ? Object.defineProperty(object, name, before) : delete object[name]));
}

/** Catches the console's warnings, which a test then expects. */
export function catchWarnings() {
  const warnings = [];
  stub(console, 'warn', (text) => warnings.push(text));
  return warnings;
}

/** However quick the machine, searches seem slow, and stop after their first slice until the returned function is called. */
export function stallSearches() {
  const now = performance.now.bind(performance);
  const { postMessage } = MessagePort.prototype;
  let stalled = [];
  let leadMs = 0;
  stub(performance, 'now', () => now() + (leadMs += stalled ? 200 : 0));
  stub(MessagePort.prototype, 'postMessage', function (message) {
    if (stalled) stalled.push(this);
    else postMessage.call(this, message);
  });
  return () => {
    for (const port of stalled) postMessage.call(port, 0);
    stalled = null;
  };
}

afterEach(() => {
  for (const undo of undoings.splice(0).reverse()) undo();
});
