import { expect } from '@open-wc/testing';
import { keyDown, press } from '../../support/input.js';
import { GAMES, forEachGame, mount, mountFocused, mountInFrame, part, stub, textOf } from '../harness.js';

forEachGame('among other listeners', ({ markup, move, realTime }) => {
  it('does not turn the slides of reveal.js, which keeps the other keys', async () => {
    const slides = `<section>${markup('cell-size="12"')}</section><section>2</section>`;
    const game = await mountInFrame(`<div class="reveal"><div class="slides">${slides}</div></div>`);
    const { body, defaultView } = game.ownerDocument;
    defaultView.eval(await (await fetch('/node_modules/reveal.js/dist/reveal.js')).text());
    const deck = new defaultView.Reveal(body.firstChild, { scrollActivationWidth: null });
    void deck.initialize();
    while (!deck.isReady()) await defaultView.setTimeout.clock.tickAsync(10);
    defaultView.focus();
    game.focus();
    for (const key of ['ArrowRight', 'Space']) await press(key);
    part(game, 'menu').focus();
    await press('Space');
    expect(deck.getIndices().h).to.equal(0);
    await press('KeyN');
    expect(deck.getIndices().h).to.equal(1);
  });

  if (realTime) {
    it('pauses on Escape in a modal dialog, and then lets it close', async () => {
      const game = await mount(`<dialog>${markup('cell-size="12"')}</dialog>`);
      const dialog = game.parentNode;
      dialog.showModal();
      game.focus();
      game.input(move);
      await press('Escape');
      expect([game.status, dialog.open]).to.eql(['paused', true]);
      await press('Escape');
      expect([game.status, dialog.open]).to.eql(['paused', false]);
    });
  }
});

describe('a binding to Control', () => {
  it('acts, and blocks no other key', async () => {
    const keys = `keys='{"hold":["ControlLeft"]}'`;
    const game = await mountFocused(`<tetris-game rules="modern" sequence="TO" ${keys}></tetris-game>`);
    game.start();
    await keyDown('ControlLeft');
    await press('Space');
    expect([game.state.hold, game.state.pieces]).to.eql(['T', 1]);
  });
});

// No driver can switch layouts, so these events are made here. What they teach lasts, so each test has its own window.
describe('another layout', () => {
  const mountWithout = async (markup, layout) => {
    const { ownerDocument } = await mountInFrame('<snake-game hidden></snake-game>', {
      allow: "keyboard-map 'none'",
    });
    const keyboard = layout && { getLayoutMap: async () => new Map(Object.entries(layout)) };
    stub(ownerDocument.defaultView.navigator, 'keyboard', keyboard);
    ownerDocument.body.innerHTML = markup;
    await ownerDocument.body.firstChild.updateComplete;
    return ownerDocument.body.firstChild;
  };
  const strike = (game, code, key) => {
    for (const type of ['keydown', 'keyup']) game.dispatchEvent(new KeyboardEvent(type, { code, key }));
    return game.updateComplete;
  };
  const described = (game) => textOf(game.shadowRoot.getElementById('description'));

  it('names two keys with one name once', async () => {
    const game = await mountWithout('<tetris-game rules="modern"></tetris-game>');
    expect(described(game)).to.include('Hold: C, Shift. ');
  });

  it('pauses by P on Dvorak, without being told the layout', async () => {
    const game = await mountWithout('<snake-game></snake-game>');
    game.input('up');
    await strike(game, 'KeyP', 'l');
    expect(game.status).to.equal('playing');
    await strike(game, 'KeyR', 'p');
    expect(game.status).to.equal('paused');
    expect(described(game)).to.include('Pause: Space, P, Esc. Restart: R.');
    await strike(game, 'KeyO', 'r');
    expect(game.status).to.equal('ready');
  });

  it('undoes by Z on QWERTZ', async () => {
    const game = await mountWithout(`<traffic-jam ${GAMES[2].setup}></traffic-jam>`);
    game.input('B-1');
    await strike(game, 'KeyY', 'z');
    expect(game.score).to.equal(0);
    await strike(game, 'KeyZ', 'y');
    expect([game.score, described(game).includes('Undo: Z. Redo: Y.')]).to.eql([1, true]);
  });

  it('turns by the letter that is shown, and by its place', async () => {
    const game = await mountWithout('<tetris-game rules="modern" sequence="T"></tetris-game>');
    await strike(game, 'KeyY', 'z');
    await strike(game, 'KeyZ', 'y');
    expect(game.state.active.orientation).to.equal('2');
  });

  it('keeps `keys` and steering by place, and names them as they are printed', async () => {
    const markup = `<snake-game keys='{"pause":["KeyQ"]}'></snake-game>`;
    const game = await mountWithout(markup, { KeyQ: 'a', KeyA: 'q', KeyW: 'z', KeyZ: 'w' });
    await strike(game, 'KeyW', 'z');
    expect(described(game)).to.match(/Up: ↑, Z\..*Left: ←, Q\..*Pause: A\./);
    await strike(game, 'KeyQ', 'a');
    expect(game.status).to.equal('paused');
  });

  it('goes by place in another script', async () => {
    const game = await mountWithout('<snake-game></snake-game>');
    game.input('up');
    await strike(game, 'KeyP', 'з');
    expect(game.status).to.equal('paused');
  });
});
