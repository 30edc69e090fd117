import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { tetris } from '../../src/engines.js';
import { MemoryStorage, rig } from './rig.js';

const KEYED = { storageKey: 'key', seed: 'a' };
const drop = (session) => session.act((match) => match.input('hard-drop'));

describe('Saves', () => {
  it('keeps sections that it does not know', () => {
    const later = { format: 1, bests: {}, solved: {}, games: {}, drafts: {}, muted: false, medals: [1, 2] };
    const storage = new MemoryStorage([['key', JSON.stringify(later)]]);
    const { saves, errors } = rig(tetris, KEYED, { storage });
    saves.change((data) => (data.muted = true));
    assert.deepEqual([JSON.parse(storage.get('key')), errors], [{ ...later, muted: true }, []]);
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
    assert.deepEqual([session.status, session.engine.steps], ['paused', 1]);
  });

  it('files a finished game among the bests, and forgets its save', () => {
    const { session, storage } = rig(tetris, { ...KEYED, pieces: 2 });
    drop(session);
    session.pause('player');
    session.resume('player');
    drop(session);
    const again = rig(tetris, { ...KEYED, pieces: 2 }, { storage });
    assert.deepEqual([again.session.status, again.keeper.best], ['ready', { score: 0, durationMs: 0 }]);
  });
});
