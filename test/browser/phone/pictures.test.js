import { expect } from '@open-wc/testing';
import { can, setViewport } from '../../support/input.js';
import { pixelsAt } from '../../support/pixels.js';
import { colorsOf, mount, part, pictureOf, pointAt, settle, tick, until } from '../harness.js';

/** Two halves, with an edge between them that would blur if the picture were stretched. */
const LOGO = `url("data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h1v2H0z" fill="#010203"/><path d="M1 0h1v2H1z" fill="#fdfcfb"/></svg>',
)}")`;

const showsLogo = (game) => () => (tick(game, 16), colorsOf(game).includes('1,2,3'));

describe("a page's picture", () => {
  for (const [tag, names] of [
    ['snake-game', ['apple', 'head', 'board']],
    ['tetris-game', ['block', 'board']],
    ['traffic-jam', ['red-car', 'board']],
  ]) {
    it(`replaces each drawn one in <${tag}>, for as long as it is set`, async () => {
      const game = await mount(`<${tag} seed="a"></${tag}>`);
      const drawn = pictureOf(game);
      for (const name of names) {
        game.parentNode.style.cssText = `--arcade-${name}-image: ${LOGO}`;
        await until(showsLogo(game));
        game.parentNode.style.cssText = '';
        await settle(game);
        expect(pictureOf(game) === drawn, name).to.equal(true);
      }
    });
  }

  it('may be an emoji, and leaves the drawn one if it fails to load', async () => {
    const game = await mount('<snake-game seed="a"></snake-game>');
    const drawn = pictureOf(game);
    const isDrawn = [];
    for (const value of ['"★"', 'url("data:image/png,broken")']) {
      game.style.setProperty('--arcade-apple-image', value);
      await settle(game);
      isDrawn.push(pictureOf(game) === drawn);
    }
    expect(isDrawn).to.eql([false, true]);
  });

  it('is sharp at a high pixel ratio', async function () {
    if (!can.pixelRatio) this.skip(); // WebDriver cannot set a pixel ratio in WebKit.
    await setViewport({ pixelRatio: 3 });
    const game = await mount(`<snake-game seed="a" style='--arcade-board-image: ${LOGO}'></snake-game>`);
    await until(showsLogo(game));
    const [x, y] = pointAt(game, 8, 0.5);
    const reds = pixelsAt(part(game, 'board'), [x - 1, y], 6).filter((_, i) => i % 4 === 0);
    expect([...reds]).to.eql([1, 1, 1, 253, 253, 253]);
  });
});
