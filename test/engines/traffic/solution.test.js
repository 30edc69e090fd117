import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { applyMove, checkSolution, GameError, legalMoves, Match } from '../../../src/engines.js';
import { parseMoves, parsePuzzle, trafficJam } from '../../../src/engines.js';
import { followMoves } from '../../../src/games/traffic-jam/rules/solution.js';
import { formatMoves, looksLikeMoves } from '../../../src/games/traffic-jam/formats/moves.js';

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
    'sep=;\ncar;move\nD;-2.0\nB;3.0\nA;4.0\nTotal: 3 moves',
    '# student_12345678_week3\nD-2 B+3 A+4',
    '#week-3\n# 3 moves\n# up to here it is easy\n# tries: 1 2 3 4\nD-2 B+3 A+4',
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

  test('names the line and the text of a typo', () => {
    for (const slip of ['B 0', 'B+0', 'B+1.5', 'B']) {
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

  test('a list with a typo anywhere still looks like moves, and its error names the word', () => {
    for (const [text, message] of [
      ['1. C left 2\n2. B down 3\n3. A rigth 4', 'Line 3: Expected left, right, up or down, not "rigth"'],
      ['1. C lfet 2\n2. B down 3', 'Line 1: Expected left, right, up or down, not "lfet"'],
      ['A rigth 4', 'Line 1: Expected left, right, up or down, not "rigth"'],
      ['C left 2, B dwon 3, A right 4', 'Line 1: Expected left, right, up or down, not "dwon"'],
      ['C=2 B+3 A+4', 'Line 1: Expected a move such as B+2, not "C=2"'],
      ['CL2 BD3 AX4', 'Line 1: Expected a move such as B+2, not "AX4"'],
      ['car,move\nC,-2\nB,3\nA,?', 'Line 4: Expected a move such as B+2, not "A ?"'],
      ['#+1 B+x', 'Line 1: Expected a move such as B+2, not "B+x"'],
    ]) {
      assert.equal(looksLikeMoves(text), true, text);
      assert.throws(() => parseMoves(text), { code: 'bad-action', message });
    }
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

describe('formatMoves', () => {
  test('writes one line, and escapes only what would be misread', () => {
    assert.equal(formatMoves(SOLUTION), 'D-2 B+3 A+4');
    assert.equal(formatMoves([]), '');
    assert.equal(
      formatMoves(['#', 'é', 'car', 'a,b'].map((id) => ({ id, by: 1 }))),
      '#+1 é+1 car+1 a~002cb+1',
    );
  });

  test('is undone by parseMoves, whatever the ids', () => {
    const odd = fc.constantFrom(...'#`~+-−.,;:"\'()[]{}1AR😀', 'car', 'moves', 'left', '~002c', '```');
    const id = fc
      .oneof(
        fc.string({ unit: odd, maxLength: 5 }),
        fc.string({ unit: 'grapheme', maxLength: 16, size: 'max' }),
      )
      .filter((text) => /^[^\s\p{C}]{1,16}$/u.test(text));
    const by = fc.integer({ min: -10, max: 10 }).filter(Boolean);
    const moves = fc.array(
      fc.tuple(id, by).map(([id, by]) => ({ id, by })),
      { minLength: 1 },
    );
    const roundTrip = (list) => {
      assert.deepEqual(parseMoves(formatMoves(list)), list);
      assert.ok(looksLikeMoves(formatMoves(list)));
    };
    const examples = [[[{ id: ','.repeat(16), by: 1 }]], [[{ id: 'abcdefghijklmnop', by: 1 }]]];
    fc.assert(fc.property(moves, roundTrip), { seed: 1, numRuns: 1000, examples });
  });

  test('refuses what is no list of moves', () => {
    for (const moves of [null, [null], [{ id: 'A', by: 0 }], [{ id: 'A B', by: 1 }], [{ id: 'A', by: 1.5 }]])
      assert.throws(() => formatMoves(moves), { code: 'bad-action' });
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
