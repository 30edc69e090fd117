// How a match runs bots and keeps the sides apart, shown on a game that only notes what it is told.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { defineRules, rivalOption, skillOption } from '../../src/core.js';
import { Match, snake, tetris, trafficJam } from '../../src/engines.js';
import { Playback } from '../../src/core/playback.js';
import { refusal } from './games.js';

const note =
  (kind) =>
  (notes, action, { timeMs, player }) =>
    !!notes.push(`${timeMs} ${kind} ${player === 2 ? '2:' : ''}${action}`);

function every(ms, dueMs = ms) {
  return {
    dueMs,
    decide(nowMs) {
      this.dueMs = nowMs + ms;
      return 'go';
    },
    clone() {
      return every(ms, this.dueMs);
    },
  };
}

const game = defineRules({
  name: 'note-game',
  actions: ['go'],
  options: { rival: rivalOption, skill: skillOption },
  init: () => [],
  input: note('tap'),
  press: note('press'),
  release: note('release'),
  score: () => 0,
  ending: () => null,
  bots: {
    autoplay: { create: () => every(300) },
    rival: { create: (match, { skill }) => every(skill === 'easy' ? 400 : 200) },
  },
});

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

  it('is played back from the recording, and carries on in a resumed match', () => {
    const first = playFor(900, new Match(game, { rival: 'bot', skill: 'easy' }));
    first.input('go');
    first.pause();
    const played = new Playback(game, first.recording).playTo().match;
    assert.deepEqual(played.state, ['400 tap 2:go', '800 tap 2:go', '900 tap go']);

    const match = new Playback(game, first.recording).resume();
    match.resume();
    assert.equal(match.input('2:go'), false);
    match.advance(800);
    assert.deepEqual(match.state.slice(3), ['1200 tap 2:go', '1600 tap 2:go']);
  });
});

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
