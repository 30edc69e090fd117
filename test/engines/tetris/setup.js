// What the Tetris tests share. Boards are drawn as rows, top first, and y runs downward from the visible top.
import { Match } from '../../../src/core/match.js';
import { tetris } from '../../../src/games/tetris/index.js';

export const ACTIONS = [
  'left',
  'right',
  'rotate-cw',
  'rotate-ccw',
  'rotate-180',
  'soft-drop',
  'hard-drop',
  'hold',
];

const PICTURES = {
  I: ['..../####', '..#./..#./..#./..#.', '..../..../####', '.#../.#../.#../.#..'],
  J: ['#../###', '.##/.#./.#.', '.../###/..#', '.#./.#./##.'],
  L: ['..#/###', '.#./.#./.##', '.../###/#..', '##./.#./.#.'],
  O: ['##/##', '##/##', '##/##', '##/##'],
  S: ['.##/##.', '.#./.##/..#', '.../.##/##.', '#../##./.#.'],
  T: ['.#./###', '.#./.##/.#.', '.../###/.#.', '.#./##./.#.'],
  Z: ['##./.##', '..#/.##/.#.', '.../##./.##', '.#./##./#..'],
};

/** A piece as `state` shows it, with its box's top left corner at `left`, `top`. */
export function piece(type, orientation, left, top) {
  const rows = PICTURES[type]['0R2L'.indexOf(orientation)].split('/');
  const cells = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (mark === '#' ? { x: left + x, y: top + y } : [])),
  );
  return { type, orientation, cells };
}

/** A match that has begun. `board` may be a list of rows. */
export function begin({ board, ...options } = {}) {
  const match = new Match(tetris, { ...options, board: Array.isArray(board) ? board.join('/') : board });
  match.start();
  return match;
}

export const modern = (options) => begin({ rules: 'modern', ...options });

/** Taps actions, written as in `left*3 hard-drop`. */
export function play(match, script) {
  for (const word of script.split(' ')) {
    const [action, times = 1] = word.split('*');
    for (let i = 0; i < times; i++) match.input(action);
  }
  return match;
}

export const repeat = (row, count) => Array(count).fill(row);
export const leftOf = (match) => Math.min(...match.state.active.cells.map(({ x }) => x));
export const bottomOf = (match) => Math.max(...match.state.active.cells.map(({ y }) => y));

/** The rows from the highest block down. */
export function stackOf(match) {
  const { board } = match.state;
  const top = board.findIndex((row) => /[^.]/.test(row));
  return top < 0 ? [] : board.slice(top);
}

/** Lets time pass until `measure` changes, and says how long that took. */
export function msUntilChange(match, measure) {
  const before = measure(match);
  for (let ms = 1; ms <= 20_000; ms++) {
    match.advance(1);
    if (measure(match) !== before) return ms;
  }
  return Infinity;
}

export const msUntilLock = (match) => msUntilChange(match, ({ liveState: engine }) => engine.pieces);
export const msUntilFall = (match) =>
  msUntilChange(match, ({ liveState: engine }) => engine.active.cells[0].y);
