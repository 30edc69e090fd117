import assert from 'node:assert/strict';
import { describe, it, mock } from 'node:test';
import { SolverController } from '../../../src/games/traffic-jam/element/solver-controller.js';
import { JAM, trafficRig, until } from './rig.js';

const movesOf = (text) => text.split(' ').map((move) => ({ id: move[0], by: Number(move.slice(1)) }));

/** A game whose search reports only what the test hands it. */
function withHeldSearch(attributes) {
  const game = trafficRig(attributes);
  const search = {};
  const solve = mock.fn(
    (_, { onProgress }) =>
      new Promise((resolve) => {
        search.find = (moves) => onProgress({ explored: 1, best: moves.length, moves });
        search.prove = (moves) => resolve({ status: 'solved', moves, optimal: true, explored: 1 });
      }),
  );
  return { ...game, search, solve, solver: new SolverController({ ...game, solve }) };
}

describe('par', () => {
  it('of a built-in level needs no search', async () => {
    const { solver, solve } = withHeldSearch({ level: 60 });
    assert.equal(solver.askForPar(), 42);
    await null;
    assert.equal(solve.mock.callCount(), 0);
  });

  it('is a bound until it is proven', async () => {
    const { solver, search } = withHeldSearch({ board: JAM });
    solver.askForPar();
    await until(() => search.find);
    search.find(movesOf('A+1 D+1 B+3 A+3'));
    assert.deepEqual([solver.describe(solver.verdict), solver.par], ['solvable-at-most 4', null]);
    search.prove(movesOf('D+1 B+3 A+4'));
    await until(() => solver.verdict.final);
    assert.equal(solver.par, 3);
  });
});

describe('a search that is under way', () => {
  it('shows its best hint at once, and improves it', async () => {
    const { solver, search } = withHeldSearch({ board: JAM });
    const hint = solver.hint();
    await until(() => search.find);
    search.find(movesOf('A+1 D+1 B+3 A+3'));
    assert.deepEqual(solver.hintedMove, { id: 'A', by: 1 });
    search.prove(movesOf('D+1 B+3 A+4'));
    assert.deepEqual([await hint, solver.hintedMove], movesOf('D+1 D+1'));
  });

  it('does not rewind the slider when it proves the solution on it', async () => {
    const { solver, session, message, search } = withHeldSearch({ board: JAM });
    const [solving, moves] = [solver.solve(), movesOf('D+1 B+3 A+4')];
    await until(() => search.find);
    search.find(moves);
    session.withTimeline((timeline) => timeline.seek(2));
    search.prove(moves);
    await solving;
    assert.deepEqual([solver.preview.shown, message.text], [2, 'solvable 3']);
  });
});

describe('Solve', () => {
  it('gives up when it is cancelled, and tries again', async () => {
    const { solver, errors } = trafficRig({ board: JAM });
    const cancelled = solver.solve();
    solver.cancel();
    assert.equal((await cancelled).status, 'gave-up');
    assert.equal((await solver.solve()).moves.length, 3);
    assert.deepEqual([errors, solver.par], [[], 3]);
  });

  for (const moves of [[], ['D+1']]) {
    it(`in the editor makes the game after Play assisted, with ${moves.length} moves made before`, async () => {
      const { solver, puzzles, session, play } = trafficRig({ board: JAM });
      play(...moves);
      puzzles.setEditing(true);
      const solution = await solver.solve();
      puzzles.setEditing(false);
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
      const { solver, message, errors } = trafficRig({ board: JAM });
      const moves = movesOf(list);
      solver.showSolution([...moves, 'A+1']);
      assert.deepEqual([solver.preview.moves, message.text], [moves.slice(0, -1), objection]);
      assert.deepEqual([errors.map(({ code }) => code), message.namesVehicle], [['illegal-move'], true]);
    });
  }
});
