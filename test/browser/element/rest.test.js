import { expect } from '@open-wc/testing';
import { useFakeClock } from '../../support/clock.js';
import { expectRest, forEachGame, mount, part, settle, tick } from '../harness.js';

forEachGame('asks for no frame and holds no timer', ({ markup, move, score, finish }) => {
  it('when ready, paused or over', async () => {
    const game = await mount(markup('sound storage-key="rest"'));
    game.focus();
    await expectRest(game);
    score(game);
    game.pause();
    await expectRest(game);
    game.resume();
    finish(game);
    await expectRest(game);
  });

  it('in a replay that is paused or has ended', async () => {
    const game = await mount(markup());
    game.input(move);
    tick(game, 200);
    game.replay(game.recording);
    game.pause();
    await expectRest(game);
    game.resume();
    await expectRest(game);
  });

  const ways = {
    paused: (game) => game.pause(),
    hidden: (game) => (game.hidden = true),
    'off-screen': (game) => (game.style.marginTop = '3000px'),
    removed: (game) => game.remove(),
  };
  for (const [way, putAway] of Object.entries(ways)) {
    it(`when ${way} in play or in autoplay`, async () => {
      for (const playing of [true, false]) {
        const game = await mount(markup('autoplay'));
        if (playing) game.input(move);
        tick(game, 100);
        expect(useFakeClock().countTimers()).to.be.above(0);
        putAway(game);
        await expectRest(game);
        game.remove();
      }
    });
  }
});

describe('at rest', () => {
  it('are a puzzle that is being thought about, the editor and a diagram', async () => {
    const game = await mount('<traffic-jam></traffic-jam>');
    game.start();
    for (const mode of ['play', 'edit', 'view']) {
      game.mode = mode;
      await expectRest(game);
    }
  });

  it('is the canvas between two steps of a game', async () => {
    const game = await mount('<tetris-game></tetris-game>');
    game.start();
    await settle(game);
    let paintings = 0;
    const context = part(game, 'board').getContext('2d');
    context.clearRect = () => paintings++;
    tick(game, 5 * game.state.delayMs);
    expect(paintings).to.equal(5);
  });
});
