import { expect } from '@open-wc/testing';
import { click, press } from '../../support/input.js';
import {
  GAMES,
  dialogButton,
  forEachGame,
  has,
  mountFocused,
  part,
  pass,
  showEndCard,
  textOf,
} from '../harness.js';

const [SNAKE] = GAMES;

/** Ends the game, and waits until its card shows. */
async function end(game, finish) {
  finish(game);
  await pass(700);
  await showEndCard(game);
}

forEachGame('end card', ({ markup, score, finish, move }) => {
  it('cannot be answered while it is invisible', async () => {
    const game = await mountFocused(markup());
    finish(game);
    await game.updateComplete;
    const [fade] = part(game, 'dialog').parentNode.getAnimations();
    fade.pause();
    fade.currentTime = 0;
    await press('Enter');
    await press('Space');
    await click(part(game, 'dialog').querySelector('.primary'));
    expect(game.status).to.equal('over');
    fade.finish();
    await press('Enter');
    expect(game.status).to.equal('ready');
  });

  it('shows the replay, and comes back from it', async () => {
    const game = await mountFocused(markup());
    await end(game, finish);
    await click(dialogButton(game, 'replay'));
    expect([game.status, has(game, 'slider')]).to.eql(['playing', true]);
    await click(part(game, 'close'));
    expect([game.status, has(game, 'dialog')]).to.eql(['over', true]);
  });

  it('offers no new game and no replay where they are disallowed, though scripts have both', async () => {
    const game = await mountFocused(markup('disallow="restart replay"'));
    score(game);
    await press('KeyR');
    expect(game.score).to.be.above(0);
    await end(game, finish);
    for (const key of ['Enter', 'Space', 'KeyR']) await press(key);
    expect([game.status, part(game, 'dialog').querySelectorAll('button').length]).to.eql(['over', 0]);
    expect(textOf(game, 'dialog')).to.not.include('New Game');
    game.restart();
    expect(game.status).to.equal('ready');
  });

  it('cannot be paused where that is disallowed, but goes on after a stop', async () => {
    const game = await mountFocused(markup('disallow="pause"'));
    game.input(move);
    for (const key of ['KeyP', 'Escape']) await press(key);
    expect(game.status).to.equal('playing');
    game.pause();
    await press('KeyP');
    expect(game.status).to.equal('playing');
  });
});

describe('the end card', () => {
  it('sets a result against the best, also after its replay', async () => {
    const game = await mountFocused(`<snake-game ${SNAKE.setup}></snake-game>`);
    SNAKE.score(game);
    await end(game, SNAKE.finish);
    await click(dialogButton(game, 'replay'));
    await click(part(game, 'close'));
    expect(textOf(game, 'new-best')).to.equal('New best!');
    game.restart();
    await end(game, SNAKE.finish);
    expect(textOf(game, 'dialog')).to.include('Previous best: 1 (\u200e−1)').and.not.include('New best');
  });

  it('says that time is up', async () => {
    const game = await mountFocused('<snake-game wrap time-limit="1"></snake-game>');
    await end(game, SNAKE.finish);
    expect(textOf(game, 'dialog')).to.match(/^Time Is Up, New Game\?/);
  });

  it("ranks a goal by time, and gives a race's margin", async () => {
    const game = await mountFocused(
      '<tetris-game goal="lines" sequence="I" board="###....###" seed="a" rival="best"></tetris-game>',
    );
    for (const ms of [500, 200]) {
      game.restart();
      game.start();
      await pass(ms);
      await end(game, () => game.input('hard-drop'));
    }
    expect(textOf(game, 'dialog')).to.match(
      /Time ?0:00\.200 ?New best! ?Previous best: 0:00\.500 \(.−0:00\.300\)/,
    );
    expect(textOf(game, 'dialog')).to.match(/Rival0:00\.500You0:00\.200Lead.\+0:00\.300/);
  });

  it('compares the two runs of a race that was lost short of the goal', async () => {
    const game = await mountFocused(
      '<tetris-game goal="lines" sequence="I" pieces="1" board="###....###" seed="a" rival="best"></tetris-game>',
    );
    for (const move of ['soft-drop', 'left']) {
      game.restart();
      game.input(move);
      await pass(100);
      await end(game, () => game.input('hard-drop'));
    }
    expect(textOf(game, 'dialog')).to.match(/^Your Rival Wins.*Rival0:00\.100You0\/1/);
  });

  it('says how near a lost sprint came', async () => {
    const game = await mountFocused('<tetris-game mode="sprint" pieces="1"></tetris-game>');
    await end(game, () => game.input('hard-drop'));
    expect(textOf(game, 'dialog')).to.match(/Lines ?0\/40/);
  });

  it('names the winner, keeps the tally and offers a rematch', async () => {
    const game = await mountFocused('<tetris-game rival="human" rows="4"></tetris-game>');
    for (const [loser, told] of [
      ['2:', /^Player 1 Wins.*1 : 0/],
      ['', /^Player 2 Wins.*1 : 1/],
      ['2:', /^Player 1 Wins.*2 : 1/],
    ]) {
      await end(game, () => {
        while (game.status !== 'over') game.input(`${loser}hard-drop`);
      });
      expect([textOf(game, 'ok'), told.test(textOf(game, 'dialog'))]).to.eql(['Rematch', true]);
      await click(part(game, 'ok'));
    }
  });
});
