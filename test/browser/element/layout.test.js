import { expect } from '@open-wc/testing';
import { can, click, setViewport } from '../../support/input.js';
import { forEachGame, mount, mountInFrame, part, pictureOf, settle, sizeOf, tour } from '../harness.js';

function expectInside(inner, outer) {
  const [a, b] = [inner, outer].map((element) => element.getBoundingClientRect());
  const overflowPx = Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom);
  expect(overflowPx, inner.getAttribute('part')).to.be.below(1);
}

/** The board has square cells, lies inside the element, and touches two opposite sides of the room it has. */
function expectFilled(game) {
  const board = part(game, 'board');
  const { width, height } = game.cellRect(0, 0);
  expect(width).to.be.closeTo(height, 0.1);
  expectInside(board, game);
  expect(sizeOf(part(game, 'frame'))).to.eql(sizeOf(game));
  const spare = sizeOf(board.parentNode).map((room, axis) => room - sizeOf(board)[axis]);
  expect(Math.min(...spare)).to.be.closeTo(0, 1);
}

function expectButtonsInside(game) {
  for (const button of game.shadowRoot.querySelectorAll('.bar button'))
    if (button.offsetWidth) expectInside(button, game);
}

forEachGame('layout', (kit) => {
  const { tag, markup, cellSizePx } = kit;

  it('has cells of the natural size, and honours hidden', async () => {
    const game = await mount(markup());
    expect(game.cellRect(0, 0).width).to.be.closeTo(cellSizePx, 0.1);
    expectFilled(game);
    game.hidden = true;
    expect(sizeOf(game)).to.eql([0, 0]);
  });

  it('fits a page of 320px with all its buttons', async () => {
    const game = await mountInFrame(markup('sound touch-controls="on"'), { width: 320, height: 800 });
    expect(game.ownerDocument.documentElement.scrollWidth).to.be.at.most(320);
    expectFilled(game);
    expectButtonsInside(game);
  });

  it('fills a width, a height or both, and keeps under a max-height', async () => {
    const game = await mount(markup());
    game.parentNode.style.width = '700px';
    const [naturalWidth] = sizeOf(game);
    for (const [style, width, height] of [
      ['width: 500px', 500],
      ['height: 580px', undefined, 580],
      ['height: 270px', undefined, 270],
      ['width: 600px; height: 300px', 600, 300],
      ['max-height: 280px', undefined, 280],
      ['display: block', 700],
    ]) {
      game.style.cssText = style;
      await settle(game);
      if (width) expect(sizeOf(game)[0], style).to.be.closeTo(width, 0.5);
      if (height) expect(sizeOf(game)[1], style).to.equal(height);
      expectFilled(game);
      expectButtonsInside(game);
    }
    game.style.cssText = '';
    await settle(game);
    expect(sizeOf(game)[0]).to.equal(naturalWidth);
  });

  for (const [parent, own] of [
    ['display: flex', 'flex: 1'],
    ['display: flex', ''],
    ['display: flex; flex-direction: column; height: 400px', 'flex: 1; min-height: 0'],
    ['display: grid; grid-template-columns: 1fr 1fr', ''],
    ['display: grid; grid-template: 300px / 1fr 1fr', 'height: 100%'],
  ]) {
    it(`settles in "${parent}" with "${own}"`, async () => {
      const game = await mount(`<div style="${parent}">${markup(`style="${own}"`)}<p>Text</p></div>`);
      for (const width of [700, 280, 500]) {
        game.parentNode.style.width = `${width}px`;
        await settle(game);
        await settle(game);
        const sizes = [game, part(game, 'board')].map(sizeOf);
        await settle(game);
        expect([game, part(game, 'board')].map(sizeOf)).to.eql(sizes);
        expectInside(game, game.parentNode);
        expectFilled(game);
      }
    });
  }

  it('keeps tiny cells, in a frame wide enough for its buttons', async () => {
    const game = await mount(markup('cell-size="6"'));
    expect(game.cellRect(0, 0).width).to.be.closeTo(6, 0.1);
    await tour(game, kit, () => expectButtonsInside(game));
  });

  it('keeps its canvas within 4096 pixels', async () => {
    const game = await mount(markup('style="width: 6000px; max-width: none"'));
    const { width, height } = part(game, 'board');
    expect(Math.max(width, height)).to.equal(4096);
    expect(sizeOf(part(game, 'board'))[0]).to.be.closeTo(6000, 2);
  });

  it('does not shift the page as play goes on', async () => {
    const game = await mount(markup());
    const size = sizeOf(game);
    await tour(game, kit, (state) => {
      // The slider and an error are rows of their own, which the page brought about.
      if (state !== 'replay' && state !== 'bad board') expect(sizeOf(game), state).to.eql(size);
    });
  });

  it('has a canvas pixel for each device pixel, also when the ratio changes', async function () {
    // WebDriver cannot set a pixel ratio in WebKit.
    if (!can.pixelRatio) this.skip();
    const game = await mount(markup());
    const board = part(game, 'board');
    const [width] = sizeOf(game);
    // A new width as well, since emulation tells a page of no change of the ratio alone.
    for (const [i, pixelRatio] of [1.25, 2, 1].entries()) {
      await setViewport({ width: 810 + i, pixelRatio });
      await settle(game);
      expect(sizeOf(game)[0]).to.be.closeTo(width, 0.1);
      expect(board.width, `at ${pixelRatio}`).to.be.closeTo(sizeOf(board)[0] * pixelRatio, 0.1);
      expect(board.height).to.be.closeTo(sizeOf(board)[1] * pixelRatio, 0.1);
    }
  });

  it('mirrors neither the board nor the direction buttons from right to left', async () => {
    const attributes = `touch-controls="on" ${tag === 'traffic-jam' ? 'show-ids' : ''}`;
    const usual = await mount(markup(attributes));
    const picture = pictureOf(usual);
    usual.remove();
    const game = await mount(`<div dir="rtl">${markup(attributes)}</div>`);
    expect(pictureOf(game) === picture).to.equal(true);
    expect(game.cellRect(0, 0).x).to.be.below(game.cellRect(1, 0).x);
    expect(part(game, 'left').offsetLeft).to.be.below(part(game, 'right').offsetLeft);
  });
});

describe('a pointer hits the cell that it is on', () => {
  /** Where the browser's own hit test finds the board, so that a fault in `cellRect` cannot hide itself. */
  function findBoard(game) {
    const isBoard = (x, y) => game.shadowRoot.elementFromPoint(x, y)?.localName === 'canvas';
    const inside = game.cellRect(3, 3);
    const pixels = Array.from({ length: 800 }, (_, i) => i);
    const [across, down] = [
      pixels.filter((x) => isBoard(x, inside.y)),
      pixels.filter((y) => isBoard(inside.x, y)),
    ];
    return { x: across[0], y: down[0], width: across.length, height: down.length };
  }

  const changes = {
    scrolling: () => scrollTo(0, 60),
    'a layout shift': ({ style }) => (style.padding = '45px'),
    scaling: ({ style }) => (style.transform = 'scale(0.6, 0.8)'),
    'CSS zoom': ({ style }) => ((style.zoom = 0.7), scrollTo(0, 60)),
  };
  for (const [name, change] of Object.entries(changes)) {
    it(`after ${name}`, async () => {
      const game = await mount(
        '<p style="margin: 0; height: 70px"></p><traffic-jam board="ooooooooBoooAABoooooooooooCCoooooooo"></traffic-jam><p style="height: 900px"></p>',
      );
      change(game.parentNode);
      await settle(game);
      const { x, y, width, height } = findBoard(game);
      const middleOf = (col, row) => ({
        x: x + width * (0.5 + (col - 2.5) / 6.6),
        y: y + height * (0.5 + (row - 2.5) / 6.6),
      });
      const cell = game.cellRect(5, 4);
      expect(cell.x + cell.width / 2).to.be.closeTo(middleOf(5, 4).x, 4);
      await click(middleOf(3, 4));
      await click(middleOf(5, 4));
      expect(game.recording.inputs.at(-1)?.[2]).to.equal('C+2');
    });
  }
});
