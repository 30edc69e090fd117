import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { PlaceFinder } from '../../../src/games/tetris/bots/places.js';
import { stepsTo } from '../../../src/games/tetris/bots/route.js';
import { situationOf, tWaitsOf } from '../../../src/games/tetris/bots/situation.js';
import { ABILITIES } from '../../../src/games/tetris/bots/skills.js';
import { clearRows } from '../../../src/games/tetris/bots/stack.js';
import { PIECE_TYPES } from '../../../src/games/tetris/rules/pieces.js';
import { begin } from './setup.js';

const finder = new PlaceFinder();

test('an empty field has the known number of places for each piece', () => {
  const freedom = { headroom: 20, kicks: true, grounded: false };
  const counts = PIECE_TYPES.map((_, type) => finder.find(Array(10).fill(0), type, freedom).length);
  assert.deepEqual(counts, [17, 34, 34, 9, 17, 34, 17]);
});

test('rows are cleared from a bit board, adjacent or not', () => {
  const stack = [0b11111, 0b01011, 0b11010];
  clearRows(stack, 0b01010);
  assert.deepEqual(stack, [0b111, 0b001, 0b100]);
});

test('the wait for a T is read from the previews, and past them from the bag', () => {
  const waits = (pieces, dealt) =>
    tWaitsOf(
      [...pieces].map((type) => PIECE_TYPES.indexOf(type)),
      dealt,
    );
  // The first bag's last piece has to be its T.
  assert.deepEqual(waits('IJLOSZ', 6), [6, 5, 4, 3, 2, 1]);
  // This bag's T is out, and the next one's comes fourth on average.
  assert.deepEqual(waits('IJTOSZ', 6), [2, 1, 8, 7, 6, 5]);
  // That T was the last bag's, so one is among the five pieces left.
  assert.deepEqual(waits('IJTOSZ', 9), [2, 1, 6, 5, 4, 3]);
});

test('the rules agree with every place and spin found on a bit board', () => {
  const row = fc
    .integer({ min: 0, max: 254 })
    .map((bits) => bits.toString(2).padStart(8, 0).replaceAll(0, '.').replaceAll(1, '#'));
  const game = fc.record({
    board: fc.array(row, { minLength: 3, maxLength: 6 }),
    sequence: fc.constantFrom(...PIECE_TYPES, 'T', 'T', 'T'),
    rules: fc.constantFrom('classic', 'modern', 'modern'),
    level: fc.constantFrom(1, 20),
  });
  let spins = 0;
  const property = fc.property(game, (options) => {
    const { liveState: engine } = begin(options);
    const now = situationOf(engine, ABILITIES.expert, 0, !engine.delayMs);
    for (const place of finder.find(now.stack, PIECE_TYPES.indexOf(options.sequence), now)) {
      const match = begin(options);
      for (const step of stepsTo(match.liveState, place, now.floorRow)) {
        do assert.ok(match.input(step));
        while (step === 'soft-drop' && match.liveState.dropRows);
      }
      match.input('hard-drop');
      const { cells, spin } = match.liveState.lastLock;
      assert.deepEqual(
        cells,
        place.shape.cells.map(({ x, y }) => ({ x: place.x + x, y: now.floorRow - place.top + y })),
      );
      if (place.spin === 'none') continue;
      assert.equal(spin, place.spin);
      spins++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
  assert.ok(spins > 0, `${spins} spins`);
});
