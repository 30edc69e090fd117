import { expect, fixtureSync } from '@open-wc/testing';
import { realFrame } from '../../support/clock.js';
import { can, collectGarbage } from '../../support/input.js';
import { TAGS } from '../harness.js';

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
    await realFrame();
    // Each of them has saved a game, and every later one would look through all of those.
    localStorage.clear();
    return games.map((game) => new WeakRef(game));
  }

  it('are all collected, a thousand of them', async function () {
    // WebKit's driver cannot ask for a collection.
    if (!can.gc) this.skip();
    this.timeout(240_000);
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
