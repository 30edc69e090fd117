import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { snake, tetris } from '../../src/engines.js';
import { rig } from './rig.js';

const drop = (session) => session.act((match) => match.input('hard-drop'));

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
      'counting/ready playing/playing paused/paused counting/paused paused/paused playing/playing over/over',
    );
    assert.equal(heard.join(' '), 'open count start pause count count resume step over');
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

  it('tells its listeners in order, and silences a match that one of them replaces', () => {
    const { session, dealer, heard } = rig(tetris, { pieces: 1 });
    session.listen((event) => event === 'step' && dealer.deal());
    drop(session);
    assert.deepEqual([heard.join(' '), session.status], ['open start step open', 'ready']);
  });

  it('seeks both ways in a replay without events, and takes no action there', () => {
    const { session, dealer, pass, heard } = rig(snake, { wrap: true });
    session.act((match) => match.input('up'));
    pass(2000);
    dealer.replay(session.match.recording);
    pass(10);
    heard.length = 0;
    const stepsAt = (ms) => (session.slide((timeline) => timeline.seek(ms)), session.engine.steps);
    assert.deepEqual([stepsAt(2000), stepsAt(500), session.act(() => 'acted')], [8, 2, undefined]);
    assert.deepEqual(heard, ['seek', 'seek']);
  });
});

describe('Dealer', () => {
  it('deals anew for a setting that shapes the game, and tunes the game for a live one', () => {
    const { session, set } = rig(tetris);
    drop(session);
    set({ speed: 2 });
    assert.deepEqual([session.status, session.options.speed], ['playing', 2]);
    set({ cols: 8 });
    assert.deepEqual([session.status, session.options.cols], ['ready', 8]);
  });

  it('keeps the game in progress over a bad board, and then deals the last good one', () => {
    const { session, dealer, set, errors } = rig(tetris, { board: '#.........' });
    drop(session);
    set({ board: '?!' });
    assert.deepEqual([session.status, errors.map(({ code }) => code)], ['playing', ['bad-board']]);
    dealer.deal();
    assert.equal(session.options.board, '#.........');
  });

  it('leaves out only the option that does not go with the others', () => {
    const { session, errors } = rig(tetris, { goal: 't-spin-double', timeLimit: 60, cols: 8, noHold: true });
    const { goal, timeLimit, cols } = session.options;
    assert.deepEqual([goal, timeLimit, cols, errors.map(({ code }) => code)], [null, 60, 8, ['bad-option']]);
  });
});
