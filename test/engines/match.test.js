import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Match, snake, tetris, trafficJam } from '../../src/engines.js';
import { follow, newMatch, outcomeOf, PUZZLE, refusal, scriptedGames } from './games.js';

describe('Match', () => {
  it('goes from ready through playing and paused to over', () => {
    const match = new Match(tetris, { pieces: 1 });
    match.advance(5000);
    match.pause();
    assert.deepEqual([match.status, match.result], ['ready', null]);
    match.start();
    match.advance(300);
    match.pause();
    match.advance(5000);
    assert.equal(match.input('left'), false);
    assert.equal(match.status, 'paused');
    match.resume();
    match.advance(100);
    assert.equal(match.input('hard-drop'), true);
    match.advance(5000);
    assert.equal(match.status, 'over');
    assert.deepEqual(match.result, { won: true, reason: 'goal', durationMs: 400, assisted: false });
    assert.equal(match.input('left'), false);
  });

  it('starts with the first input, which also acts', () => {
    const match = new Match(trafficJam, { board: PUZZLE });
    assert.equal(match.input('C-2'), true);
    assert.deepEqual([match.status, match.score], ['playing', 1]);
  });

  it('gives a state that the caller may change', () => {
    for (const game of [snake, tetris, trafficJam]) {
      const match = new Match(game);
      const before = JSON.stringify(match.state);
      const overwrite = (value) => {
        for (const key of Object.keys(value)) {
          if (typeof value[key] === 'object' && value[key]) overwrite(value[key]);
          value[key] = 'changed';
        }
      };
      overwrite(match.state);
      assert.equal(JSON.stringify(match.state), before);
    }
  });

  it('names what is wrong with an option, an action or a time', () => {
    assert.throws(() => new Match(snake, { cols: 3 }), refusal('bad-option', /cols .* 4 to 200, not 3/));
    assert.throws(() => new Match(snake, { colz: 9 }), refusal('bad-option', /"colz"/));
    assert.throws(() => new Match(snake, { seed: 'x'.repeat(201) }), refusal('bad-option', /200 characters/));
    assert.throws(() => new Match('snake'), refusal('bad-option', /game/));
    const match = new Match(snake);
    assert.throws(() => match.input('jump'), refusal('bad-action', /"jump"/));
    assert.throws(() => match.set({ cols: 9 }), refusal('bad-option', /"cols"/));
    assert.throws(() => match.set({ speed: 11 }), refusal('bad-option', /speed/));
    for (const ms of [-1, NaN, Infinity, '5'])
      assert.throws(() => match.advance(ms), refusal('bad-option', /ms/));
    assert.equal(match.status, 'ready');
  });

  it('carries fractions of a millisecond at any frame rate', () => {
    for (const hertz of [30, 60, 144, 240, 10_000]) {
      const match = new Match(tetris);
      match.start();
      for (let frame = 0; frame < 10 * hertz; frame++) match.advance(1000 / hertz);
      assert.equal(match.recording.durationMs, 10_000);
    }
  });

  it('plays the same however time is cut', () => {
    const property = fc.property(scriptedGames, fc.integer({ min: 2, max: 23 }), (played, slices) => {
      const [game] = played.kind;
      const whole = follow(newMatch(played), game, played.script);
      const sliced = newMatch(played);
      follow(sliced, game, played.script, (ms) => {
        for (let slice = 0; slice < slices; slice++) sliced.advance(ms / slices);
      });
      assert.deepEqual(outcomeOf(sliced), outcomeOf(whole));
      assert.deepEqual(sliced.recording, whole.recording);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('gives its recording in parts, as copies', () => {
    const property = fc.property(scriptedGames, fc.nat(70), (played, index) => {
      const match = follow(newMatch(played), played.kind[0], played.script);
      const { options, inputs } = match.recording;
      match.recordedOptions.seed = 'changed';
      for (const [, kind, changes] of match.inputsFrom(0)) if (kind === 'set') changes.speed = 'changed';
      assert.deepEqual(
        [match.recordedOptions, match.inputCount, match.inputsFrom(index)],
        [options, inputs.length, inputs.slice(index)],
      );
    });
    fc.assert(property, { seed: 2, numRuns: 50 });
    const unrecorded = new Match(snake, { autoplay: true });
    assert.deepEqual([unrecorded.inputCount, unrecorded.inputsFrom(0)], [null, []]);
  });

  it('with autoplay plays one assisted game, and keeps no recording', () => {
    for (const [game, options] of [
      [snake, { cols: 4, rows: 4 }],
      [tetris, { pieces: 20 }],
      [trafficJam, { board: PUZZLE }],
    ]) {
      const match = new Match(game, { ...options, autoplay: true });
      match.start();
      match.advance(600_000);
      assert.deepEqual([match.result.won, match.result.assisted, match.recording], [true, true, null]);
    }
  });

  it('plays on past the limits of a recording, without one', () => {
    const long = new Match(snake);
    long.start();
    long.advance(86_400_000);
    assert.notEqual(long.recording, null);
    long.advance(1);
    assert.deepEqual([long.status, long.recording], ['playing', null]);

    const busy = new Match(snake);
    for (let input = 0; input < 1_000_000; input++) busy.input('up');
    assert.deepEqual([busy.status, busy.recording], ['playing', null]);
  });
});
