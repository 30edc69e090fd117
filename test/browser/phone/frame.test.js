import { expect, oneEvent } from '@open-wc/testing';
import { browserName, click, press } from '../../support/input.js';
import {
  button,
  forEachGame,
  has,
  mount,
  mountFocused,
  part,
  pass,
  settle,
  sizeOf,
  stub,
} from '../harness.js';

const viewport = () => [document.documentElement.clientWidth, document.documentElement.clientHeight];

forEachGame('full screen', ({ markup, move, realTime }) => {
  async function expectPlayingAt(game, size) {
    await settle(game);
    expect(sizeOf(part(game, 'frame'))).to.eql(size());
    expect([game.status, document.activeElement === game]).to.eql(['playing', true]);
  }

  it('comes and goes with no pause and no loss of focus', async function () {
    // The other drivers' windows have no screen to fill.
    if (browserName !== 'chromium') this.skip();
    const game = await mountFocused(markup());
    const size = sizeOf(game);
    game.input(move);
    for (const expected of [viewport, () => size]) {
      await Promise.all([oneEvent(game, 'fullscreenchange'), click(button(game, 'fullscreen'))]);
      await expectPlayingAt(game, expected);
    }
  });

  it('takes the top layer where the API is missing, whatever the page does to the element', async () => {
    const game = await mountFocused(
      `<div style="transform: translate(20px); overflow: hidden">${markup('style="width: 330px; margin: 9px"')}</div>`,
    );
    stub(game, 'requestFullscreen', undefined);
    const [size, attributes] = [sizeOf(game), game.getAttributeNames()];
    game.input(move);
    await click(button(game, 'fullscreen'));
    await expectPlayingAt(game, viewport);
    expect(button(game, 'fullscreen').title).to.match(/exit|leave/i);
    await click(button(game, 'fullscreen'));
    await expectPlayingAt(game, () => size);
    await click(button(game, 'fullscreen'));
    await press('Escape');
    expect(game.getAttributeNames()).to.eql(attributes);
  });

  it('pauses a game against the clock when the browser ends it', async function () {
    if (browserName !== 'chromium') this.skip();
    const game = await mountFocused(markup());
    game.input(move);
    await Promise.all([oneEvent(game, 'fullscreenchange'), click(button(game, 'fullscreen'))]);
    // This is what Escape does. The page never hears that key.
    await Promise.all([oneEvent(game, 'fullscreenchange'), document.exitFullscreen()]);
    expect(game.status).to.equal(realTime ? 'paused' : 'playing');
  });

  it("falls back where the API throws at once, and leaves the page's `popover` alone", async () => {
    const game = await mount(markup('popover="manual" style="height: 500px"'));
    game.showPopover();
    await settle(game);
    stub(game, 'requestFullscreen', () => {
      throw new TypeError('Not allowed');
    });
    await click(button(game, 'fullscreen'));
    await settle(game);
    expect(sizeOf(part(game, 'frame'))).to.eql(viewport());
    await click(button(game, 'fullscreen'));
    expect([game.getAttribute('popover'), game.matches(':popover-open')]).to.eql(['manual', true]);
  });

  it('has no button where it is disallowed', async () => {
    expect(has(await mount(markup('disallow="fullscreen"')), 'fullscreen')).to.equal(false);
  });
});

describe('the frame of a game against the clock', () => {
  it('comes into view when a player starts it, and not when a script does', async () => {
    const game = await mount('<p style="height: 450px"></p><snake-game></snake-game>');
    game.start();
    expect(scrollY).to.equal(0);
    game.restart();
    await click(game.cellRect(0, 0));
    await press('ArrowUp');
    expect(game.getBoundingClientRect().bottom).to.be.at.most(innerHeight + 1);
  });

  for (const [attribute, name, before, after] of [
    ['time-limit="90"', 'time', '1:30', '1:28'],
    ['goal="lines:3"', 'goal', '0/3', '1/3'],
  ]) {
    it(`shows where the game stands with ${attribute}`, async () => {
      const game = await mountFocused(
        `<tetris-game sequence="II" board="###....###" ${attribute}></tetris-game>`,
      );
      const figure = () => part(game, 'hud').querySelector(`[part~=${name}] dd`).textContent;
      expect(figure()).to.equal(before);
      game.input('hard-drop');
      await pass(2050);
      expect(figure()).to.equal(after);
    });
  }

  it('drops the buttons that are disallowed, and covers a stopped game', async () => {
    const game = await mountFocused('<tetris-game disallow="pause restart"></tetris-game>');
    const seen = () => getComputedStyle(part(game, 'board').parentNode).opacity;
    game.start();
    await settle(game);
    expect([has(game, 'pause'), has(game, 'restart'), seen()]).to.eql([false, false, '1']);
    game.blur();
    await settle(game);
    expect([game.status, seen()]).to.eql(['paused', '0']);
  });

  it('offers the game that a restart replaced', async () => {
    const game = await mountFocused('<snake-game wrap></snake-game>');
    expect(has(game, 'previous')).to.equal(false);
    game.input('left');
    await pass(600);
    await click(button(game, 'restart'));
    await settle(game);
    await click(button(game, 'previous'));
    expect([game.status, game.state.steps]).to.eql(['paused', 2]);
  });

  it('keeps its buttons working beside a card that has left the board', async () => {
    const game = await mountFocused('<snake-game seed="4" rows="8" touch-controls="on"></snake-game>');
    game.input('left');
    await pass(5000);
    await settle(game);
    const { y } = part(game, 'dialog').parentNode.getBoundingClientRect();
    expect([game.status, y]).to.eql(['over', game.getBoundingClientRect().y]);
    await click(button(game, 'menu'));
    await settle(game);
    expect(has(game, 'menu-sheet')).to.equal(true);
  });

  it('shows a whole dialog over a board that is too small for it', async () => {
    const game = await mountFocused(
      '<snake-game cell-size="4"><p slot="game-over" style="height: 200px">Thanks</p></snake-game>',
    );
    const size = sizeOf(game);
    game.input('up');
    await pass(5000);
    await settle(game);
    const { scrollHeight, offsetHeight } = part(game, 'dialog');
    expect(scrollHeight).to.be.within(250, offsetHeight);
    game.restart();
    await settle(game);
    expect(sizeOf(game)).to.eql(size);
  });
});
