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

  // A bad link stays in the address, to be mended, until there is a drawing to keep.
  if (type === 'game-edit') byId('bad-link').hidden = true;
  if (!byId('bad-link').hidden) return;
  const kept = board ?? withRedCar(game.state, lastBoard);
  if (kept) history.replaceState({ editing: game.editing }, '', linkTo(kept));
}

/** With a fresh element, since setting an unchanged `board` would not undo the edits made to it. */
function followLink() {
  const linked = location.hash && linkedBoard(location.hash);
  byId('bad-link').hidden = linked !== null;
  // Whoever was sent a puzzle wants to play it. Anyone else came to make one.
  const editing = history.state?.editing ?? game?.editing ?? !linked;
  lastBoard = linked || STARTERS['School run'];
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
