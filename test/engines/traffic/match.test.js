import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import {
  applyMove,
  legalMoves,
  Match,
  parsePuzzle,
  solve,
  trafficJam,
  verify,
} from '../../../src/engines.js';

/** Par 3: D makes way for B, and B for the red car. */
const JAM = '...B.C/...B.C/AA.B../....../...DD./x.....';
const PACK = `${'o'.repeat(12)}AA${'o'.repeat(22)}\n${'o'.repeat(13)}AA${'o'.repeat(21)}`;

function played(actions, board = JAM) {
  const match = new Match(trafficJam, { board });
  for (const action of actions) assert.equal(match.input(action), true, String(action));
  return match;
}

const puzzleOf = ({ state: { cols, rows, exit, vehicles, walls } }) => ({
  cols,
  rows,
  exit,
  vehicles,
  walls,
});

describe('moves', () => {
  test('are spelt or given as objects, with + for right and down', () => {
    const { vehicles } = played(['D-2', { id: 'C', by: 3 }]).state;
    const place = (id) => vehicles.filter((it) => it.id === id).flatMap(({ x, y }) => [x, y]);
    assert.deepEqual(
      [place('D'), place('C')],
      [
        [1, 4],
        [5, 3],
      ],
    );
  });

  test('that the rules refuse do nothing', () => {
    const match = played([]);
    for (const action of ['A+2', 'A-1', 'B+3', 'D+0', 'Z+1', 'undo', 'redo'])
      assert.equal(match.input(action), false);
    assert.deepEqual([puzzleOf(match), match.score], [parsePuzzle(JAM), 0]);
  });

  test('that are none throw', () => {
    for (const action of ['up', 'A', 'A+1.5', '+1', { id: 'A', by: 0.5 }, { id: 'A', by: '1' }, null])
      assert.throws(() => played([]).input(action), { code: 'bad-action' });
  });

  test('reach a vehicle whose id looks like a move', () => {
    assert.equal(played(['B-1+1'], '6x6-right-A.0.2.h.2-B~002d1.0.0.h.2').state.vehicles[1].x, 1);
  });

  test('of one vehicle in a row count as one, or as none if it ends where it began', () => {
    assert.equal(played(['D-1', 'D-2', 'D+1']).score, 1);
    assert.equal(played(['C+1', 'D-1', 'D+1']).score, 1);
    assert.equal(played(['D-1', 'C+1', 'D+1']).score, 3);
  });

  test('are undone whole, and a new one leaves nothing to redo', () => {
    const match = played(['D-1', 'D-1', 'undo']);
    assert.deepEqual(puzzleOf(match), parsePuzzle(JAM));
    match.input('C+1');
    assert.equal(match.input('redo'), false);
  });

  test('end the game when the red car touches the gap', () => {
    const match = played(['D+1', 'B+3', 'A+3']);
    match.advance(1500);
    assert.equal(match.result, null);
    match.input('A+1');
    assert.deepEqual(match.result, { won: true, reason: 'solved', durationMs: 1500, assisted: false });
    assert.deepEqual([match.input('undo'), match.state.moves], [false, 3]);
  });

  test('agree with applyMove, can all be undone and redone, and replay from the recording', () => {
    // The wall keeps the puzzle from being solved, which would end the game early.
    const board = JAM.replace('AA.B..', 'AA.B.x');
    fc.assert(
      fc.property(fc.array(fc.nat(), { maxLength: 30, size: 'max' }), (picks) => {
        const match = played([], board);
        let puzzle = parsePuzzle(board);
        for (const pick of picks) {
          const moves = legalMoves(puzzle);
          puzzle = applyMove(puzzle, moves[pick % moves.length]);
          assert.equal(match.input(moves[pick % moves.length]), true);
        }
        assert.deepEqual(puzzleOf(match), puzzle);
        const { score } = match;
        for (let i = 0; i < score; i++) match.input('undo');
        assert.deepEqual([puzzleOf(match), match.score], [parsePuzzle(board), 0]);
        for (let i = 0; i < score; i++) match.input('redo');
        assert.deepEqual([puzzleOf(match), match.score], [puzzle, score]);
        assert.deepEqual(verify(match.recording).state, match.state);
      }),
      { seed: 1 },
    );
  });
});

describe('options', () => {
  test('`level` picks from a pack, and only labels a single puzzle', () => {
    assert.equal(new Match(trafficJam, { board: PACK, level: 2 }).state.vehicles[0].x, 1);
    assert.equal(new Match(trafficJam, { board: JAM, level: 9 }).state.level, 9);
    assert.throws(() => new Match(trafficJam, { board: PACK, level: 3 }), { code: 'bad-option' });
    assert.throws(() => new Match(trafficJam, { level: 61 }), { code: 'bad-option' });
  });

  test('a board fixes the size, and a bad one throws', () => {
    assert.equal(new Match(trafficJam, { board: JAM, cols: 9, difficulty: 'hard' }).state.cols, 6);
    assert.throws(() => new Match(trafficJam, { board: 'o'.repeat(36) }), { code: 'bad-board' });
  });

  test('a difficulty or another size generates a puzzle from the seed and the level', () => {
    const deal = (options) => puzzleOf(new Match(trafficJam, { seed: 'rain', ...options }));
    const medium = deal({ difficulty: 'medium' });
    const par = solve(medium).moves.length;
    assert.ok(par >= 9 && par <= 15, `par ${par}`);
    assert.deepEqual(deal({ difficulty: 'medium' }), medium);
    assert.notDeepEqual(deal({ difficulty: 'medium', level: 2 }), medium);
    assert.equal(deal({ cols: 7 }).cols, 7);
  });

  test('a recording holds its one puzzle, with its ids, and is refused without it', () => {
    const { options } = new Match(trafficJam, { board: PACK, level: 2 }).recording;
    assert.deepEqual([options.board, 'difficulty' in options], [PACK.split('\n')[1], false]);
    const { recording } = played(['X+1'], JAM.replace('AA', 'XX'));
    assert.equal(verify(recording).state.vehicles[0].id, 'X');
    recording.options.board = null;
    assert.throws(() => verify(recording), { code: 'bad-recording' });
  });
});

describe('autoplay', () => {
  function autoplay(options) {
    const match = new Match(trafficJam, { board: JAM, autoplay: true, ...options });
    match.start();
    return match;
  }

  test('solves in par, a move every 700 ms divided by the speed', () => {
    for (const speed of [1, 2]) {
      const match = autoplay({ speed });
      match.advance(60_000);
      assert.deepEqual(match.result, {
        won: true,
        reason: 'solved',
        durationMs: 2100 / speed,
        assisted: true,
      });
      assert.deepEqual([match.score, match.recording], [3, null]);
    }
  });

  test('thinks again when someone else moves', () => {
    const match = autoplay();
    match.advance(700);
    assert.equal(match.input('C+1'), true);
    match.advance(60_000);
    assert.equal(match.status, 'over');
  });

  test('rests when there is no solution', () => {
    const match = autoplay({ board: JAM.replace('AA.B..', 'AA.B.x') });
    match.advance(60_000);
    assert.deepEqual([match.status, match.score, match.waitMs], ['playing', 0, Infinity]);
  });

  test('plays the same however time is cut', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(400), { maxLength: 12 }), (cuts) => {
        const [whole, cut] = [autoplay(), autoplay()];
        whole.advance(cuts.reduce((sum, ms) => sum + ms, 0));
        for (const ms of cuts) cut.advance(ms);
        assert.deepEqual([cut.state, cut.result], [whole.state, whole.result]);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
