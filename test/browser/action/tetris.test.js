import { expect } from '@open-wc/testing';
import { can, click, emulateMedia, keyDown, keyUp, press } from '../../support/input.js';
import { verifyInNode } from '../../support/server.js';
import { colorAt, heard, mountFocused, part, pass, textOf, tick } from '../harness.js';

const leftEdge = (game) => Math.min(...game.state.active.cells.map(({ x }) => x));
const bottom = (game) => Math.max(...game.state.active.cells.map(({ y }) => y));

describe('<tetris-game>, classic', () => {
  it('shows its keys before play', async () => {
    const game = await mountFocused('<tetris-game></tetris-game>');
    expect(textOf(game, 'intro')).to.match(/←.*→.*Move.*↑.*Turn.*↓.*Drop.*Space.*Pause/);
  });

  it('moves, turns, falls and drops by the arrows', async () => {
    const game = await mountFocused('<tetris-game sequence="TI"></tetris-game>');
    await press('ArrowLeft');
    expect(leftEdge(game)).to.equal(2);
    await pass(1100);
    expect(bottom(game)).to.equal(2);
    await press('ArrowUp');
    await press('ArrowRight');
    await press('ArrowDown');
    expect(game.state.board.slice(-3)).to.eql(['....T.....', '....TT....', '....T.....']);
    expect([game.score, game.state.active.type, heard(game, 'step').length]).to.eql([0, 'I', 1]);
  });

  it('shows the next piece and the landing place, which a transparent colour hides', async () => {
    const game = await mountFocused(
      '<tetris-game sequence="OI" style="--arcade-piece-i: #00f; --arcade-grid: transparent"></tetris-game>',
    );
    const [red, , blue] = colorAt(game, 11.45, 1.75);
    expect(blue - red, 'a blue piece in the preview').to.be.above(150);
    expect(colorAt(game, 4.5, 19.5)).not.to.eql(colorAt(game, 1.5, 19.5));
    game.style.setProperty('--arcade-ghost', 'transparent');
    game.cellSize = 25;
    await pass(50);
    expect(colorAt(game, 4.5, 19.5)).to.eql(colorAt(game, 1.5, 19.5));
  });

  it('scores cleared rows, and calls them out', async () => {
    const game = await mountFocused('<tetris-game board="####..####/####..####" sequence="O"></tetris-game>');
    await press('ArrowDown');
    expect(heard(game, 'score')[0]).to.include({ score: 300, delta: 300 });
    expect(['score', 'lines', 'call-out'].map((name) => textOf(game, name))).to.eql([
      'Score300',
      'Lines2',
      'Double',
    ]);
  });

  it('has no call-out and no effect under reduced motion', async function () {
    if (!can.media) this.skip(); // Only Chromium's driver can emulate media features.
    await emulateMedia({ reducedMotion: 'reduce' });
    const game = await mountFocused('<tetris-game board="####..####/####..####" sequence="O"></tetris-game>');
    await press('ArrowDown');
    await pass(16);
    const picture = part(game, 'board').toDataURL();
    await pass(400);
    expect([textOf(game, 'call-out'), part(game, 'board').toDataURL() === picture]).to.eql(['', true]);
  });

  it('ends the short version after one piece', async () => {
    const game = await mountFocused('<tetris-game pieces="1"></tetris-game>');
    await press('ArrowDown');
    expect(heard(game, 'over')[0]).to.include({ won: true, reason: 'goal' });
  });

  it('pauses, tops out and starts anew by its cards', async () => {
    const game = await mountFocused('<tetris-game rows="6"></tetris-game>');
    await press('ArrowLeft');
    for (const key of ['Space', 'KeyP', 'Escape']) {
      await press(key);
      expect(textOf(game, 'dialog')).to.equal('Paused Resume');
      await press(key);
      expect(game.status).to.equal('playing');
    }
    while (game.status !== 'over') await press('ArrowDown');
    expect(game.result.reason).to.equal('top-out');
    expect(textOf(game, 'dialog')).to.match(/^Game Over .*Play again/);
    await pass(700);
    await click(part(game, 'ok'));
    expect([game.status, game.state.pieces]).to.eql(['ready', 0]);
  });
});

describe('<tetris-game>, modern', () => {
  const modern = (attributes = '') =>
    mountFocused(`<tetris-game rules="modern" ${attributes}></tetris-game>`);

  it('takes the usual keys', async () => {
    const game = await modern('sequence="TLJ"');
    for (const [key, orientation] of [
      ['KeyX', 'R'],
      ['ArrowUp', '2'],
      ['KeyZ', 'R'],
      ['KeyA', 'L'],
    ]) {
      await press(key);
      expect(game.state.active.orientation).to.equal(orientation);
    }
    await press('KeyC');
    await press('ArrowDown');
    expect([game.state.hold, game.score]).to.eql(['T', 1]);
    await press('Space');
    await press('ShiftLeft');
    expect([game.state.pieces, game.state.hold, game.state.active.type]).to.eql([1, 'J', 'T']);
    await press('KeyR');
    expect([game.status, game.state.pieces]).to.eql(['playing', 0]);
  });

  it('is not started by Shift, which may be the start of Shift+Tab', async () => {
    const game = await modern();
    await press('ShiftLeft');
    expect(game.status).to.equal('ready');
  });

  it('repeats a held key by das and arr, and returns to it after a tap of the opposite', async () => {
    const game = await modern('cols="30" sequence="O" das="200" arr="100"');
    await keyDown('ArrowLeft');
    await pass(150);
    expect(leftEdge(game)).to.equal(13);
    await pass(300);
    expect(leftEdge(game)).to.equal(10);
    await press('ArrowRight');
    await pass(3000);
    expect(leftEdge(game)).to.equal(0);
  });

  it("ignores the system's key repeat", async function () {
    if (!can.keyRepeat) this.skip(); // WebKit's driver cannot repeat a key.
    const game = await modern('sequence="O"');
    for (let i = 0; i < 3; i++) await keyDown('ArrowLeft');
    expect(leftEdge(game)).to.equal(3);
  });

  it('lets go of a key that is released while the focus is away', async () => {
    const game = await modern('sequence="O"');
    await keyDown('ArrowLeft');
    part(game, 'board').blur();
    await keyUp('ArrowLeft');
    game.focus();
    await press('Escape');
    await pass(800);
    expect([game.status, leftEdge(game)]).to.eql(['playing', 3]);
  });

  it('calls out a T-spin double', async () => {
    const game = await modern('board="####....../###...####/####.#####" sequence="T" sdf="1000"');
    await press('KeyZ');
    await press('KeyA');
    await keyDown('ArrowDown');
    await pass(100);
    await keyUp('ArrowDown');
    await press('KeyX');
    await press('Space');
    expect([game.state.lastLock, textOf(game, 'call-out')]).to.eql([
      { lines: 2, spin: 'full' },
      'T-spin double',
    ]);
  });

  it('counts down before a sprint and after a pause, and keeps a key that is held meanwhile', async () => {
    const game = await modern('mode="sprint" sequence="O" arr="0"');
    await press('Enter');
    expect([game.status, textOf(game, 'countdown')]).to.eql(['ready', '3']);
    await pass(1300);
    await keyDown('ArrowLeft');
    expect([game.status, textOf(game, 'countdown'), leftEdge(game)]).to.eql(['ready', '1', 4]);
    await pass(1000);
    expect([game.status, part(game, 'countdown'), leftEdge(game)]).to.eql(['playing', null, 0]);
    await press('Escape');
    await press('Escape');
    expect([game.status, textOf(game, 'countdown')]).to.eql(['paused', '3']);
    await pass(1900);
    expect(heard(game, 'resume').map(({ cause }) => cause)).to.eql(['player']);
  });

  it('charges a direction that is held through the countdown', async () => {
    const game = await modern('mode="sprint" sequence="O" das="1000" arr="0"');
    await keyDown('ArrowLeft');
    await pass(1900);
    expect([leftEdge(game), game.options.das]).to.eql([0, 1000]);
    expect((await verifyInNode(game.recording)).score).to.equal(game.score);
  });

  it('answers the start card and the pause with Space, and drops nothing', async () => {
    const game = await modern();
    for (const key of ['Space', 'KeyP', 'Space']) await press(key);
    expect([game.status, game.state.pieces]).to.eql(['playing', 0]);
    await press('Space');
    expect(game.state.pieces).to.equal(1);
  });

  it('drops the countdown when the focus leaves, and scripts skip it', async () => {
    const game = await modern('mode="ultra"');
    await press('Space');
    part(game, 'board').blur();
    await pass(3000);
    expect([game.status, part(game, 'countdown')]).to.eql(['ready', null]);
    game.start();
    expect(game.status).to.equal('playing');
  });

  it('shows the clock and pieces per second, and ends an ultra after two minutes', async () => {
    const game = await modern('mode="ultra" speed="0.1"');
    game.start();
    await press('Space');
    await pass(2050);
    expect([textOf(game, 'time'), textOf(game, 'pieces-per-second')]).to.satisfy(
      ([time, pace]) => /^Time1:5(7\.9|8\.0)$/.test(time) && /^PPS0\.(49|50)$/.test(pace),
    );
    tick(game, 119_000);
    await game.updateComplete;
    expect(game.result).to.include({ reason: 'goal', durationMs: 120_000 });
    expect(textOf(game, 'dialog')).to.match(/^Time Is Up/);
  });

  it('ranks a sprint by time, and only a finished one', async () => {
    const game = await modern(`mode="sprint" cols="4" sequence="${'I'.repeat(40)}"`);
    for (const waitMs of [300, 100, 200]) {
      game.restart();
      game.start();
      await pass(waitMs);
      while (game.status === 'playing') game.input('hard-drop');
    }
    expect(game.best.durationMs).to.be.within(99, 101);
  });
});
