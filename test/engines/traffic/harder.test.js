import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findHardest } from '../../../src/games/traffic-jam/generator/harder.js';
import { PACK } from '../../../src/games/traffic-jam/rules/pack.js';
import { runToEnd } from '../../../src/games/traffic-jam/solver/slices.js';
import { parsePuzzle } from '../../../src/games/traffic-jam/formats/index.js';
import { plainSurvey, puzzleAt } from './plain-search.js';
import { check, surveyed, withIdlers } from './search-samples.js';

function checkHardest({ puzzle, toExit }) {
  const hardest = runToEnd(findHardest(puzzle));
  if (!toExit.size) return assert.equal(hardest, null);
  const position = String.fromCharCode(...hardest.puzzle.vehicles.map((it) => it[it.axis]));
  assert.deepEqual(hardest.puzzle, puzzleAt(puzzle, position), 'only the places change');
  assert.equal(hardest.moves, [...toExit.values()].at(-1));
  assert.equal(toExit.get(position), hardest.moves);
}

test('finds the position farthest from a solution, or null if there is none', () => {
  check(
    surveyed.filter(({ metric }) => metric === 'moves'),
    150,
    checkHardest,
  );
  for (const puzzle of [PACK[30], PACK[50]].map((board) => parsePuzzle(board))) {
    checkHardest({ puzzle, ...plainSurvey(puzzle) });
  }
});

test('copes with more solved positions than the first table holds', () => {
  const puzzle = withIdlers(parsePuzzle('ooooAAoooooooooo'), 5);
  assert.equal(runToEnd(findHardest(puzzle)).moves, 1);
});

test('refuses a bad puzzle, and one whose positions do not fit', () => {
  assert.throws(() => runToEnd(findHardest({})), { code: 'bad-board' });
  assert.throws(() => runToEnd(findHardest(withIdlers(parsePuzzle(PACK[0]), 11), 1)), { code: 'over-limit' });
});
