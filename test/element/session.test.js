import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { snake, tetris } from '../../src/engines.js';
import { rig } from './rig.js';

const drop = (session) => session.act((match) => match.input('hard-drop'));

/** Runs `handler` at the moment when a page would hear `game-step`. */
function onSettledStep(session, handler) {
  session.on('settled', ({ changes }) => changes.some(({ type }) => type === 'step') && handler());
}

describe('Session', () => {
  it('goes through its phases, and counts in without changing the status', () => {
    const { session, pass, heard } = rig(tetris, { pieces: 1 });
    const seen = [];
    for (const step of [
      () => session.begin(500),
      () => pass(500),
      () => session.pause('blur'),
      () => session.begin(500),
      () => session.pause('player'),
      () => session.begin(),
      () => drop(session),
    ]) {
      step();
      seen.push(`${session.phase}/${session.status}`);
    }
    assert.equal(
      seen.join(' '),
      'countdown/ready playing/playing paused/paused countdown/paused paused/paused playing/playing over/over',
    );
    assert.equal(heard.join(' '), 'open countdown start pause countdown countdown resume step over');
  });

  it('lets game time pass only in play', () => {
    const { session, pass } = rig(tetris);
    pass(100);
    session.start();
    pass(300);
    session.pause('script');
    pass(1000);
    assert.deepEqual([session.match.timeMs, session.waitMs], [300, Infinity]);
  });

  it('counts a game that has ended before a handler of its last step can replace it', () => {
    const { session, loader, records, heard } = rig(tetris, { pieces: 1 });
    onSettledStep(session, () => loader.newGame());
    drop(session);
    assert.deepEqual([heard.join(' '), session.status], ['open start step over open', 'ready']);
    assert.deepEqual(records.best, { score: 0, durationMs: 0 });
  });

  it('silences a match that a handler replaces in the middle of a frame', () => {
    const { session, loader, heard, pass } = rig(snake, { wrap: true });
    session.act((match) => match.input('up'));
    onSettledStep(session, () => loader.newGame());
    session.match.advance(2000);
    pass(2000);
    assert.deepEqual([heard.join(' '), session.status], ['open start step open', 'ready']);
  });

  it('seeks both ways in a replay without events, and takes no action there', () => {
    const { session, loader, pass, heard } = rig(snake, { wrap: true });
    session.act((match) => match.input('up'));
    pass(2000);
    loader.replay(session.match.recording);
    pass(10);
    heard.length = 0;
    const stepsAt = (ms) => (session.withTimeline((timeline) => timeline.seek(ms)), session.match.steps);
    assert.deepEqual([stepsAt(2000), stepsAt(500), session.act(() => 'acted')], [8, 2, undefined]);
    assert.deepEqual(heard, ['seek', 'seek']);
  });
});

describe('MatchLoader', () => {
  it('starts a new game for a setting that shapes the game, and tunes the game for a live one', () => {
    const { session, set } = rig(tetris);
    drop(session);
    set({ speed: 2 });
    assert.deepEqual([session.status, session.options.speed], ['playing', 2]);
    set({ cols: 8 });
    assert.deepEqual([session.status, session.options.cols], ['ready', 8]);
  });

  it('keeps the game in progress over a bad board, and then uses the last good one', () => {
    const { session, loader, set, errors } = rig(tetris, { board: '#.........' });
    drop(session);
    set({ board: '?!' });
    assert.deepEqual([session.status, errors.map(({ code }) => code)], ['playing', ['bad-board']]);
    loader.newGame();
    assert.equal(session.options.board, '#.........');
  });

  it('leaves out only the option that does not go with the others', () => {
    const { session, errors } = rig(tetris, { goal: 't-spin-double', timeLimit: 60, cols: 8, noHold: true });
    const { goal, timeLimit, cols } = session.options;
    assert.deepEqual([goal, timeLimit, cols, errors.map(({ code }) => code)], [null, 60, 8, ['bad-option']]);
  });
});
