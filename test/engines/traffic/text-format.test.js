import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { cellsOf, exitAxis } from '../../../src/games/traffic-jam/rules/puzzle.js';
import {
  formatPuzzle,
  parsePuzzle,
  parsePuzzles,
  spellPuzzle,
} from '../../../src/games/traffic-jam/formats/index.js';

const car = (id, x, y, axis = 'x') => ({ id, x, y, length: 2, axis });
const lot = (vehicles, rest) => ({ cols: 4, rows: 4, exit: 'right', vehicles, walls: [], ...rest });

const anyId = fc.oneof(
  fc.constantFrom(...'ABCXoxz#/.-~,"0', '~0041', 'orientation'),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 4 }).filter((id) => !/[\s\p{C}]/u.test(id)),
);
const anySide = fc.integer({ min: 4, max: 12 });
const anyPiece = fc.record({
  id: anyId,
  x: fc.nat(11),
  y: fc.nat(11),
  length: fc.integer({ min: 1, max: 4 }),
  axis: fc.constantFrom('x', 'y'),
});

/** Drops pieces on a lot, keeping those that fit. A piece of one cell is a wall. */
function fillLot([[cols, rows, exit], redId, pieces]) {
  const puzzle = lot([car(redId, 1, 1, exitAxis(exit))], { cols, rows, exit });
  for (const piece of pieces) {
    const taken = [...puzzle.walls, ...puzzle.vehicles.flatMap(cellsOf)];
    const isFree = ({ x, y }) => x < cols && y < rows && !taken.some((it) => it.x === x && it.y === y);
    if (!cellsOf(piece).every(isFree) || puzzle.vehicles.some(({ id }) => id === piece.id)) continue;
    if (piece.length === 1) puzzle.walls.push({ x: piece.x, y: piece.y });
    else puzzle.vehicles.push({ ...piece });
  }
  return puzzle;
}

const anyFrame = fc.oneof(
  anySide.map((side) => [side, side, 'right']),
  fc.tuple(anySide, anySide, fc.constantFrom('right', 'left', 'top', 'bottom')),
);
const anyPuzzle = fc
  .tuple(anyFrame, fc.oneof(fc.constant('A'), anyId), fc.array(anyPiece, { maxLength: 30 }))
  .map(fillLot);

/** The usual form lists vehicles and walls in reading order. */
function inOrder({ vehicles: [red, ...others], walls, ...frame }) {
  const byPlace = (a, b) => a.y - b.y || a.x - b.x;
  return { ...frame, vehicles: [red, ...others.sort(byPlace)], walls: walls.toSorted(byPlace) };
}
const withoutIds = (puzzle) => ({ ...puzzle, vehicles: puzzle.vehicles.map((it) => ({ ...it, id: '' })) });

test('the usual form keeps the ids that fit and renames the rest', () => {
  const puzzle = lot([car('X', 0, 1), car('A', 0, 0), car('B', 2, 0), car('o', 0, 2), car('AB', 0, 3)]);
  assert.equal(formatPuzzle({ ...puzzle, walls: [{ x: 3, y: 3 }] }), 'CCBBAAooDDooEEox');
});

test('spelt lines never change, since recordings hold them', () => {
  assert.equal(spellPuzzle(lot([car('A', 0, 1), car('q', 3, 0, 'y')])), 'oooqAAoqoooooooo');
  assert.equal(spellPuzzle(lot([car('#', 0, 1)])), '4x4-right-~0023.0.1.h.2');
  const tall = lot([car('P', 1, 2, 'y'), car('AB', 0, 0)], { rows: 5, exit: 'top', walls: [{ x: 3, y: 4 }] });
  assert.equal(spellPuzzle(tall), '4x5-top-P.1.2.v.2-AB.0.0.h.2-3.4');
});

test('a lot with more vehicles than letters takes the long form', () => {
  const cars = Array.from({ length: 72 }, (_, i) => car(`v${i}`, 2 * (i % 6), Math.floor(i / 6)));
  const withCars = (count) => lot(cars.slice(0, count), { cols: 12, rows: 12 });
  assert.equal(formatPuzzle(withCars(50)).length, 144);
  for (const count of [51, 72]) assert.deepEqual(parsePuzzle(formatPuzzle(withCars(count))), withCars(count));
});

test('an invalid puzzle is not written', () => {
  for (const write of [formatPuzzle, spellPuzzle]) assert.throws(() => write(lot([])), { code: 'bad-board' });
});

test('formatPuzzle gives a URL-safe line that reads back', () => {
  const roundTrips = (puzzle) => {
    const line = formatPuzzle(puzzle);
    assert.equal(encodeURIComponent(line), line);
    assert.deepEqual(withoutIds(inOrder(parsePuzzle(line))), withoutIds(inOrder(puzzle)));
    assert.equal(formatPuzzle(parsePuzzle(line)), line);
  };
  fc.assert(fc.property(anyPuzzle, roundTrips), { seed: 3, numRuns: 300 });
});

test('spellPuzzle keeps every id, is idempotent, and its lines make a pack', () => {
  const roundTrips = (puzzles) => {
    const text = puzzles.map(spellPuzzle).join('\n');
    const read = parsePuzzles(text);
    assert.deepEqual(read.map(inOrder), puzzles.map(inOrder));
    assert.equal(read.map(spellPuzzle).join('\n'), text);
  };
  fc.assert(fc.property(fc.array(anyPuzzle, { minLength: 1, maxLength: 3 }), roundTrips), {
    seed: 4,
    numRuns: 200,
  });
});
