import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DIFFICULTIES } from '../../../src/games/traffic-jam/generator/difficulties.js';
import { generate, generateAsync, solve } from '../../../src/games/traffic-jam/solver/checked-searches.js';
import { checkPuzzle } from '../../../src/games/traffic-jam/rules/puzzle.js';
import { plainSolve } from './plain-search.js';

function checkGenerated(options) {
  const { cols = 6, rows = 6, walls = 0, minMoves, maxMoves } = options;
  const puzzle = generate(options);
  const [red, ...others] = puzzle.vehicles;
  checkPuzzle(puzzle);
  assert.deepEqual(
    [puzzle.cols, puzzle.rows, puzzle.exit, puzzle.walls.length],
    [cols, rows, 'right', walls],
  );
  assert.deepEqual([red.id, red.y, red.axis, red.length], ['A', (rows - 1) >> 1, 'x', 2]);
  assert.deepEqual(
    others,
    others.toSorted((a, b) => a.y - b.y || a.x - b.x),
  );
  assert.match(others.map(({ id }) => id).join(''), /^BC[^ox]*$/);
  assert.ok(puzzle.vehicles.reduce((cells, { length }) => cells + length, walls) >= (cols * rows) / 2);
  // A plain search cannot cope with a big lot.
  const fewest = cols * rows <= 36 ? plainSolve(puzzle) : solve(puzzle).moves.length;
  assert.ok(fewest >= minMoves && fewest <= maxMoves, `${fewest} moves for ${JSON.stringify(options)}`);
}

test('makes a puzzle of each difficulty', () => {
  for (const range of Object.values(DIFFICULTIES)) checkGenerated({ seed: 'monday', ...range });
  checkGenerated({ seed: 'monday', cols: 9, rows: 9, ...DIFFICULTIES.hard });
});

test('makes puzzles of any size, with walls', () => {
  for (let cols = 4; cols <= 12; cols++) {
    const rows = 4 + ((cols * 4 + 2) % 9);
    checkGenerated({ seed: cols, cols, rows, walls: cols % 3, ...DIFFICULTIES.easy });
  }
  checkGenerated({ cols: 12, rows: 12, ...DIFFICULTIES.medium });
});

test('hits an exact number of moves', () => {
  for (const side of [6, 10]) {
    for (const moves of [1, 2, 9])
      checkGenerated({ cols: side, rows: side, minMoves: moves, maxMoves: moves });
  }
});

test('the seed decides the puzzle, in one go or in slices', async () => {
  const options = { seed: 'tuesday', ...DIFFICULTIES.medium };
  assert.deepEqual(await generateAsync(options), generate(options));
  assert.notDeepEqual(generate({ ...options, seed: 'wednesday' }), generate(options));
});

test('gives up on a puzzle that cannot exist', () => {
  assert.throws(() => generate({ cols: 4, rows: 4, minMoves: 50 }), { code: 'no-puzzle-found' });
});

test('can be cancelled', async () => {
  const controller = new AbortController();
  const pending = generateAsync({
    minMoves: 99,
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  await assert.rejects(pending, { name: 'AbortError' });
});

test('refuses bad options', async () => {
  for (const options of [
    'easy',
    { cols: 3 },
    { rows: 6.5 },
    { minMoves: 0 },
    { minMoves: 9, maxMoves: 8 },
    { walls: 10 },
    { seed: {} },
    { moves: 5 },
  ]) {
    assert.throws(() => generate(options), { name: 'GameError', code: 'bad-option' });
    await assert.rejects(generateAsync(options), { name: 'GameError', code: 'bad-option' });
  }
});
