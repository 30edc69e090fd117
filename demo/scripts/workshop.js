// The puzzle lives in the address, as `#board=…`: edits write it, and links and the Back button read it.
import { byId, create } from './dom.js';
import { embedCode } from './embed-code.js';

const STARTERS = {
  'Open road': 'ooooooooooooAAoooooooooooooooooooooo',
  'School run': 'BCDEEEBCDFGGHAAFooHIoooooIJJoKoIoooK',
  Roadworks: 'BoCCDDBEEFGGAAHFIJooHFIJooooxKoxLLoK',
  Gridlock: 'BCCDDDBoEoFFAAEooGoHIIJGoHKKJLMMMoJL',
};

const game = byId('game');
const linkTo = (board) => new URL(`#${new URLSearchParams({ board })}`, location.href).href;
const linkedBoard = () => new URLSearchParams(location.hash.slice(1)).get('board');

/** The board is null while the lot has no red car. */
function show(board) {
  game.board = board;
  byId('share').hidden = !board;
  byId('no-puzzle').hidden = !!board;
  if (!board) return;
  byId('link').show(linkTo(board));
  byId('embed').show(embedCode('traffic-jam', { board }));
}

function followLink() {
  show(linkedBoard() || STARTERS['School run']);
}

for (const [name, board] of Object.entries(STARTERS)) {
  const diagram = create('traffic-jam', { mode: 'view', board, 'aria-hidden': true });
  byId('starters').append(create('li', {}, create('a', { href: linkTo(board) }, diagram, name)));
}

game.addEventListener('game-edit', ({ detail: { board } }) => {
  history.replaceState(null, '', board ? linkTo(board) : location.pathname);
  show(board);
});
addEventListener('hashchange', followLink);

// Whoever was sent a puzzle wants to play it. Anyone else came to make one.
game.mode = linkedBoard() ? 'play' : 'edit';
followLink();
