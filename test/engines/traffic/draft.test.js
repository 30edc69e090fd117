import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import {
  draftOf,
  emptyDraft,
  occupantAt,
  readDraft,
  resize,
} from '../../../src/games/traffic-jam/editor/draft.js';
import {
  addVehicle,
  addWall,
  clear,
  erase,
  moveExit,
  sketch,
} from '../../../src/games/traffic-jam/editor/edits.js';
import { checkLot, checkPuzzle, EMPTY, WALL } from '../../../src/games/traffic-jam/rules/puzzle.js';
import { parsePuzzle, spellPuzzle } from '../../../src/games/traffic-jam/formats/index.js';

const draft = (text = '...B../...B../AA.B../....../...CC./x.....') => draftOf(parsePuzzle(text));
const ids = ({ vehicles }) => vehicles.map(({ id }) => id).join('');
const car = (x, y, axis = 'x') => ({ x, y, length: 2, axis });

test('an empty draft has the red car alone, at the start of the exit row', () => {
  assert.deepEqual(emptyDraft(6, 6).vehicles, [{ id: 'A', ...car(0, 2) }]);
  assert.equal(emptyDraft(8, 9).lane, 4);
});

test('occupantAt tells vehicles, walls, empty cells and the outside apart', () => {
  const at = (x, y) => occupantAt(draft(), { x, y });
  assert.deepEqual(
    [at(1, 2), at(0, 5), at(0, 0), at(6, 1), at(-1, 3)],
    [0, WALL, EMPTY, undefined, undefined],
  );
});

describe('sketch', () => {
  const from = (x, y, axis, reach) => sketch(draft(), { x, y }, axis, reach);

  test('runs either way, to three cells at most', () => {
    assert.deepEqual(from(1, 3, 'x', 0), { x: 1, y: 3, length: 1, axis: 'x' });
    assert.deepEqual(from(1, 3, 'x', 9), { x: 1, y: 3, length: 3, axis: 'x' });
    assert.deepEqual(from(5, 4, 'y', -9), { x: 5, y: 2, length: 3, axis: 'y' });
  });

  test('stops at a vehicle, a wall and the edge', () => {
    assert.deepEqual(from(1, 0, 'x', 4), car(1, 0));
    assert.deepEqual(from(2, 5, 'x', -2), car(1, 5));
    assert.deepEqual(from(4, 0, 'x', 2), car(4, 0));
  });
});

describe('the red car', () => {
  test('comes back as the next vehicle in line with the gap, and as no other', () => {
    let lot = erase(draft(), { x: 1, y: 2 });
    lot = addVehicle(addVehicle(lot, car(0, 0)), car(5, 2, 'y'));
    assert.deepEqual([lot.hasRed, ids(lot)], [false, 'BCDE']);
    lot = addVehicle(lot, car(1, 2));
    assert.deepEqual([lot.hasRed, ids(lot)], [true, 'ABCDE']);
  });

  test('is not replaced while it is there', () => {
    assert.equal(ids(addVehicle(draft(), car(4, 2))), 'ABCD');
  });

  test('follows an exit at the top, and leaves its letter to a vehicle that has it', () => {
    const lot = addVehicle(erase(draft('5x5-top-P.3.2.v.2-A.0.0.h.2'), { x: 3, y: 2 }), car(3, 3, 'y'));
    assert.deepEqual([lot.hasRed, ids(lot)], [true, 'BA']);
  });

  test('is all that clear leaves, as far from any gap as it can be', () => {
    const starts = {
      'right-A.1.1.h.2': [0, 1],
      'left-A.1.1.h.2': [4, 1],
      'top-A.1.1.v.2': [1, 3],
      'bottom-A.1.1.v.2': [1, 0],
    };
    for (const [text, start] of Object.entries(starts)) {
      const { vehicles, walls } = clear(draft(`6x5-${text}-B.4.4.h.2-0.0`));
      assert.deepEqual([vehicles.map(({ x, y }) => [x, y]), walls], [[start], []]);
    }
  });
});

test('resize drops what no longer fits, and keeps the gap on the lot', () => {
  const small = resize(draft(), 4, 5);
  assert.deepEqual([ids(small), small.walls], ['AB', []]);
  const low = resize(draft('6x6-right-A.0.5.h.2'), 6, 5);
  assert.deepEqual([low.hasRed, low.lane], [false, 2]);
});

test('a full 12 by 12 lot has an id for every vehicle', () => {
  let lot = erase(emptyDraft(12, 12), { x: 0, y: 5 });
  for (let i = 0; i < 72; i++) lot = addVehicle(lot, car(2 * (i % 6), Math.floor(i / 6)));
  assert.equal(parsePuzzle(spellPuzzle(lot)).vehicles.length, 72);
});

test('readDraft refuses what is no lot, and mends a lane that is off it', () => {
  for (const given of [null, 7, {}, { ...draft(), vehicles: [] }, { ...draft(), hasRed: false, cols: 4 }])
    assert.throws(() => readDraft(given), { code: 'bad-board' });
  assert.equal(readDraft({ ...draft(), hasRed: false, lane: 9 }).lane, 2);
});

test('any edits give a valid lot that can be stored, and change no earlier draft', () => {
  const cell = fc.record({ x: fc.integer({ min: -1, max: 7 }), y: fc.integer({ min: -1, max: 7 }) });
  const side = fc.integer({ min: 4, max: 8 });
  const draw =
    ([start, axis, reach]) =>
    (lot) => {
      const drawn = sketch(lot, start, axis, reach);
      return occupantAt(lot, start) === EMPTY && drawn.length > 1 ? addVehicle(lot, drawn) : lot;
    };
  const edit = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.tuple(cell, fc.constantFrom('x', 'y'), fc.integer({ min: -4, max: 4 })).map(draw),
    },
    { weight: 3, arbitrary: cell.map((at) => (lot) => erase(lot, at)) },
    cell.map((at) => (lot) => addWall(lot, at)),
    fc.tuple(side, side).map((size) => (lot) => resize(lot, ...size)),
    fc.constant(clear),
  );
  const start = fc.constantFrom('right-A.1.5.h.2', 'left-A.4.1.h.2', 'top-A.5.1.v.2', 'bottom-A.1.1.v.3');
  fc.assert(
    fc.property(start, fc.array(edit, { maxLength: 40, size: 'max' }), (text, edits) => {
      let lot = draft(`6x6-${text}`);
      for (const apply of edits) {
        const [before, copy] = [lot, structuredClone(lot)];
        lot = apply(before);
        assert.deepEqual(before, copy);
        (lot.hasRed ? checkPuzzle : checkLot)(lot);
        assert.deepEqual(readDraft(JSON.parse(JSON.stringify(lot))), lot);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

describe('moveExit', () => {
  const redAfter = (exit, lane, from = draft()) => {
    const moved = moveExit(from, exit, lane);
    checkPuzzle(moved);
    assert.deepEqual([moved.exit, moved.lane, moved.hasRed], [exit, lane, true]);
    assert.deepEqual([moved.vehicles.slice(1), moved.walls], [from.vehicles.slice(1), from.walls]);
    return moved.vehicles[0];
  };

  test('leaves the red car where it is in line, and takes it straight across where there is room', () => {
    assert.deepEqual(redAfter('left', 2), { id: 'A', ...car(0, 2) });
    assert.deepEqual(redAfter('right', 3), { id: 'A', ...car(0, 3) });
  });

  test('otherwise parks it as far from the gap as it can', () => {
    assert.deepEqual(redAfter('right', 5), { id: 'A', ...car(1, 5) });
    assert.deepEqual(redAfter('top', 0), { id: 'A', ...car(0, 3, 'y') });
    assert.deepEqual(redAfter('bottom', 4), { id: 'A', ...car(4, 0, 'y') });
  });

  test('removes it from a full lane, and the next vehicle drawn in line is red', () => {
    const full = moveExit(draft(), 'top', 3);
    assert.deepEqual([full.hasRed, ids(full)], [false, 'BC']);
    assert.equal(ids(addVehicle(moveExit(full, 'top', 1), car(1, 3, 'y'))), 'ABC');
  });

  test('ignores a lane outside the lot', () => {
    for (const lane of [-1, 6, 0.5]) assert.deepEqual(moveExit(draft(), 'top', lane), draft());
  });
});
