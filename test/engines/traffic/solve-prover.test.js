// The prover's rules, held against the plain search.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PACK } from '../../../src/games/traffic-jam/rules/pack.js';
import { runToEnd } from '../../../src/games/traffic-jam/solver/slices.js';
import { noDuties, PLEDGED } from '../../../src/games/traffic-jam/solver/duties.js';
import { Estimator } from '../../../src/games/traffic-jam/solver/estimator.js';
import { BitBoard } from '../../../src/games/traffic-jam/solver/bit-board.js';
import { Prover } from '../../../src/games/traffic-jam/solver/prover.js';
import { parsePuzzle } from '../../../src/games/traffic-jam/formats/index.js';
import { plainSolve, plainSurvey, puzzleAt } from './plain-search.js';
import { check, play, surveyed, withIdlers } from './search-samples.js';

const open = surveyed.filter(
  ({ puzzle, metric, fewest }) => metric === 'moves' && fewest !== 0 && !new BitBoard(puzzle).hopeless,
);

function prove(puzzle, maxMoves, maxMemoryMb = 16, maxSubgoals = Infinity) {
  const board = new BitBoard(puzzle);
  const prover = new Prover(board, maxMemoryMb, maxSubgoals);
  const { positions, estimator } = prover;
  const outcome = runToEnd(prover.run({ explored: 0, best: null }, maxMoves));
  const moves = outcome === 'solved' && board.movesAlong(positions.trail());
  positions.release();
  return { outcome, moves, count: positions.count, hitCeiling: estimator.hitCeiling };
}

function holdAgainst(puzzle, fewest) {
  const { outcome, hitCeiling } = prove(puzzle, fewest - 1);
  assert.deepEqual({ outcome, hitCeiling }, { outcome: 'exhausted', hitCeiling: true });
  assert.equal(play(puzzle, prove(puzzle, fewest).moves), fewest);
}

/** Holds the prover to the truth at about so many of the positions that the vehicles can reach. */
function holdAround({ puzzle, toExit }, count) {
  const stride = Math.ceil(toExit.size / count);
  for (const [i, [position, distance]] of [...toExit].reverse().entries()) {
    if (distance > 1 && i % stride === 0) holdAgainst(puzzleAt(puzzle, position), distance);
  }
}

test('debts, sleep and pledges leave a solution just when one fits the bound', () => {
  check(open, 200, (sample) => holdAround(sample, 12));
});

test('they do so on deep puzzles too', () => {
  for (const board of PACK.slice(0, 40).filter((_, i) => i % 5 === 4)) {
    const puzzle = parsePuzzle(board);
    holdAround({ puzzle, ...plainSurvey(puzzle) }, 10);
  }
});

// Random boards seldom need these. Each loses its shortest solutions if the rule that it names is left out.
for (const [rule, board] of [
  ['a vehicle of the same lane may collect a debt', 'ooooxoooooBoAAooBooCCDDooooooooooooo'],
  ['a vehicle of the same lane may wake a cell', 'BBoCoDooCxDoAAEFFGoEHHGII'],
  ['pledges come from dear plans too', 'BoCCoBoDooAADoExFFoEoGGHH'],
  [
    'any of the sleeping cells may be woken',
    'oooBBo oooxoo AACooo DECFFo DECoGo DEHHGo'.replace(/o( |$)/g, '\n'),
  ],
  ['a slide may go on past sleeping cells', 'BoCooo BoCoDo AAEoDo FoEGGH FIIIoH'],
  ['a sleeper may back up, or set off before its way is clear', 'oBCDDD EBCFGG EAAFoo xoooHI JJKKHI'],
  ['a position is searched again with more moves left', 'oooBBB ooxoCC AAooDo EFGGDo EFHHII'],
]) {
  test(rule, () => {
    const puzzle = parsePuzzle(board.replaceAll(' ', '\n'));
    holdAgainst(puzzle, plainSolve(puzzle));
  });
}

test('a loose bound gives a solution within it, and a board with no solution gets none', () => {
  check(open, 200, ({ puzzle, fewest }) => {
    if (fewest) assert.ok(play(puzzle, prove(puzzle, fewest + 3).moves) <= fewest + 3);
    else {
      const { outcome, hitCeiling } = prove(puzzle, 1000);
      assert.deepEqual({ outcome, hitCeiling }, { outcome: 'exhausted', hitCeiling: false });
    }
  });
});

test('a vehicle is pledged once the way around it no longer fits the bound', () => {
  // B leaves upward in one move, or downward once C has made room.
  const board = new BitBoard(
    parsePuzzle(['oooooo', 'ooBooo', 'AABooo', 'ooCCoo', 'oooooo', 'oooooo'].join('')),
  );
  const pledgedAt = (ceiling) => {
    const duties = noDuties(board);
    assert.equal(new Estimator(board, false).estimate(board.links, 0, ceiling, duties), 2);
    return [...duties[PLEDGED]].map((ends) => ends.toString(2).replaceAll('0', '')).join('').length;
  };
  assert.deepEqual([pledgedAt(3), pledgedAt(2)], [1, 2]);
});

test('idle vehicles add no positions', () => {
  const puzzle = parsePuzzle(PACK[20]);
  const bound = plainSolve(puzzle) - 1;
  assert.equal(prove(withIdlers(puzzle, 4), bound).count, prove(withIdlers(puzzle, 0), bound).count);
});

test('it stops when its memory or its subgoals run out', () => {
  const puzzle = parsePuzzle(PACK.at(-1));
  assert.equal(prove(puzzle, 40, 0.001).outcome, 'full');
  assert.equal(prove(puzzle, 40, 16, 1000).outcome, 'full');
});
