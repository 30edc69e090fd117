import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { tetris } from '../../src/engines.js';
import { MemoryStorage, rig } from './rig.js';

const KEYED = { storageKey: 'key', seed: 'a' };
const MAIN_KEY = 'arcade-elements:tetris-game:key';
const drop = (session) => session.act((match) => match.input('hard-drop'));

describe('the store', () => {
  it('keeps sections that it does not know', () => {
    const later = { format: 1, bests: {}, solved: {}, games: {}, drafts: {}, muted: false, medals: [1, 2] };
    const storage = Object.assign(new MemoryStorage(), { [MAIN_KEY]: JSON.stringify(later) });
    const { store, errors } = rig(tetris, KEYED, { storage });
    store.change((data) => (data.muted = true));
    assert.deepEqual([JSON.parse(storage[MAIN_KEY]), errors], [{ ...later, muted: true }, []]);
  });

  it('brings a paused game back under its own settings only', () => {
    const { session, storage } = rig(tetris, KEYED);
    drop(session);
    session.pause('player');
    assert.equal(rig(tetris, { ...KEYED, cols: 8 }, { storage }).session.status, 'ready');
    assert.deepEqual(rig(tetris, KEYED, { storage }).session.match.state, session.match.state);
  });

  it('saves a running game that a change of settings replaces', () => {
    const { session, set } = rig(tetris, KEYED);
    drop(session);
    set({ cols: 8 });
    set({ cols: null });
    assert.deepEqual([session.status, session.match.steps], ['paused', 1]);
  });

  it('files a finished game among the bests, and forgets its save', () => {
    const { session, storage } = rig(tetris, { ...KEYED, pieces: 2 });
    drop(session);
    session.pause('player');
    session.resume('player');
    drop(session);
    const again = rig(tetris, { ...KEYED, pieces: 2 }, { storage });
    assert.deepEqual([again.session.status, again.records.best], ['ready', { score: 0, durationMs: 0 }]);
  });
});

describe('two tabs with one key', () => {
  const RANDOM = { storageKey: 'key' };
  const stateOf = ({ session }) => [session.status, session.match.state];
  const others = {
    'plays on': (tab) => (tab.session.resume('player'), drop(tab.session), tab.session.pause('player')),
    restarts: (tab) => tab.loader.newGame(),
    'plays another game': (tab) => (tab.loader.newGame(), drop(tab.session), tab.session.pause('player')),
  };
  for (const [what, act] of Object.entries(others)) {
    it(`each get their own game back when the second ${what}`, () => {
      const first = rig(tetris, RANDOM);
      drop(first.session);
      first.session.pause('player');
      const second = rig(tetris, RANDOM, { storage: first.storage });
      act(second);
      const again = first.reload();
      assert.deepEqual(stateOf(again), stateOf(first));
      if (second.session.unfinished) assert.deepEqual(stateOf(second.reload()), stateOf(second));
      assert.deepEqual(stateOf(again.reload()), stateOf(first));
    });
  }

  it('do not bring back a game that a later visit has finished', () => {
    const first = rig(tetris, { ...KEYED, pieces: 2 });
    drop(first.session);
    const second = first.reload();
    second.session.resume('player');
    drop(second.session);
    assert.deepEqual([second.reload().session.status, Object.keys(first.storage)], ['ready', [MAIN_KEY]]);
  });

  it('keep two elements of one page apart', () => {
    const storage = new MemoryStorage();
    const openPage = (page = {}) => [0, 1].map(() => rig(tetris, RANDOM, { storage, page }));
    const pair = openPage();
    for (const { session } of pair) (drop(session), session.pause('player'));
    assert.deepEqual(openPage().map(stateOf), pair.map(stateOf));
  });

  it('lose no game that was played in them, whatever the order of play, restarts and reloads', () => {
    const steps = fc.array(
      fc.tuple(fc.nat(2), fc.constantFrom('drop', 'pause', 'restart', 'reload', 'wait')),
      { maxLength: 40 },
    );
    const walk = (list) => {
      const storage = new MemoryStorage();
      const tabs = [0, 1, 2].map(() => rig(tetris, RANDOM, { storage }));
      const played = new WeakSet();
      for (const [index, step] of list) {
        const { session, loader, pass, reload } = tabs[index];
        if (step === 'drop') (session.resume('player'), drop(session), played.add(session.match));
        else if (step === 'pause') session.pause('player');
        else if (step === 'restart') loader.newGame();
        else if (step === 'wait') pass(500);
        else {
          const again = (tabs[index] = reload()).session;
          if (session.unfinished && played.has(session.match))
            assert.deepEqual(again.match.recording, session.match.recording);
        }
        assert.deepEqual(tabs[index].errors, []);
      }
    };
    fc.assert(fc.property(steps, walk), { seed: 11, numRuns: 60 });
  });
});

describe('a tab that crashes', () => {
  const LONG = { ...KEYED, rules: 'modern', speed: 0.1 };
  const afterCrash = ({ storage }) => rig(tetris, LONG, { storage });
  function play({ session, pass }, seconds) {
    for (let second = 0; second < seconds; second++) {
      session.act((match) => match.input(second % 2 ? 'left' : 'right'));
      pass(1000);
    }
  }

  it('loses five seconds at most', () => {
    const tab = rig(tetris, LONG);
    for (let second = 1; second <= 12; second++) {
      play(tab, 1);
      assert.ok(tab.session.match.timeMs - afterCrash(tab).session.match.timeMs <= 5000);
    }
    const { inputs } = afterCrash(tab).session.match.recording;
    assert.deepEqual(inputs.slice(0, -1), tab.session.match.recording.inputs.slice(0, inputs.length - 1));
    assert.ok(inputs.length > 8);
  });

  it('writes as little late in a game as early, and tidies up at a pause', (t) => {
    const tab = rig(tetris, LONG);
    play(tab, 100);
    const writes = t.mock.method(MemoryStorage.prototype, 'setItem');
    play(tab, 8);
    assert.deepEqual(
      writes.mock.calls.map((call) => call.arguments[1].length < 150),
      [true, true],
    );
    tab.session.pause('player');
    const [saved] = tab.autosave.games.list();
    assert.deepEqual(Object.keys(tab.storage), [MAIN_KEY, `arcade-game:"${MAIN_KEY}"${saved.id}`]);
  });
});

describe('a full storage', () => {
  it('keeps the last save that fitted', () => {
    const tab = rig(tetris, KEYED);
    drop(tab.session);
    tab.session.pause('player');
    const { state } = tab.session.match;
    tab.storage.fill();
    tab.session.resume('player');
    drop(tab.session);
    assert.deepEqual(
      [tab.reload().session.match.state, tab.errors.map(({ code }) => code)],
      [state, ['storage-failed']],
    );
  });
});
