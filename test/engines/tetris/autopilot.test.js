import assert from 'node:assert/strict';
import { test } from 'node:test';
import { begin, piece, repeat, stackOf } from './setup.js';

function watch(options) {
  const match = begin({ autoplay: true, seed: 'watch', ...options });
  match.advance(86_400_000);
  return match;
}

for (const rules of ['classic', 'modern']) {
  test(`${rules}: it survives 1,500 pieces, through every level`, () => {
    const { result, state } = watch({ rules, pieces: 1500 });
    assert.deepEqual([result.reason, result.assisted], ['goal', true]);
    assert.ok(state.level > 50);
  });

  test(`${rules}: it plays two pieces a second, times the speed`, () => {
    assert.equal(watch({ rules, pieces: 20 }).result.durationMs, 10_000);
    assert.equal(watch({ rules, pieces: 20, speed: 5 }).result.durationMs, 2000);
  });

  test(`${rules}: gravity upsets no plan, at any level or speed short of an instant fall`, () => {
    const { board } = watch({ rules, pieces: 22 }).state;
    for (const level of [5, 10, 15, 19]) {
      for (const speed of [0.1, 1, 10])
        assert.deepEqual(watch({ rules, pieces: 22, level, speed }).state.board, board);
    }
  });

  test(`${rules}: it plays to an end on the smallest and largest fields`, () => {
    for (const level of [1, 20]) {
      for (const [cols, rows] of [
        [4, 4],
        [40, 4],
        [4, 80],
      ]) {
        assert.equal(watch({ rules, cols, rows, level, pieces: 100 }).status, 'over');
      }
      assert.ok(watch({ rules, cols: 40, rows: 80, level, pieces: 100 }).state.lines >= 4);
    }
  });
}

test('it takes four rows when it can', () => {
  assert.deepEqual(stackOf(watch({ board: repeat('#########.', 4), sequence: 'I', pieces: 1 })), []);
});

test('it kicks a piece in where that is best', () => {
  const board = ['##....', '#.....', '#.####', '#..###', '#.####'];
  const match = watch({ rules: 'modern', board, active: piece('T', '0', 2, 15), pieces: 1 });
  assert.deepEqual(match.state.lastLock, { lines: 3, spin: 'full' });
});

test('it keeps up with a change of speed in the middle of a piece', () => {
  const options = { level: 8, speed: 0.1, board: repeat('#########.', 4), sequence: 'I', pieces: 1 };
  const match = begin({ autoplay: true, ...options });
  match.advance(300);
  match.set({ speed: 10 });
  match.advance(50);
  assert.equal(match.state.lines, 4);
});

test('its taps are spread out, so that they can be followed', () => {
  const match = begin({ autoplay: true, board: repeat('#########.', 4), sequence: 'I' });
  const pictures = new Set();
  for (let ms = 0; ms < 480; ms += 16) {
    pictures.add(JSON.stringify(match.state.active));
    match.advance(16);
  }
  // As spawned, after the turn, and after each of four shifts.
  assert.equal(pictures.size, 6);
});
