import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pointsFor } from '../../../src/games/tetris/rules/scoring.js';
import { modern, piece, play, repeat } from './setup.js';

/** Plays a piece to the bottom and returns what its lock scores, without drop points. */
function lock(match, before = '', after = '') {
  if (before) play(match, before);
  play(match, 'soft-drop*30');
  if (after) play(match, after);
  const { score } = match;
  assert.equal(match.liveState.dropRows, 0);
  match.input('hard-drop');
  return match.score - score;
}

const INTO_WELL = 'rotate-cw right*9';
const well = (rows, options) => modern({ board: [...repeat('#####.', rows), '.#####'], ...options });
const TRIPLE_SLOT = ['##....', '#.....', '#.####', '#..###', '#.####'];

test('the table of points', () => {
  const plain = { backToBack: false, combo: 0, perfect: false };
  const table = { none: [0, 100, 300, 500, 800], mini: [100, 200, 400], full: [400, 800, 1200, 1600] };
  for (const [spin, points] of Object.entries(table)) {
    assert.deepEqual(
      points.map((_, lines) => pointsFor({ ...plain, spin, lines })),
      points,
    );
  }
});

test('plain clears score 100, 300, 500 or 800, times the level', () => {
  const points = [0, 1, 2, 3, 4].map((rows) => lock(well(rows, { sequence: 'I', level: 3 }), INTO_WELL));
  assert.deepEqual(points, [0, 300, 900, 1500, 2400]);
});

test('T-spins score 400, 800, 1200 or 1600', () => {
  const active = piece('T', 'R', 0, 17);
  const boards = [
    ['#....', '...#.', '#.##.'],
    ['#....', '...#.', '#.###'],
    ['#....', '...##', '#.###'],
  ];
  assert.deepEqual(
    boards.map((board) => lock(modern({ board, active }), 'rotate-cw')),
    [400, 800, 1200],
  );
  assert.equal(lock(modern({ board: TRIPLE_SLOT, active: piece('T', '0', 1, 15) }), 'rotate-cw'), 1600);
});

test('mini T-spins score 100, 200 or 400', () => {
  const active = piece('T', '0', 0, 17);
  assert.equal(lock(modern({ board: ['.##.'], active }), 'rotate-cw'), 100);
  assert.equal(lock(modern({ board: ['.###'], active }), 'rotate-cw'), 200);
  const board = ['..#..', '.....', '##...', '##..#', '##.##'];
  assert.equal(lock(modern({ board, active: piece('T', '2', 1, 15) }), 'rotate-ccw'), 400);
});

test('the level in force before the clear counts, and surplus rows carry over', () => {
  const match = modern({ rows: 30, board: [...repeat('#####.', 20), '.#####'], sequence: 'IIIII' });
  const turns = [1, 2, 3, 4, 5].map(() => [lock(match, INTO_WELL), match.state.level]);
  assert.deepEqual(turns, [
    [800, 1],
    [1250, 1],
    [1300, 2],
    [2700, 2],
    [2800, 3],
  ]);
});

test('four rows twice in a row score 2050', () => {
  const match = well(8, { sequence: 'II' });
  assert.equal(lock(match, INTO_WELL) + lock(match, INTO_WELL), 2050);
  const { backToBack, combo, perfect } = match.liveState.lastLock;
  assert.deepEqual({ backToBack, combo, perfect }, { backToBack: true, combo: 1, perfect: false });
});

test('a T-spin double, a piece that clears nothing and a T-spin triple score 3600', () => {
  const board = [
    '.........#',
    '#######...',
    '########.#',
    '##.......#',
    '#........#',
    '#.########',
    '#..#######',
    '#.########',
  ];
  const match = modern({ board, active: piece('T', 'L', 7, 12), sequence: 'OT' });
  assert.equal(lock(match, 'rotate-ccw'), 1200);
  assert.equal(lock(match, 'right*3'), 0);
  assert.equal(lock(match, 'left', 'left rotate-cw'), 2400);
});

test('a lock that clears nothing keeps the back-to-back chain, and a plain clear ends it', () => {
  const kept = well(8, { sequence: 'IOI' });
  assert.deepEqual([lock(kept, INTO_WELL), lock(kept), lock(kept, INTO_WELL)], [800, 0, 1200]);
  const ended = modern({ board: [...repeat('###.', 8), '.###'], sequence: 'III' });
  assert.deepEqual([lock(ended, INTO_WELL), lock(ended), lock(ended, INTO_WELL)], [800, 100 + 50, 800 + 100]);
});

test('a mini that clears a row starts the chain, and a spin that clears nothing does not', () => {
  const afterMini = (top) => {
    const board = [top, ...repeat('#####.', 4), '.#####'];
    const match = modern({ board, active: piece('T', '0', 0, 12), sequence: 'I' });
    return [lock(match, 'rotate-cw'), lock(match, INTO_WELL)];
  };
  assert.deepEqual(afterMini('.#####'), [200, 1200 + 50]);
  assert.deepEqual(afterMini('.####.'), [100, 800]);
});

test('the nth clear in a row adds 50 (n - 1) times the level, and a piece that clears nothing resets that', () => {
  const board = [...repeat('##....##', 3), '.#######'];
  const match = modern({ board: ['##....##', ...board], sequence: 'IIIOI', level: 2 });
  const points = [lock(match), lock(match), lock(match), lock(match, 'left*9'), lock(match)];
  assert.deepEqual(points, [200, 300, 400, 0, 200]);
});

test('a perfect clear adds 800, 1200, 1800 or 2000, times the level', () => {
  const level = 2;
  assert.equal(lock(modern({ level, cols: 4, sequence: 'I' })), 2 * (100 + 800));
  assert.equal(lock(modern({ level, board: repeat('#..#', 2), sequence: 'O' })), 2 * (300 + 1200));
  assert.equal(
    lock(modern({ level, board: ['..##', '#.##', '#.##'], sequence: 'L' }), 'rotate-ccw'),
    2 * (500 + 1800),
  );
  assert.equal(lock(modern({ level, board: repeat('###.', 4), sequence: 'I' }), INTO_WELL), 2 * (800 + 2000));
});

test('a back-to-back four-row perfect clear scores 4400, besides its combo', () => {
  const match = modern({ board: repeat('###.', 8), sequence: 'II' });
  assert.deepEqual([lock(match, INTO_WELL), lock(match, INTO_WELL)], [800, 4400 + 50]);
  assert.equal(match.liveState.lastLock.perfect, true);
});
