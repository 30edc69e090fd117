import { expect } from '@open-wc/testing';
import { useFakeClock } from '../../support/clock.js';
import { can, keyDown, whileInBackground } from '../../support/input.js';
import { loadPage } from '../../support/server.js';
import { colorsOf, forEachGame, listen, mount, part, settle, sizeOf, tick } from '../harness.js';

const causesOf = (heard) => heard.map(({ type, cause }) => `${type} ${cause}`);

forEachGame('in a changing page', ({ markup, move, realTime, score }) => {
  it('plays on when it is moved, and still follows its size', async () => {
    const game = await mount(`${markup()}<div style="width: 200px"></div>`);
    score(game);
    const { state } = game;
    game.nextSibling.append(game);
    expect(game.state).to.eql(state);
    await settle(game);
    expect(game.status).to.equal('playing');
    game.parentNode.style.width = '190px';
    await settle(game);
    expect(part(game, 'board').width).to.be.closeTo(190, 1);
  });

  it('keeps its game while it is out of the page', async () => {
    const game = await mount(markup());
    const { parentNode } = game;
    score(game);
    const { state } = game;
    game.remove();
    await settle(game);
    tick(game, 60_000);
    parentNode.append(game);
    await settle(game);
    expect([game.status, game.state]).to.eql([realTime ? 'paused' : 'playing', state]);
  });

  it('has its styles and frames in another document, and back', async () => {
    const game = await mount(markup());
    const [size, home] = [sizeOf(game), game.parentNode];
    const frame = await loadPage('<!doctype html><body></body>', { height: innerHeight });
    useFakeClock(frame.contentWindow);
    frame.contentDocument.body.append(game);
    game.style.setProperty('--arcade-board', 'rgb(1, 2, 3)');
    await settle(game);
    expect(sizeOf(game)).to.eql(size);
    expect(colorsOf(game)).to.include('1,2,3');

    home.append(game);
    document.implementation.createHTMLDocument().body.append(game);
    home.append(game);
    await settle(game);
    expect(sizeOf(game)).to.eql(size);
  });

  it('starts under display: none, and draws once it is shown', async () => {
    const game = await mount(`<div hidden>${markup()}</div>`);
    game.input(move);
    await settle(game);
    expect(game.status).to.equal(realTime ? 'paused' : 'playing');
    game.parentNode.hidden = false;
    game.resume();
    await settle(game);
    expect(game.status).to.equal('playing');
    expect(colorsOf(game)).to.have.length.above(10);
  });

  it(`${realTime ? 'pauses' : 'needs no pause'} when it is scrolled away`, async () => {
    const game = await mount(`${markup()}<div style="height: 3000px"></div>`);
    game.input(move);
    const heard = listen(game, ['pause', 'resume']);
    for (const y of [2000, 0]) {
      scrollTo(0, y);
      await settle(game);
    }
    expect(causesOf(heard)).to.eql(realTime ? ['pause hidden'] : []);
  });

  it('lets autoplay go on when it is seen again, unless a script has paused it meanwhile', async () => {
    const game = await mount(markup('autoplay'));
    const heard = listen(game, ['pause', 'resume']);
    for (const hidden of [true, false, true]) {
      game.hidden = hidden;
      await settle(game);
    }
    game.pause();
    game.hidden = false;
    await settle(game);
    expect(causesOf(heard)).to.eql(['pause hidden', 'resume hidden', 'pause hidden']);
  });

  it('stops in a hidden tab, and does not catch up later', async function () {
    // Only Chromium's driver can put another tab in front.
    if (!can.tabs) this.skip();
    const game = await mount(markup('autoplay'));
    const heard = listen(game);
    const { state } = game;
    await whileInBackground(() => {
      tick(game, 60_000);
      expect(useFakeClock().countTimers()).to.equal(0);
    });
    await settle(game);
    expect(causesOf(heard)).to.eql(['pause hidden', 'resume hidden']);
    expect(game.state).to.eql(state);
  });

  if (realTime) {
    it('does not race ahead after the page has stalled', async () => {
      const game = await mount(markup());
      game.input(move);
      await settle(game);
      useFakeClock().jump(60_000);
      expect(game.recording.durationMs).to.be.within(100, 1500);
    });
  }
});

describe('a game that is moved while a key is held', () => {
  it('lets go of the key', async () => {
    const game = await mount('<tetris-game rules="modern" cols="30" cell-size="10"></tetris-game>');
    const columnsOf = () => game.state.active.cells.map(({ x }) => x);
    game.focus();
    await keyDown('ArrowLeft');
    game.parentNode.append(game);
    await settle(game);
    const columns = columnsOf();
    expect(game.status).to.equal('paused');
    game.resume();
    tick(game, 900);
    expect(columnsOf()).to.eql(columns);
  });
});
