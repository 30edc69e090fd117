// Finds whatever a player could not read or press.
import { part } from '../harness.js';

/** Viewports of phones: three upright, and two on their sides. */
export const PHONES = [
  [320, 480],
  [375, 553],
  [390, 664],
  [667, 331],
  [844, 390],
];

const SLACK_PX = 1.5;

export const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK_PX &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK_PX;

const isInside = (a, b) =>
  Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom) < SLACK_PX;

const boxOf = (element) => element.getBoundingClientRect().toJSON();
const nameOf = (element) => `${element.getAttribute('part') ?? element.textContent.trim()}`;

/** A control's box; or the box of a text, as wide as its letters reach. */
function inkOf(element) {
  const box = boxOf(element);
  if (element.matches('button, input, kbd')) return box;
  const range = element.ownerDocument.createRange();
  range.selectNodeContents(element);
  const { x, width } = range.getBoundingClientRect();
  return { ...box, left: x, right: x + width, width };
}

function shownIn(game) {
  return [...game.shadowRoot.querySelectorAll('button, input, dt, dd, p, kbd')].filter(
    // The body of a wide dialog may scroll.
    (it) => it.offsetWidth && !it.matches('.spoken, .call-out, [part~=name-tag], .wide .card > :not(.row) *'),
  );
}

/** Gives the game's iframe another size, and has the game measure it without waiting for a frame. */
export function resize(game, [width, height]) {
  const view = game.ownerDocument.defaultView;
  Object.assign(view.frameElement, { width, height });
  view.dispatchEvent(new Event('resize'));
  game.cellRect(0, 0);
}

/** Makes every label twice as long, as a wordy language would. The result undoes it. */
export async function doubleLabels(game) {
  // Tetris's panels size their letters by the label, so these have to go the real way.
  const inPanels = { hold: 'Hold', next: 'Next', level: 'Level', lines: 'Lines', 'pieces-per-second': 'PPS' };
  const doubled = Object.entries(inPanels).map(([name, text]) => [name, text + text.toLowerCase()]);
  if (game.localName === 'tetris-game') game.labels = Object.fromEntries(doubled);
  await game.updateComplete;
  const walker = document.createTreeWalker(game.shadowRoot, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (/\p{L}{2}/u.test(node.data) && !node.parentElement?.closest('dd, kbd, [part=panels]'))
      texts.push([node, node.data]);
  }
  for (const [node, text] of texts) node.data = text + text.toLowerCase();
  return () => {
    for (const [node, text] of texts) node.data = text;
    game.labels = null;
  };
}

/** Says what is off screen, clipped, too small or in the way. */
export function faultsOf(game) {
  const { innerWidth, innerHeight } = game.ownerDocument.defaultView;
  const frame = boxOf(part(game, 'frame'));
  const { cols, rows, board, apples = [] } = game.state;
  const corner = game.cellRect(0, 0);
  const field = new DOMRect(
    corner.x,
    corner.y,
    (cols ?? board[0].length) * corner.width,
    (rows ?? board.length) * corner.height,
  );
  const card = game.shadowRoot.querySelector('.card');
  const shown = shownIn(game)
    .map((element) => [element, inkOf(element), !!card?.contains(element)])
    .filter(([, ink]) => ink.width);
  const faults = [];
  const expectThat = (holds, fault) => holds || faults.push(fault);

  expectThat(
    isInside(frame, new DOMRect(0, 0, innerWidth, innerHeight)),
    `the frame is off screen, to ${frame.right}×${frame.bottom}`,
  );
  expectThat(isInside(field, frame), 'the field is clipped');
  expectThat(Math.max(field.width, field.height) > 90, 'the field is tiny');
  for (const [i, [element, ink, onCard]] of shown.entries()) {
    const name = nameOf(element);
    expectThat(isInside(ink, frame) && (!onCard || isInside(ink, boxOf(card))), `${name} is clipped`);
    expectThat(onCard || !overlap(ink, field), `${name} is over the field`);
    if (element.closest('.pad')) expectThat(Math.min(ink.width, ink.height) >= 44, `${name} is small`);
    for (const [other, otherInk, otherOnCard] of shown.slice(0, i)) {
      if (onCard === otherOnCard && overlap(ink, otherInk) && !other.contains(element))
        faults.push(`${name} is over ${nameOf(other)}`);
    }
  }
  if (card?.matches('[part=intro]')) {
    for (const bar of game.shadowRoot.querySelectorAll('[part=hud] > *, .thumb'))
      expectThat(!overlap(boxOf(bar), boxOf(card)), `the start card covers ${nameOf(bar)}`);
  }
  if (card && !card.closest('.wide') && game.status !== 'over')
    for (const { x, y } of apples)
      expectThat(!overlap(game.cellRect(x, y), boxOf(card)), 'a card covers an apple');
  return faults;
}
