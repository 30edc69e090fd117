// How a match seats bots and keeps the sides apart, shown on a game that only notes what it is told.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { formatRecording, Match, snake, tetris, trafficJam, verify } from '../../src/engines.js';
import { withBots } from '../../src/core/game.js';
import { rivalOption, skillOption, timeLimitOption } from '../../src/core/options.js';
import { Playback } from '../../src/core/playback.js';
import { outcomeOf, refusal } from './games.js';

const rules = {
  name: 'notes',
  options: { rival: rivalOption, skill: skillOption, timeLimit: timeLimitOption },
  resolve: (options) => options,
  readAction: (action) => (['go', '2:go'].includes(action) ? action : null),
  createEngine() {
    const notes = [];
    const note = (kind) => (action, nowMs) => !!notes.push(`${nowMs} ${kind} ${action}`);
    const inputs = { tap: note('tap'), press: note('press'), release: note('release') };
    return { score: 0, steps: 0, ending: null, dueMs: Infinity, ...inputs, snapshot: () => [...notes] };
  },
};

function every(ms, action) {
  return {
    dueMs: ms,
    decide(nowMs) {
      this.dueMs = nowMs + ms;
      return action;
    },
  };
}

const bots = {
  autopilot: () => every(300, 'go'),
  rival: (engine, { skill }) => every(skill === 'easy' ? 400 : 200, '2:go'),
};
const game = withBots(rules, bots);

function playFor(ms, match) {
  match.start();
  match.advance(ms);
  return match;
}

describe('bots', () => {
  it('play the sides that the options give them', () => {
    const notes = (options) => playFor(500, new Match(game, options)).state;
    assert.deepEqual(notes({}), []);
    assert.deepEqual(notes({ rival: 'human' }), []);
    assert.deepEqual(notes({ autoplay: true }), ['300 tap go']);
    assert.deepEqual(notes({ rival: 'bot', skill: 'easy' }), ['400 tap 2:go']);
    assert.deepEqual(notes({ rival: 'bot', autoplay: true }), ['200 tap 2:go', '300 tap go', '400 tap 2:go']);
  });

  it('can be seated late, and again without doubling', () => {
    assert.equal(new Match(rules).lacksBots, false);
    const match = playFor(500, new Match(rules, { rival: 'bot' }));
    assert.deepEqual([match.lacksBots, match.waitMs], [true, Infinity]);
    match.seat(bots);
    match.seat(bots);
    assert.deepEqual([match.lacksBots, match.waitMs], [false, 0]);
    assert.deepEqual(playFor(200, match).state, ['500 tap 2:go', '700 tap 2:go']);
  });

  it('do not act once time is up', () => {
    assert.equal(playFor(5000, new Match(game, { rival: 'bot', timeLimit: 1 })).state.at(-1), '800 tap 2:go');
  });
});

describe('a rival bot', () => {
  it('cannot be steered, and the attempt leaves no trace', () => {
    const match = new Match(game, { rival: 'bot' });
    for (const status of ['ready', 'playing']) {
      assert.deepEqual([match.input('2:go'), match.press('2:go')], [false, false]);
      match.release('2:go');
      assert.equal(match.status, status);
      match.start();
    }
    assert.deepEqual([match.state, match.recording.inputs], [[], [[0, 'start']]]);
  });

  it('is played back from the recording, and plays on once it is seated', () => {
    const first = playFor(900, new Match(game, { rival: 'bot', skill: 'easy' }));
    first.input('go');
    first.pause();
    const { match } = new Playback(game, first.recording).playTo();
    assert.deepEqual([match.state, match.lacksBots], [['400 tap 2:go', '800 tap 2:go', '900 tap go'], true]);

    match.seat(bots);
    match.resume();
    assert.equal(match.input('2:go'), false);
    match.advance(500);
    assert.deepEqual(match.state.slice(3), ['900 tap 2:go', '1300 tap 2:go']);
    assert.deepEqual(new Playback(game, match.recording).playTo().match.state, match.state);
  });
});

for (const real of [snake, tetris]) {
  it(`a restored duel of ${real.name} goes on against its bot, and verifies`, () => {
    const first = new Match(real, { rules: 'modern', rival: 'bot', skill: 'expert', seed: 'duel' });
    first.input('right');
    first.advance(400);
    const { match } = new Playback(real, first.recording).playTo();
    assert.deepEqual(outcomeOf(match), outcomeOf(first));

    match.seat(real.bots);
    match.advance(4000);
    const later = match.inputsFrom(first.inputCount);
    assert.ok(later.length && later.every(([, , action]) => action.startsWith('2:')));
    assert.deepEqual(
      outcomeOf(verify(formatRecording(match.recording), { maxInputsPerSecond: 1 })),
      outcomeOf(match),
    );
  });
}

describe('the second side', () => {
  it('takes every kind of input from a second person', () => {
    const match = new Match(game, { rival: 'human' });
    for (const verb of ['input', 'press', 'release']) match[verb]('2:go');
    assert.deepEqual(match.state, ['0 tap 2:go', '0 press 2:go', '0 release 2:go']);
    assert.deepEqual(new Playback(game, match.recording).playTo().match.state, match.state);
  });

  it('does not exist without a rival, in play or in a recording', () => {
    for (const [solo, action] of [
      [game, '2:go'],
      [snake, '2:left'],
      [tetris, '2:left'],
    ]) {
      const match = new Match(solo);
      for (const verb of ['input', 'press', 'release'])
        assert.throws(() => match[verb](action), refusal('bad-action', /"2:/));
      const playback = new Playback(solo, { ...match.recording, inputs: [[0, 'tap', action]] });
      assert.throws(() => playback.playTo(), refusal('bad-recording', /"2:/));
    }
  });

  it('is not taken for a vehicle whose id begins alike', () => {
    const match = new Match(trafficJam, { board: '6x6-right-A.0.2.h.2-2~003ab.3.0.v.2' });
    assert.equal(match.input('2:b+1'), true);
  });
});
