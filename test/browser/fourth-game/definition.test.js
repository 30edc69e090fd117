import { expect } from '@open-wc/testing';
import { defineRules, keywordOption, wholeOption } from 'arcade-elements/core';
import { GameElement } from 'arcade-elements/element';
import { press } from '../../support/input.js';
import { fieldOf, openMenu, pick } from '../menu/menu.js';
import { actionsOf, mountOwn } from './games.js';

const COUNTER = {
  name: 'counter-game',
  actions: ['add', 'double', 'up'],
  init: () => ({ count: 0 }),
  input: (state) => ++state.count > 0,
  score: (state) => state.count,
  ending: () => null,
};

function define(tag, definition) {
  class Counter extends GameElement {
    static definition = definition;
    canvasSize = () => ({ width: 8, height: 8 });
    paint() {}
  }
  customElements.define(tag, Counter);
}

describe("a game's definition", () => {
  it('needs only rules, and every action then has a key', async () => {
    define('counter-game', { rules: defineRules(COUNTER) });
    const game = await mountOwn('<counter-game></counter-game>', 'counter-game');
    for (const key of ['Space', 'KeyX', 'ArrowUp']) await press(key);
    expect(actionsOf(game)).to.eql(COUNTER.actions);
  });

  it('has a menu for options with the names that the built-in games use', async () => {
    const options = {
      size: wholeOption(8, 5, 16),
      level: wholeOption(1, 1, 3),
      rules: keywordOption('calm', ['calm', 'wild']),
    };
    define('sized-game', { rules: defineRules({ ...COUNTER, name: 'sized-game', options }) });
    const game = await mountOwn('<sized-game choices="all"></sized-game>', 'sized-game');
    await openMenu(game);
    const field = fieldOf(game, 'Size');
    field.value = '5';
    field.dispatchEvent(new Event('change'));
    await pick(game, 'Rules', 'wild');
    expect(game.options).to.include({ size: 5, level: 1, rules: 'wild' });
  });

  it('is refused if its rules did not go through defineRules', () => {
    expect(() => define('raw-game', { rules: COUNTER })).to.throw(/Counter needs .* defineRules/);
  });

  for (const name of ['score', 'sound']) {
    it(`is refused with an option called ${name}, which every element has`, () => {
      const rules = defineRules({ ...COUNTER, options: { [name]: wholeOption(1, 1, 2) } });
      expect(() => define(`${name}-game`, { rules })).to.throw(`Rename the option ${name}`);
    });
  }
});
