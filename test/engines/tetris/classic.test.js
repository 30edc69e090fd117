import assert from 'node:assert/strict';
import { test } from 'node:test';
import { begin, bottomOf, leftOf, msUntilFall, msUntilLock, piece, play, repeat, stackOf } from './setup.js';

test('the field is 10 by 20, and the rules are classic, unless told otherwise', () => {
  const match = begin();
  assert.deepEqual(match.state.board, repeat('..........', 20));
  assert.equal(match.recording.options.rules, 'classic');
});

test('a new piece drops one row into view at once, if it can', () => {
  assert.deepEqual(begin({ sequence: 'T' }).state.active, piece('T', '0', 3, -1));
  assert.deepEqual(
    begin({ sequence: 'T', board: repeat('....#.....', 20) }).state.active,
    piece('T', '0', 3, -2),
  );
});

test('left and right move the piece one cell, as far as a wall or a block', () => {
  const match = begin({ sequence: 'O', board: repeat('........#.', 20) });
  assert.equal(match.input('left'), true);
  assert.equal(leftOf(match), 3);
  assert.equal(leftOf(play(match, 'left*9')), 0);
  assert.equal(match.input('left'), false);
  assert.equal(leftOf(play(match, 'right*9')), 6);
});

test('a piece turns only if it fits where it is', () => {
  assert.deepEqual(play(begin({ sequence: 'T' }), 'rotate-cw').state.active, piece('T', 'R', 3, -1));
  assert.deepEqual(play(begin({ sequence: 'T' }), 'rotate-ccw').state.active, piece('T', 'L', 3, -1));
  const active = piece('T', 'R', -1, 5);
  const match = begin({ active });
  assert.equal(match.input('rotate-cw'), false);
  assert.equal(match.input('rotate-ccw'), false);
  assert.deepEqual(match.state.active, active);
});

test('a drop keeps the column and orientation, locks, and scores nothing', () => {
  const match = play(begin({ sequence: 'LO' }), 'rotate-cw left*2 soft-drop hard-drop');
  assert.deepEqual(stackOf(match), ['..L.......', '..L.......', '..LL......']);
  assert.equal(match.state.active.type, 'O');
  assert.equal(match.score, 0);
});

test('the piece falls one row every 500 ms, whatever moves it makes', () => {
  const match = begin({ sequence: 'T' });
  assert.equal(msUntilFall(match), 500);
  match.advance(300);
  play(match, 'left rotate-cw');
  assert.equal(msUntilFall(match), 200);
});

test('a piece that cannot fall locks at its next tick, and moves do not delay that', () => {
  const match = begin({ sequence: 'OT' });
  match.advance(19 * 500 + 400);
  play(match, 'left right '.repeat(10) + 'left');
  assert.equal(msUntilLock(match), 100);
  assert.deepEqual(stackOf(match), repeat('...OO.....', 2));
  assert.equal(match.input('hard-drop'), true);
});

test('a piece slid off a ledge falls at the tick that would have locked it', () => {
  const match = begin({ board: ['####......'], active: piece('O', '0', 3, 17) });
  match.advance(400);
  match.input('right');
  assert.equal(msUntilFall(match), 100);
});

test('a held soft drop is fast, but locks no sooner and scores nothing', () => {
  const match = begin({ sequence: 'O' });
  match.press('soft-drop');
  match.advance(18 * 25);
  assert.equal(bottomOf(match), 19);
  assert.equal(msUntilLock(match), 500);
  assert.equal(match.score, 0);
});

test('full rows vanish together, adjacent or not, and blocks do not fall into holes', () => {
  const board = ['J.........', '#########.', 'S.S######.', '#########.', 'Z.#######.'];
  const match = play(begin({ board, active: piece('I', 'R', 7, 0) }), 'hard-drop');
  assert.deepEqual(stackOf(match), ['J.........', 'S.S######I', 'Z.#######I']);
  assert.equal(match.state.lines, 2);
});

test('rows score 100, 300, 500 or 800, times the level', () => {
  for (const level of [1, 7]) {
    const scores = [1, 2, 3, 4].map(
      (rows) =>
        play(begin({ level, board: repeat('###.', rows), active: piece('I', 'R', 1, 0) }), 'hard-drop').score,
    );
    assert.deepEqual(scores, [100 * level, 300 * level, 500 * level, 800 * level]);
  }
});

test('there are no bonuses for spins, chains or an empty field', () => {
  const match = begin({ board: repeat('###.', 8), sequence: 'II' });
  play(match, 'rotate-cw right hard-drop rotate-cw right hard-drop');
  assert.equal(match.score, 1600);
  const spin = begin({ board: ['#...', '...#', '#.##'], active: piece('T', 'R', 0, 17) });
  play(spin, 'rotate-cw hard-drop');
  assert.deepEqual([spin.score, spin.state.lastLock], [300, { lines: 2, spin: 'none' }]);
});

test('the level rises every 10 rows', () => {
  const match = begin({ cols: 4, level: 3, sequence: 'I'.repeat(20) });
  assert.equal(play(match, 'hard-drop*9').state.level, 3);
  assert.equal(play(match, 'hard-drop').state.level, 4);
  assert.equal(match.score, 10 * 300);
  assert.equal(msUntilFall(match), 307);
  assert.equal(play(match, 'hard-drop*10').state.level, 5);
});

test('the delay shrinks by 15% a level, to no less than 50 ms', () => {
  for (let level = 1; level <= 30; level++) {
    assert.equal(begin({ level }).state.delayMs, Math.max(50, Math.round(500 * 0.85 ** (level - 1))));
  }
});

test('the game ends when a new piece cannot be placed', () => {
  const match = play(begin({ board: repeat('....##....', 19), sequence: 'OO' }), 'hard-drop');
  assert.deepEqual(match.result, { won: false, reason: 'top-out', durationMs: 0, assisted: false });
  assert.equal(match.state.active, null);
});

test('the game ends when a piece locks wholly above the field', () => {
  const match = play(begin({ board: repeat('##........', 20), active: piece('O', '0', 0, -2) }), 'hard-drop');
  assert.equal(match.result.reason, 'top-out');
});

test('the short version ends when the first piece has landed', () => {
  const match = begin({ pieces: 1 });
  match.advance(60_000);
  assert.deepEqual(match.result, { won: true, reason: 'goal', durationMs: 10_000, assisted: false });
  assert.equal(match.state.pieces, 1);
});

test('one next piece and the landing place are on show', () => {
  const match = begin({ sequence: 'OTS', board: ['....#.....'] });
  assert.deepEqual(match.state.next, ['T']);
  assert.equal(match.liveState.dropRows, 18);
});

test('hold and half turns do nothing', () => {
  const match = begin();
  const before = match.state;
  assert.deepEqual(
    [match.input('hold'), match.input('rotate-180'), match.liveState.canHold],
    [false, false, false],
  );
  assert.deepEqual(match.state, before);
});
