// What starts a game, and what counts as winning it.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Match, snake, tetris, trafficJam, verify } from '../../src/engines.js';
import { PUZZLE } from './games.js';

const ending = ({ result }) => [result.won, result.reason];

describe('a first press that the rules refuse', () => {
  it('starts nothing, and is not recorded', () => {
    for (const [game, options, action] of [
      [snake, { rules: 'modern', seed: 'a' }, 'up'],
      [snake, { rules: 'field' }, 'up'],
      [tetris, { rules: 'classic' }, 'hold'],
      [trafficJam, { board: PUZZLE }, 'A+4'],
    ]) {
      const match = new Match(game, options);
      const { state } = match;
      assert.deepEqual([match.input(action), match.press(action)], [false, false]);
      assert.deepEqual([match.status, match.state, match.recording.inputs], ['ready', state, []]);
    }
  });

  it('moves no snake after start(), for either player', () => {
    const match = new Match(snake, { rules: 'modern', rival: 'human' });
    match.start();
    assert.deepEqual([match.input('up'), match.input('left'), match.input('2:down')], [false, true, false]);
    match.advance(1000);
    assert.equal(match.steps, 0);
    assert.equal(match.input('2:up'), true);
    assert.equal(match.step(), true);
  });

  it('still sends the snake on its way in a recording that holds one', () => {
    const { recording, state } = new Match(snake, { rules: 'modern', seed: 'a' });
    const [head] = verify({ ...recording, inputs: [[0, 'tap', 'up']], durationMs: 150 }).state.body;
    assert.deepEqual(head, { x: state.body[0].x, y: state.body[0].y + 1 });
  });
});

it('the longer snake wins a timed game for two, and equal ones draw', () => {
  const endings = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const match = new Match(snake, { mode: 'peaceful', rival: 'human', apples: 30, timeLimit: 2, seed });
    match.input('right');
    match.input('2:left');
    match.advance(2000);
    const lead = match.score - match.state.rival.score;
    assert.deepEqual(ending(match), [lead > 0, lead ? 'time' : 'draw']);
    endings.add(Math.sign(lead));
  }
  assert.equal(endings.size, 3);
});

describe('Tetris', () => {
  const MODES = ['endless', 'marathon', 'sprint', 'ultra', 'dig'];

  it('is won by placing all the pieces only if it asks for nothing else', () => {
    for (const mode of MODES) {
      for (const goal of [null, mode === 'dig' ? 'garbage:5' : 'lines:5']) {
        for (const timeLimit of [null, 60]) {
          const match = new Match(tetris, { mode, goal, timeLimit, pieces: 3 });
          while (!match.result) match.input('hard-drop');
          assert.deepEqual(ending(match), mode === 'endless' && !goal ? [true, 'goal'] : [false, 'pieces']);
        }
      }
    }
  });

  it('is won by a goal that the last piece reaches', () => {
    const match = new Match(tetris, {
      mode: 'sprint',
      goal: 'lines',
      pieces: 1,
      sequence: 'I',
      board: '###....###',
    });
    match.input('hard-drop');
    assert.deepEqual(ending(match), [true, 'goal']);
  });

  it('tells a knockout from a reached goal in every mode', () => {
    for (const mode of MODES) {
      const match = new Match(tetris, { mode, rival: 'human' });
      while (!match.result) match.input('2:hard-drop');
      assert.deepEqual([...ending(match), match.goal?.reached ?? 0], [true, 'knockout', 0]);
    }
  });
});
