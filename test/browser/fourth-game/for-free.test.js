// What a game gets from the base class without any code of its own, against the clock and turn by turn.
import { expect } from '@open-wc/testing';
import { verify } from 'arcade-elements/core';
import 'arcade-elements/locales/de';
import { click, mouseDown, mouseMove, mouseUp, press } from '../../support/input.js';
import { catchWarnings, colorsOf, has, listen, part, pass, pointAt, settle, stat, stub } from '../harness.js';
import { textOf, tick } from '../harness.js';
import { openMenu } from '../menu/menu.js';
import { actionsOf, GAMES, mountOwn } from './games.js';

for (const { tag, rules, setup, action, key, pad, option, begin, score, finish } of GAMES) {
  const markup = (attributes = '') => `<${tag} ${setup} ${attributes}></${tag}>`;
  const mount = (attributes) => mountOwn(markup(attributes), tag);

  describe(`<${tag}>, a game of one's own,`, () => {
    it('has an attribute and a property for its option, and checks them', async () => {
      const { name, size, usual, max } = option;
      const game = await mount(`${name}="5"`);
      expect([game[name], size(game.state)]).to.eql([5, 5]);
      const [heard, warnings] = [listen(game, ['error']), catchWarnings()];
      game[name] = 99;
      expect([size(game.state), heard[0].code, warnings.length]).to.eql([max, 'bad-option', 1]);
      game.removeAttribute(name);
      expect(size(game.state)).to.equal(usual);
    });

    it('tells the page of its start, steps, score and end', async () => {
      const game = await mount();
      const heard = listen(game);
      finish(game);
      await pass(100);
      expect([...new Set(heard.map(({ type }) => type))]).to.eql(['start', 'step', 'score', 'over']);
      expect(heard.at(-1)).to.include({ game: tag, score: game.score, won: false, source: 'player' });
    });

    it('is played by keys, and stands still during a pause', async () => {
      const game = await mount();
      begin(game);
      await press(key);
      await press('KeyP');
      const { state, timeMs } = game;
      await pass(5000);
      expect([game.status, game.state, game.timeMs]).to.eql(['paused', state, timeMs]);
      await click(part(game, 'ok'));
      expect([game.status, actionsOf(game)]).to.eql(['playing', [action]]);
    });

    it('has a menu with its help and its option', async () => {
      const game = await mount('choices="all"');
      await openMenu(game);
      expect(textOf(game, 'menu-sheet')).to.include(game.constructor.definition.labels.help);
      const field = part(game, 'menu-sheet').querySelector('input[type=number]');
      expect(textOf(field.closest('label'))).to.equal(option.label);
      field.value = '5';
      field.dispatchEvent(new Event('change'));
      expect(game.options[option.name]).to.equal(5);
    });

    it('lets the player choose a key, and remembers it', async () => {
      const first = await mount('storage-key="keys"');
      await openMenu(first);
      await click(part(first, 'keys').querySelector('summary'));
      const rows = [...part(first, 'keys').querySelectorAll('[role=group]')];
      await click(rows.find((row) => textOf(row).toLowerCase().startsWith(action)).querySelector('button'));
      await press('KeyJ');
      first.remove();
      const game = await mount('storage-key="keys"');
      begin(game);
      await press(key);
      expect(actionsOf(game)).to.eql([]);
      await press('KeyJ');
      expect(actionsOf(game)).to.eql([action]);
    });

    it('has on-screen buttons', async () => {
      const game = await mount('touch-controls="on" style="height: 500px"');
      begin(game);
      await click(part(game, action));
      expect(actionsOf(game)).to.eql([action]);
    });

    it('takes a gesture on the board', async () => {
      const game = await mount();
      begin(game);
      const [x, y] = pointAt(game, 3, 3);
      await mouseMove(x, y);
      await mouseDown();
      await mouseMove(x - 30, y);
      await mouseUp();
      expect(actionsOf(game)).to.eql([action]);
    });

    it('is played and paused by a gamepad', async () => {
      const game = await mount();
      const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
      stub(navigator, 'getGamepads', () => [{ index: 0, mapping: 'standard', axes: [0, 0], buttons }]);
      dispatchEvent(new Event('gamepadconnected'));
      begin(game);
      await pass(40);
      for (const button of [pad, 9]) {
        for (const pressed of [true, false]) {
          buttons[button].pressed = pressed;
          await pass(40);
        }
      }
      expect([actionsOf(game), game.status]).to.eql([[action], 'paused']);
    });

    it("takes the page's colours, and follows its colour scheme", async () => {
      const game = await mount('style="color-scheme: light"');
      const light = colorsOf(game);
      game.remove();
      expect(colorsOf(await mount('style="color-scheme: dark"'))).not.to.have.members(light);
      expect(colorsOf(await mount('style="--arcade-board: rgb(1 2 3)"'))).to.include('1,2,3');
    });

    it("has the shared texts in the page's language", async () => {
      const game = await mount('lang="de"');
      expect(textOf(game, 'score')).to.include('Punkte');
    });

    it('is saved, and comes back paused', async () => {
      const first = await mount('storage-key="saved"');
      score(first);
      first.remove();
      await settle(first);
      const game = await mount('storage-key="saved"');
      expect([game.status, game.score, game.state]).to.eql(['paused', first.score, first.state]);
    });

    it('keeps its best', async () => {
      const first = await mount('storage-key="best"');
      finish(first);
      await pass(2000);
      expect(has(first, 'new-best')).to.equal(true);
      first.remove();
      const game = await mount('storage-key="best"');
      expect([game.status, game.best.score, stat(game, 'best')]).to.eql([
        'ready',
        first.score,
        `${first.score}`,
      ]);
    });

    it('is replayed from its end card to the same end', async () => {
      const game = await mount();
      finish(game);
      const { recording, state, result } = game;
      await pass(2000);
      await click(part(game, 'replay'));
      expect([has(game, 'slider'), game.score]).to.eql([true, 0]);
      tick(game, recording.durationMs + 50);
      expect([game.state, game.result]).to.eql([state, result]);
    });

    it('ends at its time-limit', async () => {
      const game = await mount('time-limit="3"');
      game.start();
      await pass(3100);
      expect(game.result).to.include({ reason: 'time', durationMs: 3000 });
    });

    it('is a form field whose value verifies', async () => {
      const game = await mountOwn(`<form>${markup('name="run" required')}</form>`, tag);
      expect(game.form.checkValidity()).to.equal(false);
      finish(game);
      expect(game.form.checkValidity()).to.equal(true);
      const line = new FormData(game.form).get('run');
      const { score, result } = verify(line, { game: rules, options: { seed: 'a' } });
      expect([score, result]).to.eql([game.score, game.result]);
      expect(() => verify(line, { game: rules, options: { [option.name]: 5 } })).to.throw(option.name);
    });

    it('plays itself with autoplay', async () => {
      const game = await mount('autoplay');
      const heard = listen(game, ['score']);
      await pass(8000);
      expect(heard[0]).to.include({ source: 'autoplay' });
    });
  });
}
