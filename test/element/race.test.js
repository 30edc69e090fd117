import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Match, snake, tetris, verify } from '../../src/engines.js';
import { rig } from './rig.js';

const play = ({ session }, action) => session.act((match) => match.input(action));

/** A game of three pieces, one each second. */
function playRun(parts) {
  parts.session.start();
  while (parts.session.status !== 'over') (parts.pass(1000), play(parts, 'hard-drop'));
  return parts.session.match.recording;
}

describe('a race', () => {
  it("is played under the run's options, and its rival waits through the countdown and pauses", () => {
    const run = playRun(rig(tetris, { pieces: 3, cols: 8 }));
    const { session, loader, pass } = rig(tetris, { das: 90 });
    loader.race(run);
    assert.deepEqual(session.match.recordedOptions, { ...run.options, das: 90 });
    const steps = [() => session.begin(1500), () => {}, () => session.pause('player'), () => session.begin()];
    assert.deepEqual(
      steps.map((step) => (step(), pass(1500), session.driver.race.match.steps)),
      [0, 1, 1, 3],
    );
    assert.equal(verify(session.match.recording).state.pieces, 0);
  });

  it('sets both snakes off with their first move', () => {
    const run = new Match(snake, { wrap: true });
    run.start();
    run.advance(5000);
    run.input('up');
    run.advance(2000);
    const parts = rig(snake);
    parts.loader.race(run.recording);
    parts.session.start();
    parts.pass(700);
    play(parts, 'left');
    parts.pass(1000);
    assert.deepEqual([parts.session.match.steps, parts.session.driver.race.match.steps], [4, 4]);
  });

  it('is against the best run once there is one, and goes on after a reload', () => {
    const first = rig(tetris, { pieces: 3, rival: 'best', storageKey: 'key' });
    assert.equal(first.session.driver.race, undefined);
    const run = playRun(first);
    const second = first.reload();
    assert.deepEqual(
      [second.session.driver.race.recording, second.session.options.seed],
      [run, run.options.seed],
    );
    second.session.start();
    second.pass(2500);
    const { session } = second.reload();
    assert.deepEqual([session.status, session.driver.race.match.steps], ['paused', 2]);
  });

  it("is run again by a player's new game, but not by a script's restart", () => {
    const parts = rig(tetris);
    parts.loader.race(playRun(rig(tetris, { pieces: 3 })));
    parts.loader.newGame();
    assert.equal(parts.session.options.pieces, 3);
    parts.loader.restart();
    assert.deepEqual([parts.session.driver.race, parts.session.options.pieces], [undefined, null]);
  });

  it('is refused against a game for two, and nothing is replaced', () => {
    const parts = rig(tetris);
    play(parts, 'hard-drop');
    assert.throws(() => parts.loader.race(new Match(tetris, { rival: 'human' }).recording), {
      code: 'bad-recording',
    });
    assert.equal(parts.session.match.steps, 1);
  });
});

describe('a game that leaves the board', () => {
  it('can be gone back to, also past a game that nobody played', () => {
    const parts = rig(tetris);
    play(parts, 'hard-drop');
    const { state } = parts.session.match;
    parts.loader.newGame();
    parts.loader.newGame();
    parts.loader.goBack();
    assert.deepEqual([parts.session.status, parts.session.match.state], ['paused', state]);
  });

  it('leaves no save behind once it has been gone back to and finished', () => {
    const parts = rig(tetris, { pieces: 2, storageKey: 'key' });
    play(parts, 'hard-drop');
    parts.loader.replay(parts.session.match.recording);
    parts.session.timeline.content.close();
    parts.session.resume('player');
    play(parts, 'hard-drop');
    assert.deepEqual([parts.session.status, parts.reload().session.status], ['over', 'ready']);
  });
});
