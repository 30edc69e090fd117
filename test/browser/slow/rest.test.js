import { expect, fixtureSync } from '@open-wc/testing';
import { realFrame, useFakeClock } from '../../support/clock.js';
import { can, collectGarbage } from '../../support/input.js';
import { expectRest, forEachGame, mount, part, settle, TAGS, tick } from '../harness.js';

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

describe('removed games', () => {
  /** A function of its own, so that no variable of the test keeps a game alive. */
  async function mountAndRemove(parent, count) {
    const games = Array.from({ length: count }, (_, i) =>
      Object.assign(document.createElement(TAGS[i % 3]), {
        autoplay: i % 2 === 0,
        storageKey: 'leak',
        cellSize: 4,
      }),
    );
    parent.append(...games);
    for (const game of games) game.start();
    await realFrame();
    parent.replaceChildren();
    return games.map((game) => new WeakRef(game));
  }

  it('are all collected, a thousand of them', async function () {
    // WebKit's driver cannot ask for a collection.
    if (!can.gc) this.skip();
    this.timeout(120_000);
    const parent = fixtureSync('<div></div>');
    const references = [];
    while (references.length < 1000) references.push(...(await mountAndRemove(parent, 50)));
    const countAlive = () => references.filter((reference) => reference.deref()).length;
    // One collection frees an element's wrappers, and only a later one what they held.
    for (let round = 0; round < 10 && countAlive(); round++) {
      await realFrame();
      await collectGarbage();
    }
    expect(countAlive()).to.equal(0);
  });
});
