// The puzzle on screen lives in the address: the game's events write it, and links and the Back button read it.
import { byId, create } from './dom.js';
import { embedCode } from './embed-code.js';
import { linkedBoard, linkTo } from './puzzle-link.js';
import { withRedCar } from './red-car.js';

const STARTERS = {
  'Open road': 'ooooooooooooAAoooooooooooooooooooooo',
  'School run': 'BCDEEEBCDFGGHAAFooHIoooooIJJoKoIoooK',
  Roadworks: 'BoCCDDBEEFGGAAHFIJooHFIJooooxKoxLLoK',
  Gridlock: 'BCCDDDBoEoFFAAEooGoHIIJGoHKKJLMMMoJL',
};

let game;
/** The last puzzle on screen that had its red car. */
let lastBoard;
/** The puzzle that the address opened, and whether the visitor has changed it since. */
let openedBoard;
let changed;

/** The board is null while the lot has no red car. */
function show({ target, type, detail: { board } }) {
  if (target !== game) return;
  byId('share').hidden = !board;
  byId('no-puzzle').hidden = !!board;
  if (board) {
    lastBoard = board;
    byId('link').show(linkTo(board));
    byId('embed').show(embedCode('traffic-jam', { board }));
  }

  // A link that was written by hand, or needs mending, stays as it is until there is a change to keep.
  openedBoard ??= board;
  changed ||= type === 'game-edit' || board !== openedBoard;
  if (changed) byId('bad-link').hidden = true;
  const kept = changed && (board ?? withRedCar(game.state, lastBoard));
  history.replaceState({ editing: game.editing }, '', kept ? linkTo(kept) : location.href);
}

/** With a fresh element, since setting an unchanged `board` would not undo the edits made to it. */
function followLink() {
  const linked = location.hash && linkedBoard(location.hash);
  byId('bad-link').hidden = linked !== null;
  // Whoever was sent a puzzle wants to play it. Anyone else came to make one.
  const editing = history.state?.editing ?? game?.editing ?? !linked;
  lastBoard = linked || STARTERS['School run'];
  openedBoard = null;
  changed = false;
  game = create('traffic-jam', { id: 'game', board: lastBoard, mode: editing ? 'edit' : 'play' });
  game.addEventListener('game-ready', show);
  game.addEventListener('game-edit', show);
  byId('stage').replaceChildren(game);
}

for (const [name, board] of Object.entries(STARTERS)) {
  const diagram = create('traffic-jam', { mode: 'view', board, 'aria-hidden': true });
  byId('starters').append(create('li', {}, create('a', { href: linkTo(board) }, diagram, name)));
}

addEventListener('hashchange', followLink);
followLink();
