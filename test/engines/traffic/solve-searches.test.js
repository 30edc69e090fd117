// Each pruning rule and the estimate, held against the plain search.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PACK } from '../../../src/games/traffic-jam/rules/pack.js';
import { runToEnd } from '../../../src/games/traffic-jam/solver/slices.js';
import { BestFirst } from '../../../src/games/traffic-jam/solver/best-first.js';
import { BreadthFirst } from '../../../src/games/traffic-jam/solver/breadth-first.js';
import { Estimator } from '../../../src/games/traffic-jam/solver/estimator.js';
import { BitBoard } from '../../../src/games/traffic-jam/solver/bit-board.js';
import { parsePuzzle } from '../../../src/games/traffic-jam/formats/index.js';
import { neighboursOf, plainSolve, plainSurvey, puzzleAt } from './plain-search.js';
import { check, surveyed } from './search-samples.js';

const run = (search, ...rest) => runToEnd(search.run({ explored: 0, best: null }, ...rest));
const survey = (search, maxDepth) => runToEnd(search.survey({ explored: 0, best: null }, maxDepth));
const open = surveyed.filter(({ puzzle, fewest }) => fewest !== 0 && !new BitBoard(puzzle).hopeless);

test('a board is hopeless only if it has no solution', () => {
  check(surveyed, 200, ({ puzzle, fewest }) => !new BitBoard(puzzle).hopeless || fewest === null);
});

test('sleeping cells hide no position, and put none at the wrong distance', () => {
  check(surveyed, 400, ({ puzzle, metric, fromStart }) => {
    const board = new BitBoard(puzzle);
    const distances = [...fromStart.values()];
    for (const maxDepth of [1, 2, 3, 5, 8, Infinity]) {
      const search = new BreadthFirst(board, 1, metric === 'steps');
      assert.equal(survey(search, maxDepth), 'exhausted');
      assert.equal(search.positions.count, distances.filter((distance) => distance <= maxDepth).length);
      assert.equal(search.depth, Math.min(maxDepth, distances.at(-1)));
      search.positions.release();
    }
  });
});

test('no position is lost while the table grows', () => {
  const cars = Array.from({ length: 5 }, (_, y) => ({ id: `${y}`, x: 0, y, length: 2, axis: 'x' }));
  const search = new BreadthFirst(
    new BitBoard({ cols: 12, rows: 5, exit: 'right', vehicles: cars, walls: [] }),
    64,
  );
  assert.equal(survey(search, Infinity), 'exhausted');
  assert.equal(search.positions.count, 11 * 11 * 11 * 11 * 11);
});

test('a search that fills its memory stops within one position of it, and keeps the way back', () => {
  const cars = Array.from({ length: 12 }, (_, y) => ({ id: `${y}`, x: 0, y, length: 2, axis: 'x' }));
  const board = new BitBoard({ cols: 12, rows: 12, exit: 'right', vehicles: cars, walls: [] });
  const search = new BreadthFirst(board, 48);
  assert.equal(survey(search, Infinity), 'full');
  const { count, capacity } = search.positions;
  assert.ok(count > capacity && count <= capacity + 12 * 10, `${count} for ${capacity}`);
  // Three moves reach 226,721 positions, and four reach millions.
  assert.equal(board.movesAlong(search.positions.trail()).length, 4);
});

test('stopping at a clear way out gives a shortest solution, or proves that there is none', () => {
  check(open, 400, ({ puzzle, metric, fewest }) => {
    const search = new BreadthFirst(new BitBoard(puzzle), 1, metric === 'steps');
    assert.equal(run(search), fewest ? 'solved' : 'exhausted');
    if (fewest) assert.equal(search.positions.trail().length - 1, fewest);
    search.positions.release();
  });
});

/** The ends of one vehicle, as the bits that only it sets in a board. */
function leadingEnd(puzzle, index, sign) {
  const { links } = new BitBoard({ ...puzzle, vehicles: [puzzle.vehicles[index]] });
  const word = links.findIndex(Boolean);
  return { word, bit: sign < 0 ? links[word] & -links[word] : 1 << (32 - Math.clz32(links[word])) };
}

function checkEstimates({ puzzle, metric, toExit }) {
  const estimator = new Estimator(new BitBoard(puzzle), metric === 'steps');
  const stride = Math.ceil(toExit.size / 40);
  for (const [position, distance] of [...toExit].filter(([, distance], i) => distance && i % stride === 0)) {
    const there = puzzleAt(puzzle, position);
    const estimate = estimator.estimate(new BitBoard(there).links, 0, 1000);
    assert.ok(estimate >= 1 && estimate <= distance, `${estimate} for ${distance}`);
    for (const next of neighboursOf(puzzle, position, metric)) {
      if (toExit.get(next.position) >= estimate) continue;
      const { word, bit } = leadingEnd(there, next.index, next.sign);
      assert.ok(estimator.usefulEnds[word] & bit, 'a slide that gets below the estimate is marked useful');
    }
  }
}

test('the estimate is never too high, and misses no useful slide', () => {
  check(open, 200, checkEstimates);
});

test('A* finds a shortest solution, or proves that there is none', () => {
  check(open, 200, ({ puzzle, metric, fewest }) => {
    const search = new BestFirst(new BitBoard(puzzle), 16, metric === 'steps');
    assert.equal(run(search, 1000), fewest ? 'solved' : 'exhausted');
    if (fewest) assert.equal(search.positions.trail().length - 1, fewest);
    search.positions.release();
  });
});

test('with any greed, A* finds a solution within its bound just when there is one', () => {
  check(open, 200, ({ puzzle, metric, fewest, fromStart }) => {
    const greed = [1, 1.5, 3, 8][fromStart.size % 4];
    for (const maxDepth of fewest ? [fewest - 1, fewest] : [1000]) {
      const search = new BestFirst(new BitBoard(puzzle), 16, metric === 'steps', greed);
      assert.equal(run(search, maxDepth), maxDepth === fewest ? 'solved' : 'exhausted');
      search.positions.release();
    }
  });
});

test('the estimate and A* hold on deep puzzles too', () => {
  for (const [i, board] of PACK.entries()) {
    if (i % 5 !== 4) continue;
    const puzzle = parsePuzzle(board);
    const metric = i % 2 ? 'steps' : 'moves';
    checkEstimates({ puzzle, metric, ...plainSurvey(puzzle, metric) });
    const search = new BestFirst(new BitBoard(puzzle), 16, metric === 'steps');
    assert.equal(run(search, 1000), 'solved');
    assert.equal(search.positions.trail().length - 1, plainSolve(puzzle, metric));
  }
});
