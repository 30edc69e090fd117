// What a match tells its observer.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Match, snake, tetris, trafficJam } from '../../src/engines.js';
import { PUZZLE } from './games.js';

function observe(game, options) {
  const match = new Match(game, options);
  const calls = [];
  match.observer = (events) => calls.push(events);
  return { match, calls };
}

it('a change is told once and in order, after the state has settled', () => {
  const { match, calls } = observe(tetris, {
    rules: 'modern',
    sequence: 'I',
    board: '###....###',
    pieces: 1,
  });
  match.input('hard-drop');
  const [[start], [{ event }, ...rest]] = calls;
  assert.deepEqual([calls.length, start], [2, { type: 'start' }]);
  assert.deepEqual([event.type, event.player, event.lock.clearedRows], ['lock', 1, [19]]);
  assert.deepEqual(rest, [{ type: 'score', delta: match.score }, { type: 'step' }, { type: 'over' }]);
});

it("player 2's lock is an event, but no step", () => {
  const { match, calls } = observe(tetris, { rival: 'human' });
  match.input('2:hard-drop');
  assert.deepEqual(
    calls[1].map(({ type, event }) => [type, event.player]),
    [['rules', 2]],
  );
});

it('Snake tells where it ate, and its last legal cell when it crashes', () => {
  const { match, calls } = observe(snake, { rules: 'field' });
  match.input('right');
  match.advance(500);
  match.input('down');
  match.advance(60_000);
  assert.deepEqual(
    calls.flat().flatMap(({ event }) => event ?? []),
    [
      { type: 'eat', player: 1, cell: { x: 25, y: 25 } },
      { type: 'crash', player: 1, cell: { x: 25, y: 49 } },
    ],
  );
});

it('Traffic Jam tells of each slide, an undo too', () => {
  const { match, calls } = observe(trafficJam, { board: PUZZLE });
  for (const action of ['C-2', 'C-1', 'undo', 'redo']) match.input(action);
  assert.deepEqual(
    calls.flat().flatMap(({ event }) => event ?? []),
    [-2, 2, -2].map((by) => ({ type: 'move', move: { id: 'C', by } })),
  );
});

it('an observer hears nothing of what happened before it came', () => {
  const match = new Match(tetris);
  match.input('hard-drop');
  const calls = [];
  match.observer = (events) => calls.push(events);
  match.input('left');
  assert.deepEqual(calls, []);
});
