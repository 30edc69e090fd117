import { expect } from '@open-wc/testing';
import {
  browserName,
  can,
  click,
  press,
  touchEnd,
  touchMove,
  touchStart,
  type,
} from '../../support/input.js';
import { forEachGame, listen, mount, mountInFrame, part, settle, tick, until } from '../harness.js';

const TALL = '<div style="height: 3000px"></div>';
const focusIn = (game) => game.shadowRoot.activeElement?.getAttribute('part');

/** For each key that goes down, whether the game kept it from the page. */
function watchKeys(game) {
  const taken = {};
  game.parentNode.addEventListener('keydown', ({ code }) => (taken[code] = true), true);
  game.parentNode.addEventListener('keydown', (event) => (taken[event.code] = event.defaultPrevented));
  return taken;
}

forEachGame('and the keyboard', ({ markup, move, realTime, score, finish }) => {
  it('takes no key and no focus that it was not given', async () => {
    const game = await mount(`<input>${markup('autoplay')}`);
    const [field, taken] = [game.previousSibling, watchKeys(game)];
    field.focus();
    game.input(move);
    finish(game);
    await settle(game);
    await type('wasd rp');
    await press('ArrowLeft');
    expect([field.value, game.status, document.activeElement === field]).to.eql(['wasd rp', 'over', true]);
    expect(Object.values(taken)).to.not.include(true);
  });

  it('shares neither keys nor state with a second instance', async () => {
    const game = await mount(markup('cell-size="12"').repeat(2));
    const other = game.nextSibling;
    for (const each of [game, other]) each.input(move);
    game.focus();
    await press('KeyP');
    expect([game.status, other.status]).to.eql(['paused', 'playing']);
  });

  it('keeps its own keys from scrolling, and leaves the rest to the page', async () => {
    const game = await mount(markup() + TALL);
    const taken = watchKeys(game);
    game.focus();
    for (const code of ['ArrowDown', 'Space', 'KeyQ']) await press(code);
    expect(taken).to.eql({ ArrowDown: true, Space: true, KeyQ: false });
    expect(scrollY).to.equal(0);
  });

  it('leaves shortcuts with a modifier to the page', async () => {
    const game = await mount(markup());
    const taken = watchKeys(game);
    game.focus();
    await press('ControlLeft', 'ArrowRight');
    expect([taken.ArrowRight, game.status]).to.eql([false, 'ready']);
  });

  it('is reached by one Tab, shows the focus, and lets Tab leave both ways', async () => {
    const game = await mount(`<input>${markup()}<input>`);
    const frame = getComputedStyle(part(game, 'frame'), '::after');
    game.previousSibling.focus();
    expect(frame.borderTopStyle).to.equal('none');
    await press('Tab');
    expect([focusIn(game), frame.borderTopStyle]).to.eql(['board', 'solid']);
    await press('ShiftLeft', 'Tab');
    expect([document.activeElement === game.previousSibling, game.status]).to.eql([true, 'ready']);

    game.focus();
    game.input(move);
    for (let stops = 0; document.activeElement === game && stops < 10; stops++) await press('Tab');
    expect(document.activeElement === game.nextSibling).to.equal(true);
  });

  it(`${realTime ? 'pauses' : 'needs no pause'} when it loses the focus`, async () => {
    const game = await mount(`${markup()}<input>`);
    const pauses = listen(game, ['pause']);
    game.focus();
    game.input(move);
    await click(game.nextSibling);
    expect(pauses.map(({ cause }) => cause)).to.eql(realTime ? ['blur'] : []);
  });

  it('in a frame, lets the outer page have the focus', async () => {
    const field = (await mount(`<input>${markup('hidden')}`)).previousSibling;
    const game = await mountInFrame(markup('cell-size="12"'), { height: 400 });
    await click(part(game, 'hud'));
    game.input(move);
    await click(field);
    await until(() => game.status === (realTime ? 'paused' : 'playing'));
    game.resume();
    finish(game);
    await settle(game);
    await type('ok');
    expect(field.value).to.equal('ok');
  });

  it('takes the focus with autofocus, unless something has it', async () => {
    const { body, defaultView } = (await mountInFrame(markup())).ownerDocument;
    defaultView.focus();
    body.innerHTML = markup('autofocus').repeat(2);
    await settle(body.lastChild);
    expect([...body.children].map(focusIn)).to.eql(['board', undefined]);
  });

  it('gives the focus back to the board when its button goes', async () => {
    const game = await mount(markup());
    game.input(move);
    game.pause();
    await game.updateComplete;
    part(game, 'ok').focus();
    const heard = listen(game, ['pause', 'resume']);
    await press('Enter');
    await settle(game);
    expect(focusIn(game)).to.equal('board');
    expect(heard.map(({ type, cause }) => `${type} ${cause}`)).to.eql(['resume player']);
  });

  it('lets a slotted field be typed in, and takes the focus back when it goes', async () => {
    const game = await mount(markup('', '<input slot="game-over">'));
    finish(game);
    await settle(game);
    await click(game.firstChild);
    await type('rp wasd');
    await press('Enter');
    expect([game.firstChild.value, game.status]).to.eql(['rp wasd', 'over']);
    game.restart();
    await settle(game);
    expect(focusIn(game)).to.equal('board');
  });

  it('gives the focus to a slotted field with autofocus, but never takes it from the page', async () => {
    const game = await mount(`${markup('', '<input slot="game-over" autofocus>')}<input>`);
    game.focus();
    finish(game);
    await settle(game);
    await type('rp');
    expect([game.firstChild.value, game.status]).to.eql(['rp', 'over']);
    game.restart();
    game.nextSibling.focus();
    finish(game);
    await settle(game);
    expect(document.activeElement === game.nextSibling).to.equal(true);
  });

  it('merges `keys` over its own', async () => {
    const game = await mount(markup(`keys='{"pause":["KeyO"]}'`));
    game.focus();
    score(game);
    await press('KeyP');
    expect(game.status).to.equal('playing');
    await press('KeyO');
    expect(game.status).to.equal('paused');
    await press('KeyR');
    expect(game.score).to.equal(0);
  });
});

forEachGame('and a finger', ({ markup, move, realTime }) => {
  /** Swipes up from an empty cell, and says whether the game kept the touch from scrolling. */
  async function holdsPageStill(game) {
    let held = getComputedStyle(part(game, 'board')).touchAction === 'none';
    for (const type of ['touchstart', 'touchmove'])
      game.addEventListener(type, (event) => (held ||= event.defaultPrevented));
    const { x, y } = game.cellRect(0.5, 5.5);
    await touchStart(x, y);
    for (const up of [30, 60, 90]) await touchMove(x, y - up);
    await touchEnd();
    return held;
  }

  it('scrolls the page until play starts', async function () {
    // WebKit's driver sends no touches.
    if (!can.touch) this.skip();
    const game = await mount(markup() + TALL);
    const scrolled = new Promise((resolve) => addEventListener('scrollend', resolve, { once: true }));
    expect([await holdsPageStill(game), game.status]).to.eql([false, 'ready']);
    // Firefox's driver sends touches past the part of the browser that scrolls.
    if (browserName === 'firefox') return;
    await scrolled;
    expect(scrollY).to.be.above(0);
  });

  if (realTime) {
    it('does not scroll the page during play', async function () {
      // WebKit's driver sends no touches.
      if (!can.touch) this.skip();
      const game = await mount(markup() + TALL);
      game.input(move);
      await settle(game);
      expect([await holdsPageStill(game), scrollY]).to.eql([true, 0]);
    });
  }
});

describe('a drag', () => {
  it('is abandoned on pointercancel', async () => {
    const game = await mount('<traffic-jam board="ooooooooBoooAABoooooooooooCCoooooooo"></traffic-jam>');
    // No driver can cancel a pointer, so these events are made here.
    const send = (type, col) => {
      const { x, y } = game.cellRect(col + 0.5, 4.5);
      part(game, 'board').dispatchEvent(new PointerEvent(type, { clientX: x, clientY: y, isPrimary: true }));
      tick(game, 50);
    };
    const scores = [['pointercancel', 'pointerup'], ['pointerup']].map((ending) => {
      send('pointerdown', 3);
      for (const type of ['pointermove', ...ending]) send(type, 5);
      return game.score;
    });
    expect(scores).to.eql([0, 1]);
  });
});
