import assert from 'node:assert/strict';
import { describe, it, mock } from 'node:test';
import { SOLVER } from '../../../src/games/traffic-jam/element/late.js';
import { GameError } from '../../../src/core/errors.js';
import { JAM, trafficRig, until } from './rig.js';

const movesOf = (text) => text.split(' ').map((move) => ({ id: move[0], by: Number(move.slice(1)) }));

/** A solver that reports what the test hands it. */
function holdSolver() {
  const search = {};
  const solveAsync = (_, { onProgress }) =>
    new Promise((resolve) => {
      search.find = (moves) => onProgress({ explored: 1, best: moves.length, moves });
      search.prove = (moves) => resolve({ status: 'solved', moves, optimal: true, explored: 1 });
    });
  mock.method(SOLVER, 'load', async () => ({ solveAsync }));
  SOLVER.now = undefined;
  return search;
}

describe('par', () => {
  it('of a built-in level needs no solver', async () => {
    const load = mock.method(SOLVER, 'load');
    assert.equal(trafficRig({ level: 60 }).analysis.askForPar(), 42);
    await null;
    assert.equal(load.mock.callCount(), 0);
  });

  it('is a bound until it is proven', async () => {
    const search = holdSolver();
    const { analysis } = trafficRig({ board: JAM });
    analysis.askForPar();
    await until(() => search.find);
    search.find(movesOf('A+1 D+1 B+3 A+3'));
    assert.deepEqual([analysis.spell(analysis.survey), analysis.par], ['solvable-at-most 4', null]);
    search.prove(movesOf('D+1 B+3 A+4'));
    await until(() => analysis.survey.ended);
    assert.equal(analysis.par, 3);
  });
});

describe('a search that is under way', () => {
  it('shows its best hint at once, and improves it', async () => {
    const search = holdSolver();
    const { analysis } = trafficRig({ board: JAM });
    const hint = analysis.hint();
    await until(() => search.find);
    search.find(movesOf('A+1 D+1 B+3 A+3'));
    assert.deepEqual(analysis.hintedMove, { id: 'A', by: 1 });
    search.prove(movesOf('D+1 B+3 A+4'));
    assert.deepEqual([await hint, analysis.hintedMove], movesOf('D+1 D+1'));
  });

  it('does not rewind the slider when it proves the solution on it', async () => {
    const search = holdSolver();
    const { analysis, session, news } = trafficRig({ board: JAM });
    const [solving, moves] = [analysis.solve(), movesOf('D+1 B+3 A+4')];
    await until(() => search.find);
    search.find(moves);
    session.slide((timeline) => timeline.seek(2));
    search.prove(moves);
    await solving;
    assert.deepEqual([analysis.preview.shown, news.text], [2, 'solvable 3']);
  });
});

describe('Solve', () => {
  it('gives up if the solver cannot be fetched, and tries again', async () => {
    SOLVER.now = undefined;
    const load = mock.method(SOLVER, 'load', () => Promise.reject(new GameError('load-failed', 'offline')));
    const { analysis, errors } = trafficRig({ board: JAM });
    assert.equal((await analysis.solve()).status, 'gave-up');
    load.mock.restore();
    assert.equal((await analysis.solve()).moves.length, 3);
    assert.deepEqual([errors.map(({ code }) => code), analysis.par], [['load-failed'], 3]);
  });

  for (const moves of [[], ['D+1']]) {
    it(`in the editor makes the game after Play assisted, with ${moves.length} moves made before`, async () => {
      const { analysis, workshop, session, play } = trafficRig({ board: JAM });
      play(...moves);
      workshop.setEditing(true);
      const solution = await analysis.solve();
      workshop.setEditing(false);
      play(...solution.moves);
      assert.deepEqual([session.match.score, session.match.result.assisted], [3, true]);
    });
  }
});

describe('a list with an illegal move', () => {
  const objections = {
    'D+1 B+3 C+1 A+4': 'move-blocked 4 red-car A car C',
    'D+1 D+1': 'move-blocked 2 car D edge',
    'D+1 Q+1': 'move-impossible 2 Q',
  };
  for (const [list, objection] of Object.entries(objections)) {
    it(`runs up to it: ${list}`, () => {
      const { analysis, news, errors } = trafficRig({ board: JAM });
      const moves = movesOf(list);
      analysis.showSolution([...moves, 'A+1']);
      assert.deepEqual([analysis.preview.moves, news.text], [moves.slice(0, -1), objection]);
      assert.deepEqual([errors.map(({ code }) => code), news.namesVehicle], [['illegal-move'], true]);
    });
  }
});
