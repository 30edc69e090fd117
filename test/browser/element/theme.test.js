import { expect } from '@open-wc/testing';
import { can, click, emulateMedia } from '../../support/input.js';
import { pixelsAt } from '../../support/pixels.js';
import { colorsOf, forEachGame, mount, part, pictureOf, settle, tick, tour } from '../harness.js';

const numbersIn = (color) => color.match(/[\d.]+/g).map(Number);
const isDark = (color) =>
  numbersIn(color)
    .slice(0, 3)
    .every((channel) => channel < 100);

forEachGame('looks', (kit) => {
  const { tag, markup, move, score, finish } = kit;

  it("follow the page's colour scheme, mid-game", async () => {
    const game = await mount(markup());
    game.input(move);
    game.pause();
    await settle(game);
    const [frame, colors] = [getComputedStyle(part(game, 'frame')), colorsOf(game)];
    expect(isDark(frame.backgroundColor)).to.equal(false);
    game.parentNode.style.colorScheme = 'dark';
    await settle(game);
    expect([isDark(frame.backgroundColor), isDark(frame.color)]).to.eql([true, false]);
    expect(colorsOf(game)).to.not.have.members(colors);
  });

  it("follow the system's scheme only where the page does", async function () {
    // Only Chromium's driver emulates media features.
    if (!can.media) this.skip();
    const game = await mount(markup());
    const frame = getComputedStyle(part(game, 'frame'));
    await emulateMedia({ colorScheme: 'dark' });
    expect(isDark(frame.backgroundColor)).to.equal(false);
    game.parentNode.style.colorScheme = 'light dark';
    expect(isDark(frame.backgroundColor)).to.equal(true);
  });

  it('take any CSS colour onto the canvas, as soon as it changes', async () => {
    const game = await mount(markup());
    const { style } = game.parentNode;
    style.cssText = '--mine: rgb(1, 2, 3); --arcade-board: light-dark(var(--mine), rgb(4, 5, 6))';
    await settle(game);
    expect(colorsOf(game)).to.include('1,2,3');
    style.colorScheme = 'dark';
    await settle(game);
    expect(colorsOf(game)).to.include('4,5,6').and.not.include('1,2,3');
  });

  it('take colours, font and corners for the frame and its buttons', async () => {
    const game = await mount(
      markup(`autoplay style="--arcade-surface: rgb(1, 1, 1); --arcade-text: rgb(2, 2, 2); --arcade-font: monospace;
        --arcade-radius: 3px; --arcade-accent: rgb(3, 3, 3); --arcade-on-accent: rgb(4, 4, 4)"`),
    );
    const [frame, play] = ['frame', 'play'].map((name) => getComputedStyle(part(game, name)));
    expect([frame.backgroundColor, frame.color, frame.fontFamily, frame.borderTopLeftRadius]).to.eql([
      'rgb(1, 1, 1)',
      'rgb(2, 2, 2)',
      'monospace',
      '3px',
    ]);
    expect([play.backgroundColor, play.color]).to.eql(['rgb(3, 3, 3)', 'rgb(4, 4, 4)']);
  });

  it("are not changed by the page's text styles", async () => {
    const game = await mount(
      `<div style="font: italic 40px/3 serif; letter-spacing: 9px; text-transform: uppercase">${markup()}</div>`,
    );
    const { fontSize, fontStyle, textTransform } = getComputedStyle(part(game, 'restart'));
    expect([fontSize, fontStyle, textTransform]).to.eql(['14px', 'normal', 'none']);
  });

  it('are open to ::part, with a part for each button', async () => {
    const names = ['board', 'hud', 'controls', 'dialog', 'restart'];
    const style = names.map((name) => `${tag}::part(${name}) { opacity: 0.5 }`).join('');
    const game = await mount(`<style>${style}</style>${markup('sound')}`);
    await tour(game, kit, (state) => {
      for (const button of game.shadowRoot.querySelectorAll('button'))
        expect([...button.part], state)
          .to.have.length(2)
          .and.include('button');
      if (state === 'paused')
        for (const name of names) expect(getComputedStyle(part(game, name)).opacity, name).to.equal('0.5');
    });
  });

  it("show the page's own content in the dialog at the end, which covers the element only", async () => {
    const game = await mount(markup('', '<button slot="game-over">Share</button>'));
    const share = game.firstChild;
    expect(share.offsetWidth).to.equal(0);
    finish(game);
    await settle(game);
    expect(part(game, 'dialog').contains(share.assignedSlot)).to.equal(true);
    expect(document.elementFromPoint(game.getBoundingClientRect().right + 5, 100)).to.not.equal(game);
    const clicked = new Promise((resolve) => share.addEventListener('click', resolve));
    await click(share);
    await clicked;
    expect(game.status).to.equal('over');
  });

  it('turn to system colours when those are forced', async function () {
    // Only Chromium's driver emulates media features.
    if (!can.media) this.skip();
    const game = await mount(
      `${markup('style="--arcade-board: rgb(1, 2, 3)"')}<p style="color: CanvasText; background: Canvas"></p>`,
    );
    await emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
    await settle(game);
    const { color, backgroundColor } = getComputedStyle(game.nextSibling);
    const system = [color, backgroundColor].map((css) => numbersIn(css).slice(0, 3).join());
    expect(colorsOf(game)).to.include.members(system).and.not.include('1,2,3');
  });

  it('have decoration, but none with reduced motion', async function () {
    // Only Chromium's driver emulates media features.
    if (!can.media) this.skip();
    const moves = {};
    for (const reducedMotion of ['no-preference', 'reduce']) {
      await emulateMedia({ reducedMotion });
      const game = await mount(markup());
      score(game);
      game.pause();
      tick(game, 17);
      const picture = pictureOf(game);
      tick(game, 1000);
      const drawn = pictureOf(game) !== picture;
      game.resume();
      finish(game);
      await game.updateComplete;
      moves[reducedMotion] = [drawn, game.shadowRoot.getAnimations().length > 0];
      game.remove();
    }
    expect(moves).to.eql({ 'no-preference': [true, true], reduce: [false, false] });
  });

  it('never flash: at full speed, the brightness of the board swings at most three times a second', async () => {
    const game = await mount(markup('autoplay speed="10" cell-size="10"'));
    const board = part(game, 'board');
    const brightness = () => {
      const { data } = board.getContext('2d').getImageData(0, 0, board.width, board.height);
      let sum = 0;
      for (let i = 0; i < data.length; i += 4) sum += 255 - ((255 - data[i + 1]) * data[i + 3]) / 255;
      return sum / (255 * board.width * board.height);
    };
    const swingsAtMs = [];
    let [last, changes] = [brightness(), 0];
    for (let ms = 0; ms < 4000; ms += 16) {
      tick(game, 16);
      const now = brightness();
      changes += Number(now !== last);
      // WCAG counts a change of a tenth over a quarter of the area.
      if (Math.abs(now - last) > 0.1 / 4) swingsAtMs.push(ms);
      last = now;
    }
    expect(changes).to.be.above(5);
    // A flash is a swing there and back.
    expect(swingsAtMs.filter((ms, i) => ms - swingsAtMs[i - 6] < 1000)).to.eql([]);
  });
});

describe('with one colour for all', () => {
  function pixelsOf(game, x, y, cells) {
    const { left, top, width, height } = game.cellRect(x, y);
    return pixelsAt(part(game, 'board'), [left, top], width * cells, height).join();
  }

  it("Tetris's seven pieces still differ", async () => {
    const style = [...'ijlostz'].map((piece) => `--arcade-piece-${piece}: gray`).join(';');
    const game = await mount(`<tetris-game seed="a" style="${style}"></tetris-game>`);
    const blocks = [];
    for (const piece of 'IJLOSTZI') {
      game.board = `${piece}.........`;
      await settle(game);
      blocks.push(pixelsOf(game, 0, 19, 1));
    }
    expect(blocks.map((block) => blocks.indexOf(block))).to.eql([0, 1, 2, 3, 4, 5, 6, 0]);
  });

  it('the red car alone has stripes', async () => {
    const style = '--arcade-red-car: gray; --arcade-vehicle: gray; --arcade-stripe: rgb(1, 2, 3)';
    const game = await mount(
      `<traffic-jam board="ooooooBBooooAAooooCCoooooooooooooooo" style="${style}"></traffic-jam>`,
    );
    expect([1, 2, 3].map((y) => pixelsOf(game, 0, y, 2).includes(',1,2,3,255,'))).to.eql([
      false,
      true,
      false,
    ]);
  });
});
