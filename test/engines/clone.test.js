import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Playback } from '../../src/core/playback.js';
import { Match, snake, tetris } from '../../src/engines.js';
import { EVERY_KIND, follow, outcomeOf, play, scriptedGames } from './games.js';

const seen = (match) => ({ ...outcomeOf(match), timeMs: match.timeMs, recording: match.recording });

describe('a clone', () => {
  it('has the same future as its original, and neither disturbs the other', () => {
    const samples = fc.sample(scriptedGames, { seed: 5, numRuns: 3 * EVERY_KIND.length });
    for (const [index, { seed, script }] of samples.entries()) {
      const [game, options] = EVERY_KIND[index % EVERY_KIND.length];
      const [before, after] = [script.slice(0, index % 20), script.slice(index % 20)];
      const begin = () => {
        const match = follow(new Match(game, { ...options, seed }), game, before);
        match.start();
        match.advance(index + 0.6);
        return match;
      };
      const finish = (match) => {
        follow(match, game, after).resume();
        match.advance(1000.6);
        return seen(match);
      };
      const expected = finish(begin());
      const original = begin();
      const [twin, stray] = [original.clone(), original.clone()];
      const message = JSON.stringify(options);
      assert.deepEqual(seen(twin), seen(original), message);
      follow(stray, game, after.toReversed());
      assert.deepEqual(finish(twin), expected, message);
      assert.deepEqual(finish(original), expected, message);
    }
  });

  it('can take over at every frame, also while a bot is thinking', () => {
    for (const [game, options] of [
      [tetris, { rules: 'modern', rival: 'bot', skill: 'expert', autoplay: true }],
      [snake, { mode: 'maze', autoplay: true, speed: 10 }],
      [snake, { autoplay: true, speed: 10 }],
    ]) {
      const steady = new Match(game, options);
      steady.start();
      let relay = steady.clone();
      steady.advance(16 * 200);
      for (let frame = 0; frame < 200; frame++) {
        const next = relay.clone();
        relay.advance(50);
        next.advance(16);
        relay = next;
      }
      assert.deepEqual(seen(relay), seen(steady));
    }
  });

  it('keeps its own recording, wherever in a long one it was made', () => {
    const match = new Match(snake);
    const clones = Array.from({ length: 600 }, () => {
      match.input('up');
      return match.clone();
    });
    for (const [index, clone] of clones.entries()) {
      clone.input('left');
      const actions = clone.inputsFrom(1).map(([, , action]) => action);
      assert.deepEqual(actions, [...Array(index + 1).fill('up'), 'left']);
    }
    assert.deepEqual(match.inputsFrom(250), Array(351).fill([0, 'tap', 'up']));
  });

  it('has no observer', () => {
    const match = new Match(tetris);
    match.observer = () => assert.fail('The observer heard of a clone');
    assert.equal(match.clone().input('hard-drop'), true);
  });
});

describe('seeking', () => {
  it('gives what playing from the start gives, in any order, and tells no observer', () => {
    const shares = fc.array(fc.nat(100), { minLength: 8 });
    const property = fc.property(scriptedGames, shares, (played, percents) => {
      const [game] = played.kind;
      const { recording } = play(played);
      const playback = new Playback(game, recording);
      const observer = () => assert.fail('The observer heard of a seek');
      playback.match.observer = observer;
      for (const percent of percents) {
        const ms = Math.floor((recording.durationMs * percent) / 100);
        playback.seek(ms);
        assert.deepEqual(seen(playback.match), seen(new Playback(game, recording).playTo(ms).match));
        assert.equal(playback.match.observer, observer);
      }
    });
    fc.assert(property, { seed: 6, numRuns: 60 });
  });

  it('goes back without playing the game again from its start', (t) => {
    const match = new Match(snake, { wrap: true });
    match.input('up');
    match.advance(3_600_000);
    const playback = new Playback(snake, match.recording);
    playback.seek(3_600_000);
    const tick = t.mock.method(snake.rules, 'tick');
    playback.seek(3_000_000);
    assert.equal(playback.match.timeMs, 3_000_000);
    assert.ok(tick.mock.callCount() < match.steps / 50);
  });
});
