import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { tetris } from '../../src/engines.js';
import { rig } from './rig.js';

describe('Settings', () => {
  it("put a player's choice over the page's only while the page opens it", () => {
    const { settings, set } = rig(tetris, { mode: 'ultra', choices: 'mode size' });
    settings.choose({ mode: 'sprint', cols: 8, rules: 'modern', das: 90, level: 'spoilt', unknown: 1 });
    const inForce = ({ mode, cols, rules, das } = settings.values) => [mode, cols, rules, das];
    assert.deepEqual([inForce(), settings.page.mode], [['sprint', 8, 'classic', 90], 'ultra']);
    set({ choices: null });
    assert.deepEqual(inForce(), ['ultra', 10, 'classic', 90]);
    set({ choices: 'all' });
    assert.deepEqual([inForce(), settings.values.level], [['sprint', 8, 'modern', 90], 1]);
  });

  it('let a page that changes its mind overrule the player, and a player choose none', () => {
    const { settings, set } = rig(tetris, { choices: 'all', rival: 'bot' });
    settings.choose({ mode: 'sprint', rival: null });
    set({ mode: 'marathon' });
    assert.deepEqual([settings.values.mode, settings.values.rival], ['marathon', null]);
  });

  it('keep the good words of `disallow` beside a bad one, and name it', () => {
    const { settings, errors } = rig(tetris, { disallow: 'Restart, paws menu' });
    assert.deepEqual(
      ['restart', 'pause', 'menu'].map((name) => settings.allows(name)),
      [false, true, false],
    );
    assert.match(errors[0].message, /^disallow must be words out of restart, pause.*paws/);
  });
});
