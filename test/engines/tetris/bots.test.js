import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Match } from '../../../src/core/match.js';
import { TetrisBot } from '../../../src/games/tetris/bots/player.js';
import { ABILITIES } from '../../../src/games/tetris/bots/skills.js';
import { tetrisBots } from '../../../src/games/tetris/bots/bots.js';
import { Playback } from '../../../src/core/playback.js';
import { tetris } from '../../../src/games/tetris/rules/game.js';
import { verify } from '../../../src/games/verify.js';
import { begin, repeat, stackOf } from './setup.js';

const SKILLS = ['easy', 'medium', 'hard', 'expert'];

function watch(options, ms = 600_000) {
  const match = begin({ rules: 'modern', autoplay: true, skill: 'hard', seed: 'bots', ...options });
  match.advance(ms);
  return match;
}

/** A game between two skills. The options alone offer only `hard` for the first side. */
function duel(first, second, options) {
  const bots = {
    ...tetrisBots,
    autoplay: { create: ({ liveState }) => new TetrisBot(liveState.sides[0], ABILITIES[first]) },
  };
  const match = new Match(
    { ...tetris, bots },
    { rules: 'modern', autoplay: true, rival: 'bot', skill: second, ...options },
  );
  match.start();
  match.advance(600_000);
  return match;
}

test('the skills place 0.6, 1.2, 2 and 3 pieces a second, whatever the speed', () => {
  for (const speed of [0.5, 2]) {
    const counts = SKILLS.map((skill) => watch({ skill, speed }, 5010).state.pieces);
    assert.deepEqual(counts, [3, 6, 10, 15]);
  }
});

test('a rival is medium by default, and autoplay plays it at hard', () => {
  const { state } = watch({ rival: 'bot', skill: null }, 5010);
  assert.deepEqual([state.pieces, state.rival.pieces], [10, 6]);
});

test('each skill beats the one below', () => {
  for (let i = 1; i < SKILLS.length; i++) {
    const { won, reason } = duel(SKILLS[i], SKILLS[i - 1], { seed: 'ladder' }).result;
    assert.deepEqual([SKILLS[i], won, reason], [SKILLS[i], true, 'knockout']);
  }
});

test('easy leaves holes and never holds', () => {
  const match = watch({ skill: 'easy' }, 0);
  let holed = 0;
  while (match.state.pieces < 60 && match.status === 'playing') {
    match.advance(1667);
    const rows = stackOf(match);
    holed += rows.some((row, y) => y && [...row].some((mark, x) => mark === '.' && rows[y - 1][x] !== '.'));
  }
  assert.ok(holed > 10, `holes after ${holed} pieces`);
  assert.deepEqual([match.status, match.state.hold], ['playing', null]);
});

test('the expert spins a T into a double and a triple, out of hold or the queue', () => {
  const double = ['####......', '###...####', '####.#####'];
  const triple = ['##........', '#.........', '#.########', '#..#######', '#.########'];
  for (const sequence of ['TO', 'OT']) {
    for (const level of [1, 20]) {
      const lastLock = (board) =>
        watch({ skill: 'expert', board: [...board, '#########.'], sequence, level, pieces: 1 }).state
          .lastLock;
      assert.deepEqual(lastLock(double), { lines: 2, spin: 'full' });
      assert.deepEqual(lastLock(triple), { lines: 3, spin: 'full' });
    }
  }
});

test('it tucks a piece under an overhang, under classic rules too', () => {
  const board = ['####..####', '##....####', '##....####'];
  const match = watch({ rules: 'classic', board, sequence: 'OO', pieces: 2 });
  assert.deepEqual(stackOf(match), ['####..####']);
});

test('the expert keeps up a chain of T-spins', () => {
  const { liveState: engine, state } = watch({ skill: 'expert', mode: 'ultra', pieces: 100 });
  assert.ok(state.attack >= 70, `${state.attack} rows sent`);
  assert.ok(engine.tally.counts['t-spin-double'] >= 9);
});

test('it sees no further than the previews', () => {
  // With a piece in hold, the fifteenth comes into view after the eighth lock.
  const [one, other] = ['IIII', 'SZSZ'].map(
    (rest) => watch({ skill: 'expert', sequence: `TILJSZOOZSJLIT${rest}` }, 8 * 333).state,
  );
  assert.equal(one.pieces, 8);
  assert.deepEqual(one.board, other.board);
});

test('how time is cut changes nothing', () => {
  const match = watch({ rival: 'bot', skill: 'easy' }, 0);
  for (let frame = 0; frame < 600; frame++) match.advance(1000 / 60);
  assert.deepEqual(match.state, watch({ rival: 'bot', skill: 'easy' }, 10_000).state);
});

test('it digs', () => {
  const { result, state } = watch({ mode: 'dig' });
  assert.equal(result.won, true);
  assert.ok(state.pieces < 70, `${state.pieces} pieces`);
});

test('it survives a row of garbage for every three pieces', () => {
  const match = watch({ mode: 'ultra' }, 0);
  while (match.status === 'playing') {
    match.liveState.garbage.receive(4);
    match.advance(12 * 500);
  }
  assert.equal(match.result.reason, 'goal');
  assert.ok(match.liveState.tally.counts.garbage > 40);
});

for (const options of [
  { rules: 'classic', level: 16 },
  { noHold: true },
  { level: 14 },
  { level: 20 },
  { cols: 6 },
  { cols: 40, rows: 80 },
]) {
  test(`it copes with ${JSON.stringify(options)}`, () => {
    const { result, state } = watch({ pieces: 100, ...options });
    assert.equal(result.reason, 'goal');
    assert.ok(state.board.join('').replaceAll('.', '').length < 12 * state.cols);
  });
}

test('it works down a stack that is taller than its bit board', () => {
  const board = Array.from({ length: 50 }, (_, y) =>
    repeat('#', 10)
      .with((3 * y) % 10, '.')
      .join(''),
  );
  assert.ok(stackOf(watch({ rows: 60, board, goal: 'garbage:40' })).length < 20);
});

test('the weakest and the strongest play to an end on the smallest fields', () => {
  for (const skill of ['easy', 'expert']) {
    for (const rules of ['classic', 'modern']) {
      for (const [cols, rows] of [
        [4, 4],
        [40, 4],
        [4, 80],
      ])
        assert.equal(watch({ skill, rules, cols, rows, level: 20, pieces: 10 }).status, 'over');
    }
  }
});

test('a bot takes over in the middle of a piece, after a hold', () => {
  const { recording } = new Match(tetris, { rules: 'modern', rival: 'bot', skill: 'hard', seed: 'seat' });
  const actions = ['hard-drop', 'hold', 'left', 'rotate-cw', ...repeat('soft-drop', 20)];
  const inputs = actions.map((action) => [0, 'tap', `2:${action}`]);
  const match = new Playback(tetris, { ...recording, inputs }).resume();
  match.advance(10_000);
  const { pieces, lines } = match.state.rival;
  assert.equal(pieces, 21);
  assert.ok(lines > 0);
});

test('a game against a bot verifies from its recording', () => {
  const match = watch({ autoplay: false, rival: 'bot' });
  assert.equal(match.result.won, false);
  assert.deepEqual(verify(match.recording).state, match.state);
});
