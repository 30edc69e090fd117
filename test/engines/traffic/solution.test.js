import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { applyMove, checkSolution, GameError, legalMoves, Match } from '../../../src/engines.js';
import { parseMoves, parsePuzzle, trafficJam } from '../../../src/engines.js';
import { followMoves } from '../../../src/games/traffic-jam/rules/solution.js';
import { looksLikeMoves } from '../../../src/games/traffic-jam/formats/moves.js';

const JAM = '...B.C/...B.C/AA.B../....../...DD./x.....';
const puzzle = parsePuzzle(JAM);
const SOLUTION = [
  { id: 'D', by: -2 },
  { id: 'B', by: 3 },
  { id: 'A', by: 4 },
];

describe('parseMoves', () => {
  const spellings = [
    'D-2 B+3 A+4',
    'D −2, B +3; A +4',
    'D left 2\nB down 3\nA right 4\n',
    'DL2 BD3 AR4',
    'D L 2, B d 3, A R4',
    '\ufeffcar,move\r\nD,-2\r\nB,3\r\nA,4\r\n',
    '"car";"move"\n"D";"-2"\n;\n"B";"3"\n"A";"4"',
    'car\tdirection\tsteps\nD\tleft\t2\nB\tdown\t3\nA\tright\t4',
    '# Level 2\n1. Move D left by 2 cells\n2) B Down 3 # the truck\n3. A right 4',
    '```\nD-2 B+3 A+4\n```',
    JSON.stringify(SOLUTION),
    JSON.stringify(['D-2', 'B+3', 'A+4']),
  ];
  for (const text of spellings) {
    test(JSON.stringify(text), () => {
      assert.deepEqual(parseMoves(text), SOLUTION);
      assert.equal(looksLikeMoves(text), true);
    });
  }

  test('keeps ids that end like a direction or a number, and takes a bare direction as one cell', () => {
    assert.deepEqual(
      parseMoves('AD,2 AR-1 c10+2 #+1 7 left 3U2 b up').map(({ id, by }) => `${id} ${by}`),
      ['AD 2', 'AR -1', 'c10 2', '# 1', '7 -1', '3 -2', 'b -1'],
    );
  });

  test('names the line and the text of a slip', () => {
    for (const slip of ['B rigth 2', 'B+0', 'B+1.5', 'B']) {
      const text = `D-2 C+1\n${slip}`;
      assert.throws(() => parseMoves(text), {
        code: 'bad-action',
        message: `Line 2: Expected a move such as B+2, not "${slip}"`,
      });
      assert.equal(looksLikeMoves(text), true);
    }
    assert.throws(() => parseMoves(null), { code: 'bad-action' });
    assert.throws(() => parseMoves('B+1 '.repeat(250_001)), { code: 'over-limit' });
  });

  test('gives moves or a GameError for any text', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ABRdu019+-,.# \n', 'left', 'car'), size: 'medium' });
    const readsOrRefuses = (given) => {
      try {
        checkSolution(puzzle, parseMoves(given));
      } catch (error) {
        assert.ok(error instanceof GameError, error);
      }
    };
    fc.assert(fc.property(text, readsOrRefuses), { seed: 1, numRuns: 1000 });
  });
});

test('puzzles do not look like moves', () => {
  const texts = ['', JAM, 'oooBAAoBoooxoooo 23', '4x4-right-A.0.1.h.2', 'X12H\nA00H', 'X,H,1,3,2'];
  for (const text of [...texts, '2,2,-1,-1\n1,1,-1,3\n-1,-1,-1,3\n-1,-1,4,4', `Jam-1\n6\n1 2 h 2\n.`])
    assert.equal(looksLikeMoves(text), false, text);
});

describe('checkSolution', () => {
  const check = (text) => checkSolution(puzzle, parseMoves(text));

  test('counts moves as the game does, and cells', () => {
    assert.deepEqual(check('D-2 B+3 A+4'), { solved: true, moves: 3, steps: 9, illegalAt: null });
    assert.deepEqual(check('D-1 C+1 C-1 D-1 B+3'), { solved: false, moves: 2, steps: 7, illegalAt: null });
    assert.deepEqual(check(''), { solved: false, moves: 0, steps: 0, illegalAt: null });
  });

  test('stops at the first illegal move', () => {
    assert.deepEqual(check('B+3 A+4'), { solved: false, moves: 0, steps: 0, illegalAt: 0 });
    assert.deepEqual(check('D-2 B+3 A+4 Z+1'), { solved: false, moves: 3, steps: 9, illegalAt: 3 });
  });

  test('refuses a direction across the vehicle', () => {
    assert.deepEqual([check('C down 2').illegalAt, check('C right 2').illegalAt], [null, 0]);
  });

  test('throws for what is no puzzle or no list of moves', () => {
    assert.throws(() => checkSolution(null, []), { code: 'bad-board' });
    for (const moves of [null, ['up'], [null], [{ id: 'A', by: 0 }]])
      assert.throws(() => checkSolution(puzzle, moves), { code: 'bad-action' });
    assert.throws(() => checkSolution(puzzle, Array(100_001)), { code: 'over-limit' });
  });

  test('agrees with a match', () => {
    const board = JAM.replace('AA.B..', 'AA.B.x');
    const agrees = (picks) => {
      const match = new Match(trafficJam, { board });
      let lot = parsePuzzle(board);
      const moves = picks.map((pick) => {
        const legal = legalMoves(lot);
        const move = legal[pick % legal.length];
        lot = applyMove(lot, move);
        match.input(move);
        return move;
      });
      assert.equal(checkSolution(parsePuzzle(board), moves).moves, match.score);
      assert.deepEqual(followMoves(parsePuzzle(board), moves).positions.at(-1), lot);
    };
    fc.assert(fc.property(fc.array(fc.nat(), { maxLength: 20 }), agrees), { seed: 1 });
  });
});

test('followMoves says what stops a move', () => {
  const stopOf = (text) => {
    const { moves, positions, stop } = followMoves(parsePuzzle('..B./AAB./..../CC.x'), parseMoves(text));
    assert.deepEqual([moves, positions.length], [[{ id: 'C', by: 1 }], 2]);
    return [stop.cause, stop.blocker];
  };
  assert.deepEqual(
    ['Z+1', 'B left 1', 'A+1', 'C+1', 'B-1'].map((move) => stopOf(`C+1 ${move} C-1`)),
    [
      ['unknown', undefined],
      ['axis', undefined],
      ['vehicle', 'B'],
      ['wall', undefined],
      ['edge', undefined],
    ],
  );
});
