import { expect } from '@open-wc/testing';
import { click, press } from '../../support/input.js';
import { heard, mountFocused, part, pass } from '../harness.js';

const sources = (game, type) => heard(game, type).map(({ source }) => source);

for (const [tag, short, key] of [
  ['snake-game', 'cols="4" rows="4" speed="10" cell-size="80"', 'ArrowUp'],
  ['tetris-game', 'pieces="3"', 'ArrowLeft'],
]) {
  describe(`<${tag} autoplay>`, () => {
    it('plays over and over, assisted and unrecorded', async () => {
      const game = await mountFocused(`<${tag} autoplay ${short}></${tag}>`);
      await pass(12_000);
      expect(heard(game, 'over').length).to.be.above(1);
      for (const end of heard(game, 'over'))
        expect(end).to.include({ source: 'autoplay', won: true, assisted: true });
      expect([game.recording, game.best]).to.eql([null, null]);
    });

    it('gives way to a key with a fresh game, and returns 30 idle seconds after its end', async () => {
      const game = await mountFocused(`<${tag} autoplay ${short}></${tag}>`);
      await pass(500);
      await press(key);
      expect([game.score, sources(game, 'start').at(-1)]).to.eql([0, 'player']);
      while (game.status !== 'over') await pass(100);
      await pass(29_000);
      expect(game.status).to.equal('over');
      await pass(1500);
      expect(sources(game, 'start').at(-1)).to.equal('autoplay');
    });

    it('has buttons to pause it and to take over', async () => {
      const game = await mountFocused(`<${tag} autoplay></${tag}>`);
      await click(part(game, 'pause'));
      const { state } = game;
      await pass(60_000);
      expect([game.status, game.state]).to.eql(['paused', state]);
      await click(part(game, 'play'));
      expect([game.status, sources(game, 'start').at(-1)]).to.eql(['playing', 'player']);
    });

    it('can be turned off without ending the game of the player who took over', async () => {
      const game = await mountFocused(`<${tag} autoplay></${tag}>`);
      await press(key);
      const { state } = game;
      game.autoplay = false;
      expect([game.status, game.state]).to.eql(['playing', state]);
    });

    it('waits for the player of a saved game', async () => {
      const markup = `<${tag} autoplay storage-key="test"></${tag}>`;
      const first = await mountFocused(markup);
      await press(key);
      first.remove();
      const game = await mountFocused(markup);
      await pass(90_000);
      expect([game.status, game.recording]).to.eql(['paused', first.recording]);
    });

    it('never replaces a game that the player paused', async () => {
      const game = await mountFocused(`<${tag} autoplay></${tag}>`);
      await press(key);
      await press('KeyP');
      await pass(90_000);
      expect([game.status, sources(game, 'pause')]).to.eql(['paused', ['player']]);
    });
  });
}

describe("a page's own bot", () => {
  it('steers the snake for the next tick from game-step', async () => {
    const game = await mountFocused('<snake-game wrap speed="10"></snake-game>');
    const directions = [];
    game.addEventListener('game-step', () => {
      directions.push(game.state.direction);
      game.input(directions.length % 2 ? 'down' : 'right');
    });
    game.input('right');
    await pass(150);
    expect(directions.slice(0, 4)).to.eql(['right', 'down', 'right', 'down']);
  });

  it('may drop a piece from every game-step without overflowing the stack', async () => {
    const game = await mountFocused(
      `<tetris-game cols="4" pieces="5000" sequence="${'I'.repeat(5000)}"></tetris-game>`,
    );
    game.addEventListener('game-step', () => game.input('hard-drop'));
    game.input('hard-drop');
    while (game.status !== 'over') await pass(16);
    expect([game.state.lines, heard(game, 'step').length]).to.eql([5000, 5000]);
  });
});
