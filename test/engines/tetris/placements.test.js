import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Match, placements, Random, snake, tetris, verify } from '../../../src/engines.js';
import { ACTIONS, begin, modern } from './setup.js';

const nameOf = ({ cells, spin }) => JSON.stringify([cells, spin]);

function assertEachLocksThere(match, player = 1) {
  const found = placements(match, player);
  assert.equal(new Set(found.map(nameOf)).size, found.length);
  for (const placement of found) {
    const trial = match.clone();
    for (const action of placement.actions) assert.equal(trial.input(action), true);
    const side = trial.liveState.sides[player - 1];
    assert.equal(side.pieces, match.liveState.sides[player - 1].pieces + 1);
    assert.equal(nameOf(side.lastLock), nameOf(placement));
  }
  return found;
}

/** Every lock that any list of taps gives, by trying them all on the game itself. */
function tryEverything(match) {
  const locks = new Set();
  const positions = new Set();
  const queue = [match];
  for (const from of queue) {
    for (const action of ACTIONS) {
      const next = from.clone();
      if (!next.input(action)) continue;
      const { lastLock, piece, canHold, lockDelay, ending } = next.liveState;
      const { shape, x, y, lastMove } = piece;
      const position = [shape.type, shape.turns, x, y, lastMove, canHold, lockDelay.resetsLeft > 7].join();
      if (next.steps > match.steps) locks.add(nameOf(lastLock));
      else if (!ending && !positions.has(position)) queue.push(next);
      if (next.steps === match.steps) positions.add(position);
    }
  }
  return locks;
}

test('an empty field has the known numbers of places', () => {
  const counts = [...'OISZJLT'].map((sequence) => placements(begin({ sequence })).length);
  assert.deepEqual(counts, [9, 17, 17, 17, 34, 34, 34]);
  assert.equal(placements(modern({ sequence: 'OI' })).length, 9 + 17);
});

test('it finds every lock that taps can give, a T-spin triple too', () => {
  const match = modern({ board: '##...../#....../#.#####/#..####/#.#####', rows: 8, sequence: 'TS' });
  const found = assertEachLocksThere(match);
  assert.deepEqual(new Set(found.map(nameOf)), tryEverything(match));
  assert.ok(found.some(({ spin, cells }) => spin === 'full' && cells[3].y === 7));
});

test('the actions lock the piece there, at any moment of a game', () => {
  for (const options of [{ rules: 'classic' }, { level: 1 }, { level: 20 }, { mode: 'dig', sdf: 1000 }]) {
    const random = new Random(7);
    const match = modern({ ...options, cols: 7, rows: 14 });
    for (let turn = 0; turn < 40 && !match.result; turn++) {
      assertEachLocksThere(match);
      match[random.nextInt(4) ? 'input' : 'press'](ACTIONS[random.nextInt(ACTIONS.length)]);
      match.advance(random.nextInt(300));
    }
  }
});

test('they work right after a piece has locked by itself, when a hard drop is refused', () => {
  const match = modern();
  match.step();
  assert.equal(match.clone().input('hard-drop'), false);
  const [{ actions }] = assertEachLocksThere(match);
  for (const action of actions) match.input(action);
  assert.equal(verify(match.recording).state.pieces, 2);
});

test('it serves player 2, and has nothing while paused', () => {
  const match = new Match(tetris, { rival: 'human', sequence: 'O' });
  assert.equal(assertEachLocksThere(match, 2).length, 9);
  match.start();
  match.pause();
  assert.deepEqual(placements(match), []);
  assert.throws(() => placements(new Match(snake)), /match must be a Match of tetris/);
  assert.throws(() => placements(begin(), 2), /player must be 1/);
});
