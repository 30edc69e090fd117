// A game of one's own, made from the public entries alone.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { defineRules, formatRecording, Match, rivalOption, verify, wholeOption } from '../../src/core.js';
import * as engines from '../../src/engines.js';
import { checkRules } from '../../src/testing.js';
import { outcomeOf, PUZZLE, refusal } from './games.js';

const CATCH = {
  name: 'catch-game',
  actions: ['left', 'right'],
  options: { cols: wholeOption(3, 2, 20) },
  init: ({ options, random }) => ({
    cup: 0,
    x: random.nextInt(options.cols),
    y: 0,
    caught: 0,
    missed: 0,
    nextMs: 200 / options.speed,
  }),
  input(state, action, { options }) {
    const cup = state.cup + (action === 'left' ? -1 : 1);
    if (cup < 0 || cup >= options.cols) return false;
    state.cup = cup;
    return true;
  },
  dueMs: (state) => state.nextMs,
  tick(state, { options, random, emit }) {
    state.nextMs += 200 / options.speed;
    if (++state.y < 4) return;
    emit({ type: 'land', x: state.x });
    state[state.x === state.cup ? 'caught' : 'missed']++;
    state.x = random.nextInt(options.cols);
    state.y = 0;
  },
  score: (state) => state.caught,
  ending: (state) => (state.missed === 5 ? { won: false, reason: 'missed' } : null),
  bots: { autoplay: ({ cup, x }) => (x === cup ? null : x < cup ? 'left' : 'right') },
};

/** Two players take one or two sticks in turn. Whoever takes the last one wins. */
const NIM = {
  name: 'nim-game',
  actions: ['1', '2'],
  options: { rival: rivalOption },
  init: () => ({ sticks: 7, turn: 1 }),
  input(state, action, { player }) {
    if (player !== state.turn || action > state.sticks) return false;
    state.sticks -= action;
    state.turn = 3 - player;
    return true;
  },
  score: () => 0,
  ending: ({ sticks, turn }) => (sticks ? null : { won: turn === 2, reason: 'last-stick' }),
  bots: { rival: ({ sticks, turn }, { player }) => (turn === player ? String(sticks % 3 || 1) : null) },
};

const catchWith = (changes) => defineRules({ ...CATCH, ...changes });
const catchGame = catchWith();
const nim = defineRules(NIM);

describe('a game against the clock', () => {
  it('has its own options and the common ones', () => {
    const { options, players, level, goal } = new Match(catchGame, { cols: 5 });
    assert.deepEqual(
      [options, players, level, goal],
      [{ cols: 5, seed: '', speed: 1, timeLimit: null }, 1, 1, null],
    );
    assert.deepEqual([catchGame.realTime, nim.realTime, catchGame.actions], [true, false, ['left', 'right']]);
  });

  it('verifies from its recording, its JSON and its line, in either entry', () => {
    const match = new Match(catchGame, { seed: 'ü', speed: 3 });
    match.input('right');
    match.set({ speed: 0.7 });
    match.advance(1e6);
    assert.equal(match.result.reason, 'missed');
    const { recording } = match;
    for (const form of [recording, JSON.stringify(recording), formatRecording(recording)]) {
      for (const check of [verify, engines.verify]) {
        assert.deepEqual(outcomeOf(check(form, { game: catchGame })), outcomeOf(match));
      }
    }
    assert.throws(() => engines.verify(recording), refusal('bad-recording', /Pass its rules as game/));
    assert.throws(() => verify(recording, { game: nim }), refusal('options-differ', /catch-game/));
    assert.throws(() => verify(recording, { game: 'catch-game' }), refusal('bad-option', /defineRules/));
  });

  it('steps a tick at a time, at whole milliseconds, without drifting', () => {
    const match = new Match(catchGame, { speed: 3 });
    const times = [1, 2, 3].map(() => match.step() && match.timeMs);
    assert.deepEqual([times, match.steps], [[67, 134, 200], 3]);
  });

  it('starts as if made with a speed that was set before the start', () => {
    const match = new Match(catchGame);
    match.set({ speed: 2 });
    match.step();
    assert.deepEqual([match.timeMs, verify(match.recording, { game: catchGame }).state], [100, match.state]);
  });

  it('is played by a bot that is a plain function', () => {
    const match = new Match(catchGame, { autoplay: true, timeLimit: 8 });
    match.start();
    match.advance(9000);
    assert.deepEqual([match.score, match.result.reason], [10, 'time']);
  });
});

describe('a game of turns', () => {
  it('takes the actions that it lists, besides those that readAction reads', () => {
    const rules = defineRules({ ...NIM, readAction: (given) => (given === 3 ? '3' : null) });
    const match = new Match(rules, { rival: 'human' });
    assert.deepEqual([match.input(3), match.input('2:1'), match.state.sticks], [true, true, 3]);
    assert.throws(() => match.input('4'), /no action "4"/);
    checkRules(rules, { games: 2 });
  });

  it('is not verified without its rules, and the error shows how to pass them', () => {
    assert.throws(() => verify(new Match(nim, {}).recording), /second argument .* \{ game: rules \}/);
  });

  it('counts accepted inputs as steps, and has none to wait for', () => {
    const match = new Match(nim, { rival: 'human', timeLimit: 5 });
    assert.deepEqual(
      ['1', '1', '2:2'].map((action) => match.input(action)),
      [true, false, true],
    );
    assert.deepEqual([match.players, match.steps, match.step(), match.timeMs], [2, 2, false, 0]);
  });

  it('has a rival bot that answers after half a second, and that verify knows', () => {
    const options = { rival: 'bot' };
    const match = new Match(nim, options);
    for (const action of ['2', '1']) {
      match.input(action);
      match.step();
    }
    assert.deepEqual(verify(match.recording, { game: nim, options }).result, {
      won: false,
      reason: 'last-stick',
      durationMs: 1000,
      assisted: false,
    });
    assert.throws(() => new Match(nim, { autoplay: true }), refusal('bad-option', /need bots.autoplay/));
  });
});

describe('a mistake in the rules says what to change', () => {
  class Cup {}
  for (const [changes, message] of [
    [{ name: 'Catch' }, /tag name.*"catch-game", not "Catch"/],
    [{ score: undefined }, /score is missing/],
    [{ ending: null }, /ending must be a function/],
    [{ tik() {} }, /"tik" is unknown/],
    [{ dueMs: undefined }, /tick needs dueMs/],
    [{ tick: undefined }, /dueMs needs tick/],
    [{ actions: [] }, /actions must list/],
    [{ actions: ['right', '2:right'] }, /names a player/],
    [{ options: { cols: 8 } }, /cols must be declared/],
    [{ options: { cols: wholeOption(1, 2, 9) } }, /default of cols must be a whole number from 2/],
    [{ bots: { autopilot() {} } }, /Use autoplay or rival/],
    [{ init() {} }, /init must return the state/],
    [{ init: () => ({ parts: [{ draw() {} }] }) }, /state.parts.0.draw is a function/],
    [{ init: ({ random }) => ({ random }) }, /state.random is an instance of Random/],
    [{ input: (state) => !!(state.cup = new Cup()) }, /state.cup is an instance of Cup/],
    [{ copy: (state) => state }, /copy must return a new object/],
    [{ input() {} }, /input must return true/],
    [{ score: (state) => state.points }, /score must return a number, not undefined/],
    [{ ending: () => false }, /ending must return null, or an object/],
    [{ dueMs: (state) => state.nextMS }, /dueMs must return a time/],
    [{ dueMs: () => 200 }, /dueMs does not advance.*not a delay/],
    [{ tick: (state, { timeMs }) => (state.nextMs = timeMs) }, /dueMs does not advance/],
    [{ tick: (state) => (state.nextMs += 1e-9) }, /dueMs does not advance/],
    [{ bots: { autoplay: () => 'jump' } }, /a bot chose "jump"/],
    [{ bots: { autoplay: { create: () => ({ dueMs: 0, decide: () => null }) } } }, /never lets time pass/],
  ]) {
    it(message.source, () => {
      const play = () => {
        const match = new Match(catchWith(changes), { autoplay: !!changes.bots });
        match.input('right');
        match.advance(1000);
        return match.state;
      };
      assert.throws(play, refusal('bad-rules', message));
    });
  }
});

describe('checkRules', () => {
  it('passes sound rules, the built-in ones too', () => {
    checkRules(catchGame, { games: 10 });
    checkRules(nim, { games: 3, options: { rival: 'bot' } });
    checkRules(engines.snake, { games: 5, options: { cols: 6, rows: 6, wrap: true } });
    checkRules(engines.tetris, { games: 2, options: { rules: 'modern', rival: 'human' } });
    checkRules(engines.trafficJam, { games: 2, options: { board: PUZZLE }, actions: engines.legalMoves });
  });

  const tickWith = (extra) => (state, context) => {
    CATCH.tick(state, context);
    state.extra = extra(state);
  };
  let outside = 0;
  const shared = [];
  for (const [name, changes, cause] of [
    ['Math.random', { tick: tickWith(() => Math.random() < 1e-9) }, /Math.random is called/],
    ['Date.now', { tick: tickWith(() => Date.now() > 0) }, /Date.now is called/],
    ['performance.now', { tick: tickWith(() => performance.now() > 0) }, /performance.now is called/],
    [
      'a variable outside the state',
      { tick: tickWith(() => outside++) },
      /same inputs.*"extra".*inside the state/,
    ],
    [
      'one that init resets',
      { init: (context) => CATCH.init(context, (outside = 0)), tick: tickWith(() => outside++) },
      /a clone and its original.*inside the state/,
    ],
    [
      'a list that all games share',
      {
        init: (context) => ({ ...CATCH.init(context), shared }),
        tick: tickWith((state) => state.shared.push(0)),
      },
      /create it anew in init/,
    ],
    [
      'a copy that is too shallow',
      {
        init: (context) => ({ ...CATCH.init(context), trail: [] }),
        tick: tickWith((state) => state.trail.push(0)),
        copy: (state) => ({ ...state }),
      },
      /let copy share nothing/,
    ],
  ]) {
    it(`catches ${name}, and names the seed`, () => {
      const originals = [Math.random, Date.now, performance.now];
      const message = RegExp(`catch-game fails with seed "check \\d+": .*${cause.source}`);
      assert.throws(() => checkRules(catchWith(changes)), refusal('bad-rules', message));
      assert.deepEqual([Math.random, Date.now, performance.now], originals);
    });
  }
});
