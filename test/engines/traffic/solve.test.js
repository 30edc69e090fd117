import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { generate, solve, solveAsync } from '../../../src/games/traffic-jam/solver/checked-searches.js';
import { PACK, PACK_PARS } from '../../../src/games/traffic-jam/rules/pack.js';
import { searchSolution } from '../../../src/games/traffic-jam/solver/solve.js';
import { parsePuzzle } from '../../../src/games/traffic-jam/formats/index.js';
import { plainSolve } from './plain-search.js';
import { check, play, surveyed, withIdlers } from './search-samples.js';

const level = (par) => parsePuzzle(PACK[PACK_PARS.findIndex((it) => it >= par)]);

test('gives the fewest moves or steps on any lot, or proves that there is no solution', () => {
  check(surveyed, 400, ({ puzzle, metric, fewest }) => {
    const before = structuredClone(puzzle);
    const solution = solve(puzzle, { metric });
    assert.deepEqual(puzzle, before);
    assert.equal(solution.status, fewest === null ? 'unsolvable' : 'solved');
    if (fewest === null) return;
    assert.equal(solution.optimal, true);
    assert.equal(play(puzzle, solution.moves, metric), fewest);
  });
});

test('with little memory it claims only what is true', () => {
  const seen = new Set();
  const hold = (puzzle, metric, fewest, maxMemoryMb) => {
    const { status, moves, optimal } = solve(puzzle, { metric, maxMemoryMb });
    seen.add(optimal === false ? 'unproven' : status);
    if (status === 'unsolvable') assert.equal(fewest, null);
    if (status !== 'solved') return;
    const length = play(puzzle, moves, metric);
    assert.ok(optimal ? length === fewest : length >= fewest);
  };
  check(surveyed, 200, ({ puzzle, metric, fewest }) => {
    for (const maxMemoryMb of [0.01, 0.04]) hold(puzzle, metric, fewest, maxMemoryMb);
  });
  for (const [i, board] of PACK.entries())
    hold(withIdlers(parsePuzzle(board), 2), 'moves', PACK_PARS[i], 0.1);
  hold(withIdlers(level(30), 2), 'steps', plainSolve(level(30), 'steps'), 2);
  hold(withIdlers(level(40), 1), 'moves', plainSolve(level(40)), 2);
  assert.deepEqual([...seen].sort(), ['gave-up', 'solved', 'unproven', 'unsolvable']);
});

test('proves a solution among far more positions than fit the memory', () => {
  const solution = solve(withIdlers(level(7), 11), { maxMemoryMb: 16 });
  assert.equal(solution.optimal, true);
  assert.equal(solution.moves.length, solve(level(7)).moves.length);
});

const roomy = generate({ seed: 's30', cols: 12, rows: 12, minMoves: 9, maxMoves: 15 });

test('proves in little memory a roomy puzzle on which idle slides trap a greedy search', () => {
  const { moves, optimal } = solve(roomy, { maxMemoryMb: 1 });
  assert.deepEqual([play(roomy, moves), optimal], [14, true]);
});

test('the generator, whose puzzles depend on the work that the searches do, still deals that puzzle', () => {
  const digest = createHash('sha1').update(JSON.stringify(roomy)).digest('hex');
  assert.equal(digest, 'da5acc0afbe4636ebaf1d333edb2ad9d36220641');
});

test('progress carries each better solution, long before the proof', () => {
  const puzzle = withIdlers(level(30), 5);
  const search = searchSolution(puzzle);
  const reports = [];
  let step;
  while (!(step = search.next()).done) reports.push({ ...step.value });
  const lengths = [...new Set(reports.map(({ moves }) => moves))]
    .slice(1)
    .map((moves) => play(puzzle, moves));
  assert.deepEqual(lengths, [...new Set(reports.map(({ best }) => best))].slice(1));
  assert.deepEqual(
    lengths,
    lengths.toSorted((a, b) => b - a),
  );
  assert.ok(lengths.at(-1) >= step.value.moves.length && step.value.optimal);
  assert.ok(reports.at(-10).moves);
});

test('sees a deadlock without visiting the positions around it', () => {
  // B waits for C, which waits for D, which waits for E, which waits for B.
  const rows = ['ooxoxo', 'ooBEEx', 'AABoDo', 'oxCCDo', 'ooooxo', 'oooooo'];
  const puzzle = withIdlers(parsePuzzle(rows.join('')), 11);
  assert.equal(solve(puzzle, { maxMemoryMb: 1 }).status, 'unsolvable');
});

test('a solved puzzle takes no moves', () => {
  const solution = solve(parsePuzzle('ooooooooooooooooAAoooooooooooooooooo'));
  assert.deepEqual(solution, { status: 'solved', moves: [], optimal: true, explored: 0 });
});

test('refuses bad puzzles and options', async () => {
  const puzzle = level(2);
  for (const [code, ...args] of [
    ['bad-board', null],
    ['bad-board', { ...puzzle, cols: 3 }],
    ['bad-option', puzzle, 'steps'],
    ['bad-option', puzzle, { metric: 'miles' }],
    ['bad-option', puzzle, { maxMemoryMb: 0 }],
    ['bad-option', puzzle, { maxMemoryMb: NaN }],
    ['bad-option', puzzle, { memory: 1 }],
    ['bad-option', puzzle, { signal: true }],
    ['bad-option', puzzle, { onProgress: 'log' }],
  ]) {
    assert.throws(() => solve(...args), { name: 'GameError', code });
    await assert.rejects(solveAsync(...args), { name: 'GameError', code });
  }
});

test('searches that take turns, with others in between, give what they give alone', () => {
  const puzzles = [withIdlers(level(12), 1), withIdlers(level(20), 1), level(30), withIdlers(level(6), 11)];
  const alone = puzzles.map((puzzle) => solve(puzzle));
  const searches = puzzles.map((puzzle) => searchSolution(puzzle));
  const results = [];
  while (searches.some((_, i) => !results[i])) {
    for (const [i, search] of searches.entries()) {
      if (results[i]) continue;
      const { done, value } = search.next();
      if (done) results[i] = value;
      solve(i % 2 ? level(3) : withIdlers(level(2), 0));
    }
  }
  assert.deepEqual(results, alone);
});

test('solveAsync gives what solve gives, even if the puzzle is changed meanwhile', async () => {
  const puzzle = withIdlers(level(15), 2);
  const expected = solve(puzzle, { metric: 'steps' });
  const pending = solveAsync(puzzle, { metric: 'steps' });
  puzzle.vehicles.length = 0;
  assert.deepEqual(await pending, expected);
});

test('solveAsync reports progress, and can be cancelled', async () => {
  const controller = new AbortController();
  const reports = [];
  const onProgress = (progress) => reports.push(progress) === 3 && controller.abort('enough');
  const pending = solveAsync(withIdlers(level(40), 11), { signal: controller.signal, onProgress });
  await assert.rejects(pending, (reason) => reason === 'enough');
  assert.equal(reports.length, 3);
  assert.ok(reports[0].explored > 0 && reports[2].explored > reports[0].explored);
});
