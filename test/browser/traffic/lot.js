// Puzzles, and ways to play and read a <traffic-jam> as a player would. Cells are [x, y].
import { mouseDown, mouseMove, mouseUp } from '../../support/input.js';
import { pixelsAt } from '../../support/pixels.js';
import { cdnUrl, loadPage } from '../../support/server.js';
import { mountInRealTime, painted, part, pointAt, stub, textOf, until } from '../harness.js';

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

export const mountPuzzle = (attributes) => mountInRealTime('traffic-jam', attributes);
export const mountEditor = (board, attributes) =>
  mountPuzzle({ mode: 'edit', ...(board && { board }), ...attributes });

export const statusText = (game) => textOf(game, 'status');
export const says = (game, text) => until(() => statusText(game).includes(text));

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

/** The middle of a cell in the viewport. Fractions and cells outside the lot are allowed. */
export const middleOf = (game, [x, y]) => pointAt(game, x + 0.5, y + 0.5);

export async function moveTo(game, ...cells) {
  for (const cell of cells) await mouseMove(...middleOf(game, cell));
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

/** The colour painted at the middle of a cell, as text. */
export function colorAt(game, cell) {
  return String(pixelsAt(part(game, 'board'), middleOf(game, cell)));
}

/** Whether anything but tarmac is painted there. Cell (0, 0) has to be empty. */
export const isCovered = (game, cell) => colorAt(game, cell) !== colorAt(game, [0, 0]);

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

export async function paste(game, text, { waits = true } = {}) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  game.focus();
  // Firefox gives a ClipboardEvent that a script makes an empty clipboard of its own.
  game.ownerDocument.dispatchEvent(Object.assign(new Event('paste'), { clipboardData }));
  await (waits ? painted(game) : game.updateComplete);
}

/** Leaves, and opens the same markup in a page that shares nothing but the storage. */
export async function reload(game) {
  const markup = game.outerHTML;
  game.parentElement.replaceChildren();
  const frame = await loadPage(`<!doctype html><script src="${cdnUrl}arcade-elements.js"></script>${markup}`);
  const again = frame.contentDocument.querySelector('traffic-jam');
  await painted(again);
  return again;
}
