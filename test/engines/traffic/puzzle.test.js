import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { applyMove, checkPuzzle, isSolved, legalMoves } from '../../../src/games/traffic-jam/rules/puzzle.js';

// ...B.
// .AAB.
// .....
// CC..x
const sample = () => ({
  cols: 5,
  rows: 4,
  exit: 'right',
  vehicles: [
    { id: 'A', x: 1, y: 1, length: 2, axis: 'x' },
    { id: 'B', x: 3, y: 0, length: 2, axis: 'y' },
    { id: 'C', x: 0, y: 3, length: 2, axis: 'x' },
  ],
  walls: [{ x: 4, y: 3 }],
});

test('legalMoves stops at vehicles, walls and edges', () => {
  assert.deepEqual(
    legalMoves(sample()).map(({ id, by }) => `${id} ${by}`),
    ['A -1', 'B 1', 'B 2', 'C 1', 'C 2'],
  );
});

describe('applyMove', () => {
  test('gives a puzzle that shares nothing with the old one', () => {
    const before = sample();
    const after = applyMove(before, { id: 'B', by: 2 });
    assert.equal(after.vehicles[1].y, 2);
    after.vehicles[0].x = after.walls[0].x = 0;
    assert.deepEqual(before, sample());
  });

  test('solves the puzzle when the red car touches the gap', () => {
    const open = applyMove(sample(), { id: 'B', by: 2 });
    assert.equal(isSolved(applyMove(open, { id: 'A', by: 1 })), false);
    assert.equal(isSolved(applyMove(open, { id: 'A', by: 2 })), true);
    assert.equal(isSolved(applyMove({ ...open, exit: 'left' }, { id: 'A', by: -1 })), true);
  });

  test('refuses what is no move', () => {
    for (const move of [null, { id: 'Z', by: 1 }, { id: 'B', by: 0.5 }, { id: 'B', by: '1' }, { id: 'B' }]) {
      assert.throws(() => applyMove(sample(), move), { code: 'illegal-move' });
    }
  });

  test('accepts just the legal moves, each of which can be taken back', () => {
    const anyMove = fc.record({ id: fc.constantFrom('A', 'B', 'C'), by: fc.integer({ min: -3, max: 3 }) });
    const walk = (moves) => {
      let puzzle = sample();
      for (const move of moves) {
        if (legalMoves(puzzle).some(({ id, by }) => id === move.id && by === move.by)) {
          const next = applyMove(puzzle, move);
          assert.deepEqual(applyMove(next, { ...move, by: -move.by }), puzzle);
          puzzle = next;
        } else assert.throws(() => applyMove(puzzle, move), { code: 'illegal-move' });
      }
    };
    fc.assert(fc.property(fc.array(anyMove, { minLength: 20 }), walk), { seed: 5 });
  });
});

describe('checkPuzzle', () => {
  const changed = (fields) => ({ ...sample(), ...fields });
  const withB = (fields) =>
    changed({ vehicles: sample().vehicles.map((it) => (it.id === 'B' ? { ...it, ...fields } : it)) });
  const faults = {
    'no puzzle': [null, /puzzle is needed/],
    'a narrow lot': [changed({ cols: 3 }), /4 to 12/],
    'a tall lot': [changed({ rows: 13 }), /4 to 12/],
    'an unknown exit': [changed({ exit: 'up' }), /no side/],
    'no vehicles': [changed({ vehicles: [] }), /no red car/],
    'an exit across the red car': [changed({ exit: 'top' }), /out of line/],
    'a wall off the lot': [changed({ walls: [{ x: -1, y: 1 }] }), /wall leaves the lot/],
    'a vehicle on a wall': [withB({ x: 4, y: 2 }), /B overlaps the wall at row 4, column 5/],
    'an overlap': [withB({ x: 2 }), /B overlaps the vehicle A at row 2, column 3/],
    'an endless vehicle': [withB({ length: 1e15 }), /B leaves the lot at row 5, column 4/],
    'a vehicle of one cell': [withB({ length: 1 }), /length 1/],
    'a place between cells': [withB({ x: 2.5 }), /whole x and y/],
    'an unknown axis': [withB({ axis: 'z' }), /axis x or y/],
    'a repeated id': [withB({ id: 'A' }), /id of another/],
    'an id with a space': [withB({ id: 'a b' }), /without spaces/],
  };

  test('passes a valid puzzle', () => checkPuzzle(sample()));

  for (const [name, [puzzle, message]] of Object.entries(faults)) {
    test(`refuses ${name}, as legalMoves and applyMove do`, () => {
      for (const use of [checkPuzzle, legalMoves, applyMove]) {
        assert.throws(() => use(puzzle), { name: 'GameError', code: 'bad-board', message });
      }
    });
  }
});
