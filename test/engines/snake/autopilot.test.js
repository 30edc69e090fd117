import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { autoplay, key, RULE_SETS } from './play.js';

const DAY_MS = 86_400_000;

function playOut(options) {
  const match = autoplay(options);
  match.advance(DAY_MS);
  return match;
}

const covered = ({ state }) => new Set(state.body.map(key)).size;

test('it fills every board that has an even side and no walls', () => {
  const side = fc.integer({ min: 4, max: 7 });
  const options = fc
    .record({
      rules: fc.constantFrom(...RULE_SETS),
      cols: side,
      rows: side,
      wrap: fc.boolean(),
      apples: fc.constantFrom(1, 2, 5, 50),
      seed: fc.string(),
    })
    .filter(({ cols, rows }) => (cols * rows) % 2 === 0);
  const property = fc.property(options, (options) => {
    const match = playOut(options);
    assert.deepEqual([match.result?.reason, covered(match)], ['full', options.cols * options.rows]);
  });
  fc.assert(property, { seed: 3, numRuns: 100 });
});

test('it fills 16 by 16 in a third of the steps that going round and round would take', () => {
  const { result, state } = playOut({ seed: 'steps' });
  assert.deepEqual([result.reason, result.assisted], ['full', true]);
  assert.ok(state.steps < (256 * 256) / 4 / 3);
});

test('it covers most of a board with odd sides or with walls', () => {
  assert.ok(covered(playOut({ cols: 7, rows: 7 })) > 0.9 * 49);
  assert.ok(covered(playOut({ board: '......../......../..##..../......../......../........' })) > 0.8 * 46);
});

test('it ends its game among any walls', () => {
  const board = fc
    .array(fc.constantFrom(...'...#'), { minLength: 20, maxLength: 20 })
    .map((marks) => `.....${marks.join('')}`.match(/.{5}/g).join('/'));
  const options = fc.record({ rules: fc.constantFrom(...RULE_SETS), board, wrap: fc.boolean() });
  const property = fc.property(options, (options) => assert.equal(playOut(options).status, 'over'));
  fc.assert(property, { seed: 4, numRuns: 60 });
});

test('how time is cut does not change its game', () => {
  const match = autoplay({ cols: 6, rows: 6 });
  while (match.status === 'playing') match.advance(16.7);
  assert.deepEqual(match.state, playOut({ cols: 6, rows: 6 }).state);
});
