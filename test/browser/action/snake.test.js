import { expect } from '@open-wc/testing';
import { can, click, emulateMedia, press } from '../../support/input.js';
import { colorAt, heard, hueAt, mountFocused, part, pass, textOf } from '../harness.js';

const head = (game) => game.state.body[0];
const moved = ({ x, y }, dx, dy) => ({ x: (x + dx + 16) % 16, y: (y + dy + 16) % 16 });

/** Steers for the apple with real keys, on a board whose edges join. */
async function eatApple(game) {
  for (const { score } = game; game.score === score; await pass(game.state.delayMs)) {
    const { body, apples, direction } = game.state;
    const wanted = body[0].x === apples[0].x ? 'down' : 'right';
    if (direction !== wanted) await press(wanted === 'down' ? 'ArrowDown' : 'ArrowRight');
  }
}

describe('<snake-game>, classic', () => {
  it('is a canvas of 320 by 320, named "Snake Game"', async () => {
    const board = part(await mountFocused('<snake-game></snake-game>'), 'board');
    expect([board.width, board.height, board.offsetWidth, board.offsetHeight]).to.eql([320, 320, 320, 320]);
    expect(board).to.have.attribute('aria-label', 'Snake Game');
  });

  it('has a red snake and a green apple on blue', async () => {
    const game = await mountFocused('<snake-game seed="a"></snake-game>');
    const { body, apples } = game.state;
    const open = [0, 1, 2].map((x) => ({ x, y: 0 })).find(({ x }) => x !== body[0].x && x !== apples[0].x);
    expect(hueAt(game, body[0].x + 0.5, body[0].y + 0.15)).to.equal('red');
    expect(hueAt(game, apples[0].x + 0.55, apples[0].y + 0.6)).to.equal('green');
    expect(hueAt(game, open.x + 0.5, 0.5)).to.equal('blue');
  });

  it('shows its keys before play, and hides neither the snake nor the apple', async () => {
    const game = await mountFocused('<snake-game></snake-game>');
    expect(textOf(game, 'intro')).to.match(/←.*↑.*↓.*→.*Steer.*Space.*Pause.*Play/);
    for (let seed = 0; seed < 30; seed++) {
      game.seed = seed;
      await game.updateComplete;
      const card = part(game, 'intro').getBoundingClientRect();
      for (const { x, y } of [head(game), ...game.state.apples]) {
        const { left, right, top, bottom } = game.cellRect(x, y);
        const clear = right <= card.left || left >= card.right || bottom <= card.top || top >= card.bottom;
        expect(clear, `seed ${seed}`).to.equal(true);
      }
    }
  });

  it('stands still until an arrow, and then jumps one cell a tick', async () => {
    const game = await mountFocused('<snake-game wrap seed="a"></snake-game>');
    const start = head(game);
    await click(part(game, 'play'));
    await pass(2000);
    expect([game.status, head(game)]).to.eql(['playing', start]);
    await press('ArrowLeft');
    await pass(200);
    expect(head(game)).to.eql(start);
    expect(part(game, 'intro')).to.equal(null);
    await pass(100);
    expect(head(game)).to.eql(moved(start, -1, 0));
    const picture = part(game, 'board').toDataURL();
    await pass(150);
    expect(part(game, 'board').toDataURL()).to.equal(picture);
    await pass(100);
    expect(head(game)).to.eql(moved(start, -2, 0));
  });

  it('counts the last arrow of a tick alone, and takes WASD', async () => {
    const game = await mountFocused('<snake-game wrap seed="a"></snake-game>');
    const start = head(game);
    await press('KeyD');
    await pass(300);
    await press('ArrowUp');
    await press('ArrowLeft');
    await pass(250);
    expect(head(game)).to.eql(moved(start, 2, 0));
    await press('KeyW');
    await pass(250);
    expect(head(game)).to.eql(moved(start, 2, -1));
  });

  it('scores, grows and calls out the next level after four apples', async () => {
    const game = await mountFocused('<snake-game wrap cols="6" rows="6" seed="a"></snake-game>');
    for (let apple = 0; apple < 4; apple++) await eatApple(game);
    expect(heard(game, 'score').map(({ score, delta }) => [score, delta])).to.eql([
      [1, 1],
      [2, 1],
      [3, 1],
      [4, 1],
    ]);
    expect([game.state.body.length, game.state.delayMs]).to.eql([5, 230]);
    expect([textOf(game, 'score'), textOf(game, 'call-out')]).to.eql(['Score4', 'Level 2']);
    expect(game.shadowRoot.querySelector('[role=status]').textContent).to.equal('Level 2');
  });

  for (const [way, resume] of Object.entries({
    Space: () => press('Space'),
    'its button': (game) => click(part(game, 'ok')),
    'Space on its button': (game) => (part(game, 'ok').focus(), press('Space')),
    P: () => press('KeyP'),
    Escape: () => press('Escape'),
  })) {
    it(`pauses on Space, drops arrows meanwhile, and resumes once by ${way}`, async () => {
      const game = await mountFocused('<snake-game wrap seed="a"></snake-game>');
      await press('ArrowRight');
      await pass(300);
      const at = head(game);
      await press('Space');
      await press('ArrowUp');
      await pass(1000);
      expect(textOf(game, 'dialog')).to.equal('Pause, continue? Resume');
      expect(head(game)).to.eql(at);
      await resume(game);
      await pass(250);
      expect([game.status, head(game), part(game, 'dialog')]).to.eql(['playing', moved(at, 1, 0), null]);
      expect(heard(game, 'resume').map(({ cause }) => cause)).to.eql(['player']);
    });
  }

  it('keeps the last position at a crash, marks it, and starts a new game by its button', async () => {
    const game = await mountFocused('<snake-game level="3" seed="a"></snake-game>');
    await press('ArrowLeft');
    await pass(6000);
    const { x, y } = head(game);
    expect([x, game.result.reason, heard(game, 'over').length]).to.eql([0, 'wall', 1]);
    const [red, green, blue] = colorAt(game, 0.05, y + 0.5);
    expect(Math.min(red, green) - blue, 'a yellow star').to.be.above(100);
    expect(textOf(game, 'dialog')).to.match(/^Game Over, New Game\?.*Play again/);
    await click(part(game, 'ok'));
    await pass(2000);
    expect([game.status, game.state.steps, game.state.delayMs]).to.eql(['ready', 0, 210]);
    await press('ArrowUp');
    expect(game.status).to.equal('playing');
  });

  it('is won by filling the board', async () => {
    const game = await mountFocused('<snake-game board="..##/..##/####/####"></snake-game>');
    for (let step = 0; step < 20 && game.status !== 'over'; step++) {
      const { x, y } = head(game);
      await press(
        [
          ['ArrowRight', 'ArrowDown'],
          ['ArrowUp', 'ArrowLeft'],
        ][y][x],
      );
      await pass(step ? 250 : 300);
    }
    expect(heard(game, 'over')[0]).to.include({ won: true, reason: 'full', score: 3 });
    expect(textOf(game, 'dialog')).to.match(/^You Win/);
  });
});

describe('<snake-game>, other rules', () => {
  it('field is 50 by 50 cells of 8 px, and waits for an arrow that is not backward', async () => {
    const game = await mountFocused('<snake-game rules="field"></snake-game>');
    expect([part(game, 'board').width, game.cellRect(0, 0).width, game.cols]).to.eql([400, 8, 50]);
    await press('ArrowUp');
    expect(game.status).to.equal('ready');
    await press('ArrowDown');
    await pass(350);
    expect(head(game)).to.eql({ x: 20, y: 23 });
  });

  it('clamps a level that the rules do not have', async () => {
    const game = await mountFocused('<snake-game rules="modern"></snake-game>');
    game.level = 11;
    expect(game.state.level).to.equal(9);
    expect(heard(game, 'error').map(({ message }) => message)).to.eql([
      'level must be at most 9 under modern rules, not 11',
    ]);
  });

  it('modern makes a quick U-turn', async () => {
    const game = await mountFocused('<snake-game rules="modern" wrap seed="a"></snake-game>');
    await press('ArrowRight');
    await pass(350);
    const at = head(game);
    await press('ArrowUp');
    await press('ArrowLeft');
    await pass(300);
    expect([game.status, head(game)]).to.eql(['playing', moved(at, -1, -1)]);
  });

  async function picturesWithinOneTick() {
    const game = await mountFocused('<snake-game rules="modern" speed="0.2" seed="a"></snake-game>');
    await press('ArrowRight');
    await pass(800);
    const pictures = new Set();
    for (let i = 0; i < 4; i++) {
      await pass(100);
      pictures.add(part(game, 'board').toDataURL());
    }
    return pictures.size;
  }

  it('modern glides between cells', async () => expect(await picturesWithinOneTick()).to.equal(4));

  it('modern does not glide under reduced motion', async function () {
    if (!can.media) this.skip(); // Only Chromium's driver can emulate media features.
    await emulateMedia({ reducedMotion: 'reduce' });
    expect(await picturesWithinOneTick()).to.equal(1);
  });

  it('draws no body across the board when the snake wraps', async () => {
    const game = await mountFocused('<snake-game rules="modern" wrap seed="a"></snake-game>');
    await press('ArrowRight');
    do await pass(75);
    while (head(game).x !== 1);
    const { y } = head(game);
    expect([hueAt(game, 0.2, y + 0.25), hueAt(game, 8.05, y + 0.25), hueAt(game, 15.9, y + 0.25)]).to.eql([
      'red',
      'blue',
      'red',
    ]);
  });

  it('shows a turn in the next frame', async () => {
    const game = await mountFocused('<snake-game wrap speed="0.1" seed="a"></snake-game>');
    await press('ArrowRight');
    await pass(100);
    const picture = part(game, 'board').toDataURL();
    await press('ArrowUp');
    await pass(16);
    expect(part(game, 'board').toDataURL()).not.to.equal(picture);
  });
});
