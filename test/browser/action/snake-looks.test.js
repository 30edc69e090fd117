import { expect } from '@open-wc/testing';
import { can, emulateMedia } from '../../support/input.js';
import { pixelsAt } from '../../support/pixels.js';
import { colorAt, GAMES, mount, part, pass, pictureOf, pointAt, settle, tick } from '../harness.js';

const [SNAKE] = GAMES;
const PLAIN = 'cols="12" rows="12" cell-size="40" style="--arcade-grid: transparent; --arcade-wall: #000"';

/** The middle of the dark pixels in the head's cell, which are mostly its pupils. */
function pupilsOf(game) {
  const [{ x, y }] = game.state.body;
  const size = Math.round(game.cellRect(x, y).width);
  const pixels = pixelsAt(part(game, 'board'), pointAt(game, x, y), size, size);
  const dark = Array.from({ length: size * size }, (_, i) => i).filter((i) => pixels[4 * i] < 60);
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  return { x: mean(dark.map((i) => i % size)), y: mean(dark.map((i) => Math.floor(i / size))), size };
}

describe('<snake-game> looks', () => {
  it('at the apple', async () => {
    const game = await mount(`<snake-game rules="modern" ${PLAIN}></snake-game>`);
    let checked = 0;
    for (game.seed of 'abcdefgh') {
      await settle(game);
      const { body, apples } = game.state;
      // The eyes are side by side, so their middle moves only with the gaze.
      const across = body[0].x === body[1].x ? 'x' : 'y';
      const along = across === 'x' ? 'y' : 'x';
      const toApple = apples[0][across] - body[0][across];
      if (Math.abs(toApple) < Math.abs(apples[0][along] - body[0][along])) continue;
      const pupils = pupilsOf(game);
      expect(Math.sign(pupils[across] - pupils.size / 2), game.seed).to.equal(Math.sign(toApple));
      checked++;
    }
    expect(checked).to.be.above(1);
  });

  it('walled in, unless its edges join', async () => {
    const game = await mount(`<snake-game seed="a" ${PLAIN}></snake-game>`);
    const isSolid = () => [2.2, 2.5, 2.8, 3.2, 3.5].every((x) => `${colorAt(game, x, 0.05)}` === '0,0,0');
    const walled = isSolid();
    game.wrap = true;
    await settle(game);
    expect([walled, isSolid()]).to.eql([true, false]);
  });

  it('shaken by a crash, unless motion is reduced', async function () {
    if (!can.media) this.skip(); // WebDriver cannot emulate media.
    const moving = [];
    for (const reducedMotion of ['no-preference', 'reduce']) {
      await emulateMedia({ reducedMotion });
      const game = await mount(`<snake-game ${SNAKE.setup}></snake-game>`);
      game.input('up');
      while (game.status !== 'over') tick(game, 16);
      await pass(32);
      const picture = pictureOf(game);
      await pass(64);
      moving.push(pictureOf(game) !== picture);
      game.remove();
    }
    expect(moving).to.eql([true, false]);
  });
});
