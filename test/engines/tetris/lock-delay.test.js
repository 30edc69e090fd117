import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bottomOf, leftOf, modern, msUntilFall, msUntilLock, piece, play, repeat } from './setup.js';

const onFloor = (options) => modern({ active: piece('O', '0', 4, 18), ...options });
const onLedge = () => modern({ board: repeat('#####.....', 2), active: piece('O', '0', 3, 16) });

function wiggle(match, times) {
  for (let i = 0; i < times; i++) assert.equal(match.input(i % 2 ? 'right' : 'left'), true);
  return match;
}

test('a piece locks 500 ms after it lands, at any level and speed', () => {
  assert.equal(msUntilLock(modern({ sequence: 'O' })), 19 * 1000 + 500);
  assert.equal(msUntilLock(modern({ sequence: 'O', speed: 10 })), 19 * 100 + 500);
  assert.equal(msUntilLock(modern({ level: 30 })), 500);
});

test('a shift or a turn restarts the lock delay', () => {
  for (const action of ['left', 'right', 'rotate-cw', 'rotate-ccw', 'rotate-180']) {
    const match = onFloor();
    match.advance(499);
    assert.equal(msUntilLock(play(match, action)), 500);
  }
});

test('refused inputs restart nothing and cost nothing', () => {
  const match = onFloor({ active: piece('O', '0', 0, 18) });
  match.advance(400);
  assert.equal(msUntilLock(play(match, 'left*20 soft-drop')), 100);
  assert.equal(msUntilLock(play(onFloor({ active: piece('O', '0', 0, 18) }), 'left*20 right')), 500);
});

test('shifts and turns share 15 resets, and a resting piece locks as it spends the last', () => {
  const match = play(wiggle(onFloor(), 8), 'rotate-cw*6');
  assert.equal(match.state.pieces, 0);
  assert.equal(play(match, 'left').state.pieces, 1);
});

test('moves before the first landing are free', () => {
  const match = play(wiggle(modern({ active: piece('O', '0', 4, 17) }), 40), 'soft-drop');
  assert.equal(wiggle(match, 14).state.pieces, 0);
  const level = wiggle(modern({ board: ['.......###'], active: piece('O', '0', 5, 17) }), 40);
  assert.equal(play(level, 'right rotate-cw*14').state.pieces, 0);
  assert.equal(play(level, 'rotate-cw').state.pieces, 1);
});

test('falling to a new lowest row refills the resets', () => {
  const match = play(wiggle(onLedge(), 12), 'right*2 soft-drop*2 rotate-cw*14');
  assert.equal(match.state.pieces, 0);
  assert.equal(play(match, 'rotate-cw').state.pieces, 1);
});

test('a piece that leaves its ledge does not lock, and falls a full delay later', () => {
  const match = onLedge();
  match.advance(450);
  assert.equal(msUntilFall(play(match, 'right*2')), 1000);
  assert.equal(match.state.pieces, 0);
});

test('being kicked up and landing on the same row refills nothing', () => {
  const match = wiggle(modern({ active: piece('T', '0', 3, 18) }), 12);
  play(match, 'rotate-cw rotate-ccw');
  assert.equal(bottomOf(match), 18);
  assert.equal(play(match, 'soft-drop').state.pieces, 0);
  assert.equal(play(match, 'left').state.pieces, 1);
});

test('with no resets left, a piece in the air locks as soon as it rests', () => {
  const match = wiggle(modern({ active: piece('T', '0', 3, 18) }), 13);
  play(match, 'rotate-cw rotate-ccw left right');
  assert.equal(msUntilLock(match), 1000);
});

test('a spin survives the lock delay', () => {
  const match = play(modern({ board: ['.###'], active: piece('T', '0', 0, 17) }), 'rotate-cw');
  match.advance(500);
  assert.deepEqual(match.state.lastLock, { lines: 1, spin: 'mini' });
});

test('a hard drop is ignored for 100 ms after a piece locks by itself, and only then', () => {
  const match = onFloor();
  match.advance(599);
  assert.equal(match.input('hard-drop'), false);
  match.advance(1);
  assert.deepEqual([match.input('hard-drop'), match.input('hard-drop')], [true, true]);
  assert.equal(wiggle(onFloor(), 15).input('hard-drop'), false);
});

test('going straight to the wall spends one reset, however wide the field', () => {
  const match = onFloor({ cols: 40, das: 0, arr: 0 });
  match.press('right');
  assert.deepEqual([leftOf(match), match.state.pieces], [38, 0]);
});
