import assert from 'node:assert/strict';
import { test } from 'node:test';
import { begin, bottomOf, leftOf, modern, msUntilChange, msUntilFall, piece, repeat } from './setup.js';

const wide = (options) => modern({ cols: 40, sequence: 'OOO', ...options });
const msUntilShift = (match) => msUntilChange(match, leftOf);

for (const rules of ['classic', 'modern']) {
  test(`${rules}: a held direction moves at once, after 167 ms, then every 33 ms, at any speed`, () => {
    const match = begin({ rules, cols: 40, sequence: 'O', speed: 3 });
    assert.equal(match.press('left'), true);
    assert.equal(leftOf(match), 18);
    assert.deepEqual(
      [1, 2, 3].map(() => msUntilShift(match)),
      [167, 33, 33],
    );
    match.release('left');
    match.advance(1000);
    assert.equal(leftOf(match), 15);
  });
}

test('repeats are the same at 30, 60, 144 and 240 frames a second', () => {
  for (const hertz of [30, 60, 144, 240]) {
    const match = wide();
    match.press('right');
    for (let frame = 0; frame < hertz / 2; frame++) match.advance(1000 / hertz);
    assert.equal(leftOf(match), 19 + 1 + 11);
  }
});

test('arr 0 goes straight to the wall once das has passed', () => {
  const match = wide({ das: 80, arr: 0 });
  match.press('left');
  assert.deepEqual([msUntilShift(match), leftOf(match)], [80, 0]);
});

test('under instant gravity a piece on its way to the wall falls into a gap', () => {
  const match = modern({ level: 20, das: 0, arr: 0, sequence: 'O', board: repeat('#..#######', 2) });
  match.press('left');
  assert.deepEqual(match.state.active, piece('O', '0', 1, 18));
});

test("the system's key repeat changes nothing", () => {
  const match = wide();
  match.press('left');
  match.press('soft-drop');
  match.advance(30);
  assert.deepEqual([match.press('left'), match.press('soft-drop')], [false, false]);
  assert.deepEqual([leftOf(match), bottomOf(match), msUntilShift(match)], [18, 1, 137]);
});

test('turns, hard drops and hold do not repeat', () => {
  const match = wide();
  for (const action of ['hold', 'hard-drop', 'rotate-cw']) match.press(action);
  const before = match.state;
  match.advance(999);
  assert.deepEqual(match.state, before);
});

test('with both directions held the newer wins, and releasing it returns to the older, still charged', () => {
  const match = wide();
  match.press('left');
  match.advance(167);
  match.press('right');
  assert.deepEqual([leftOf(match), msUntilShift(match), leftOf(match)], [18, 167, 19]);
  match.release('right');
  assert.deepEqual([leftOf(match), msUntilShift(match), leftOf(match)], [18, 33, 17]);
});

test('releasing the older direction leaves the newer alone', () => {
  const match = wide();
  match.press('left');
  match.press('right');
  match.advance(100);
  match.release('left');
  assert.deepEqual([msUntilShift(match), leftOf(match)], [67, 20]);
});

test('tapping the opposite direction does not cancel a held one', () => {
  const match = wide();
  match.press('left');
  match.advance(100);
  match.input('right');
  match.press('right');
  match.release('right');
  assert.deepEqual([leftOf(match), msUntilShift(match), leftOf(match)], [20, 67, 19]);
});

test('das stays charged from piece to piece', () => {
  const match = wide({ arr: 0 });
  match.press('left');
  match.advance(200);
  match.input('hard-drop');
  assert.equal(leftOf(match), 0);
  const stepping = wide();
  stepping.press('left');
  stepping.advance(170);
  stepping.input('hard-drop');
  assert.deepEqual([leftOf(stepping), msUntilShift(stepping)], [19, 30]);
});

test('a direction charges against a block, and moves as soon as there is room', () => {
  const match = modern({ board: ['...#......', ...repeat('..........', 3)], active: piece('O', '0', 4, 16) });
  assert.equal(match.press('left'), false);
  assert.deepEqual([msUntilShift(match), bottomOf(match)], [1000, 18]);
});

test('the engine sleeps while a held key can move nothing', () => {
  for (const arr of [0, 1]) {
    const match = wide({ das: 0, arr });
    match.press('left');
    match.advance(100);
    assert.equal(match.liveState.dueMs, 1000);
  }
  const landed = modern({ active: piece('O', '0', 4, 18) });
  landed.press('soft-drop');
  assert.equal(landed.liveState.dueMs, 500);
});

test('a held soft drop moves at once, then at sdf times gravity, for a point a row', () => {
  const match = wide();
  match.press('soft-drop');
  assert.deepEqual([bottomOf(match), msUntilFall(match), msUntilFall(match)], [1, 50, 50]);
  match.set({ sdf: 5 });
  assert.deepEqual([msUntilFall(match), match.score], [200, 4]);
  match.release('soft-drop');
  assert.deepEqual([msUntilFall(match), match.score], [1000, 4]);
});

test('a soft drop faster than a row a millisecond is instant, and still does not lock', () => {
  const match = wide({ level: 5, sdf: 1000 });
  match.press('soft-drop');
  assert.deepEqual([bottomOf(match), match.score, match.state.pieces], [19, 19, 0]);
});

test('instant gravity earns nothing from a held soft drop', () => {
  const match = wide({ level: 20 });
  match.press('soft-drop');
  match.input('hard-drop');
  assert.equal(match.score, 0);
});

test('new handling applies to a key that is already held', () => {
  const match = wide();
  match.press('left');
  match.advance(20);
  match.set({ das: 50, arr: 10 });
  assert.deepEqual([msUntilShift(match), msUntilShift(match)], [30, 10]);
});

test('a pause releases every held key', () => {
  const match = wide();
  for (const action of ['left', 'right', 'soft-drop']) match.press(action);
  match.pause();
  match.resume();
  assert.deepEqual([msUntilFall(match), leftOf(match)], [1000, 19]);
});
