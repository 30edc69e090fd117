import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PACK, PACK_PARS } from '../../../src/games/traffic-jam/rules/pack.js';
import { parsePuzzle } from '../../../src/games/traffic-jam/formats/index.js';
import { plainSolve } from './plain-search.js';

const puzzles = PACK.map((board) => parsePuzzle(board));

test('each par is the fewest moves', () => {
  assert.deepEqual(
    puzzles.map((puzzle) => plainSolve(puzzle)),
    PACK_PARS,
  );
});

test('60 different 6 by 6 puzzles rise from 2 moves to 40 or more', () => {
  assert.equal(new Set(PACK).size, 60);
  assert.ok(PACK.every((board) => board.length === 36));
  assert.deepEqual(
    PACK_PARS,
    PACK_PARS.toSorted((a, b) => a - b),
  );
  assert.equal(PACK_PARS[0], 2);
  assert.ok(PACK_PARS.at(-1) >= 40);
});

test('the first levels are lively, and have no walls', () => {
  assert.ok(puzzles.slice(0, 20).every(({ vehicles, walls }) => vehicles.length >= 8 && !walls.length));
});
